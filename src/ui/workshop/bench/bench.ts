import type { Jobs } from './benchWorker';

/** Tests tackle on another thread, which starts when it is first needed. */
export class Bench {
  private worker?: Worker;
  private broken?: Promise<null>;

  /** Resolves to null if the test failed, or the thread could not start. */
  run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<ReturnType<Jobs[Job]> | null> {
    const worker = (this.worker ??= new Worker(new URL('./benchWorker.ts', import.meta.url), { type: 'module' }));
    this.broken ??= new Promise((resolve) => worker.addEventListener('error', () => resolve(null)));
    const { port1, port2 } = new MessageChannel();
    worker.postMessage([job, input], [port2]);
    const answer = new Promise<ReturnType<Jobs[Job]> | null>((resolve) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
    });
    return Promise.race([answer, this.broken]);
  }
}
