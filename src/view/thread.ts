import { expose, wrap, type Remote } from 'comlink';

/** A worker that starts when it is first used. One that cannot be fetched is tried again at the next use. */
export class Thread<Api> {
  private started?: Promise<{ api: Remote<Api> }>;

  constructor(private readonly createWorker: () => Worker) {}

  async use<Result>(ask: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return ask((await (this.started ??= this.start())).api);
  }

  private start(): Promise<{ api: Remote<Api> }> {
    const worker = this.createWorker();
    return new Promise((resolve, reject) => {
      worker.addEventListener('message', () => resolve({ api: wrap<Api>(worker) }), { once: true });
      worker.addEventListener('error', () => {
        this.started = undefined;
        reject(new ThreadError('A thread could not be started.'));
      });
    });
  }
}

export class ThreadError extends Error {}

/** The worker's own side. Its first message says that it has started. */
export function serveThread(api: object): void {
  expose(api);
  postMessage('started');
}
