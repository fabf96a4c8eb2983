import type { Jobs } from './benchWorker';

/** Tests tackle on another thread, which starts when it is first needed. */
export class Bench {
  private worker?: Worker;
  /**
   * Resolves if the thread could not start, to whether it is to be started again. It is dropped at the first answer,
   * since it holds on to every result that has waited on it.
   */
  private broken?: Promise<boolean>;

  /** `offerRetry` asks the player, when the thread's program cannot be fetched. */
  constructor(private readonly offerRetry: () => Promise<boolean>) {}

  /** Resolves to null if the test failed, or the thread could not start. */
  run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<ReturnType<Jobs[Job]> | null> {
    const { port1, port2 } = new MessageChannel();
    (this.worker ?? this.start()).postMessage([job, input], [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => {
        this.broken = undefined;
        port1.close();
        resolve(data);
      };
      void this.broken?.then((again) => resolve(again ? this.run(job, input) : null));
    });
  }

  private start(): Worker {
    const worker = new Worker(new URL('./benchWorker.ts', import.meta.url), { type: 'module' });
    const failed = new Promise((resolve) => worker.addEventListener('error', resolve));
    this.broken = failed.then(async () => {
      const again = await this.offerRetry();
      if (again) this.worker = undefined;
      return again;
    });
    return (this.worker = worker);
  }
}
