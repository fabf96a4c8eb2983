import { Thread, ThreadError } from '../../../view/thread';
import type { Jobs } from './benchWorker';

/** Tests tackle on another thread, which starts when it is first needed. */
export class Bench {
  private readonly thread = new Thread<Jobs>(
    () => new Worker(new URL('./benchWorker.ts', import.meta.url), { type: 'module' }),
  );
  /** Whether the player wants the thread tried again. They are asked once, however many jobs wait, and a no stands. */
  private answer?: Promise<boolean>;

  /** `offerRetry` asks the player, when the thread's program cannot be fetched. */
  constructor(private readonly offerRetry: () => Promise<boolean>) {}

  /** Resolves to null if the test failed, or the thread could not start. */
  async run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<ReturnType<Jobs[Job]> | null> {
    try {
      return (await this.thread.use<unknown>((jobs) => jobs[job](input as never))) as ReturnType<Jobs[Job]>;
    } catch (error) {
      if (!(error instanceof ThreadError)) console.warn(error);
      if (!(error instanceof ThreadError && (await (this.answer ??= this.offerRetry())))) return null;
      this.answer = undefined;
      return this.run(job, input);
    }
  }
}
