import { BadInput, quoted } from '../../params/reading/badInput';
import { forgetRodAside, loadRodFiles, putRodAside, saveRodFile, type RodFile } from '../../save/rodFile';
import { explainStorageFailure } from '../../save/storage';
import { readFile } from '../../ui/kit/files';
import type { Ui } from '../../ui/kit/ui';
import type { Rack } from '../../ui/workshop/tabs/ownRod';
import { AS_GUESSED, MODEL_FILE, type RodFit } from '../../view/angler/ownRod/modelFile';
import type * as Reader from '../../view/angler/ownRod/readRod';
import type { RodView } from '../../view/angler/rod/rodView';
import type { App } from '../app';
import { messageOf } from '../messageOf';
import { offerRetry } from '../retryDialog';

export interface RackSurroundings {
  view: Pick<RodView, 'show'>;
  ui: Pick<Ui, 'notify' | 'announce'>;
  /** False in a fixed view, which leaves storage alone. */
  remembers: boolean;
  /** Few players bring a rod, so the reader is no part of the first download. */
  fetchReader: () => Promise<typeof Reader>;
  /** Resolves to whether to try again, when that fails. */
  offerRetry: () => Promise<boolean>;
}

/** Which rod is in the player's hand. No method rejects: each tells the player how it went. */
export class RodRack implements Rack {
  inHand: RodFile | null = null;
  unread: RodFile[] = [];
  /** The one of those that still has the stored place of the rod in use, and is tried again at each visit. */
  private unreadInUse: RodFile | null = null;
  /** Changes are made one at a time, so that the last one asked for is the one that stands. */
  private queue = Promise.resolve();

  constructor(private readonly around: RackSurroundings) {}

  /** Takes up a file that was chosen or dropped. */
  use(file: File): Promise<void> {
    return this.inTurn(`${quoted(file.name)} was not used.`, async () =>
      this.adopt({ name: file.name, bytes: await readFile(file, MODEL_FILE) }),
    );
  }

  swapEnds(): Promise<void> {
    return this.refit(({ swapped }) => ({ swapped: !swapped, quarterTurns: 0 }));
  }

  turnReel(): Promise<void> {
    return this.refit((fit) => ({ ...fit, quarterTurns: (fit.quarterTurns + 1) % 4 }));
  }

  restoreOurs(): Promise<void> {
    return this.inTurn('The rod could not be changed.', async () => {
      if (!this.inHand) return;
      await this.around.view.show(null);
      this.inHand = null;
      const trouble = await this.keepInUse(null);
      if (trouble) this.around.ui.notify(`Your own rod may be back after a reload: ${trouble}.`);
    });
  }

  clear(rod: RodFile): Promise<void> {
    return this.inTurn(`${quoted(rod.name)} was not cleared.`, async () => {
      const trouble = await this.store(() =>
        rod === this.unreadInUse ? saveRodFile('inUse', null) : forgetRodAside(rod),
      );
      if (trouble) return this.around.ui.notify(`${quoted(rod.name)} was not cleared: ${trouble}.`);
      if (rod === this.unreadInUse) this.unreadInUse = null;
      this.unread = this.unread.filter((other) => other !== rod);
    });
  }

  /** Takes up the rod of the last visit, and then one that the player reloaded the page for. */
  async resume(): Promise<void> {
    // Where storage is blocked, nothing was kept.
    const saved = this.around.remembers && (await loadRodFiles().catch(() => null));
    if (!saved) return;
    const { inUse, waiting, aside } = saved;
    this.unread = aside;
    if (inUse) await this.inTurn('Your saved rod was not used.', () => this.takeUpSaved(inUse));
    if (waiting) await this.inTurn(`${quoted(waiting.name)} was not used.`, () => this.adopt(waiting));
  }

  private async adopt(rod: RodFile): Promise<void> {
    const { ui, remembers } = this.around;
    // It is stored before the player is offered a reload, so that they need not find the file again.
    const setWaiting = (waiting: RodFile | null): Promise<unknown> => this.store(() => saveRodFile('waiting', waiting));
    const reader = await this.reader(() => setWaiting(rod)).finally(() => void setWaiting(null));
    await this.takeUp(rod, reader);
    const trouble = await this.keepInUse(rod);
    const news = `You are fishing with ${quoted(rod.name)}${trouble ? `, but only until you leave: ${trouble}` : ''}.`;
    // Time stands still in a fixed view, so a notice would cover the rod for good.
    if (remembers) ui.notify(news);
    else ui.announce(news);
  }

  /** One that cannot be read stays in storage, with the reason, and the player is told the first time only. */
  private async takeUpSaved({ fault, ...rod }: RodFile): Promise<void> {
    try {
      await this.takeUp(rod, await this.reader());
      if (fault) await this.keepInUse(rod);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const unread = (this.unreadInUse = { ...rod, fault: error.message });
      this.unread = [unread, ...this.unread];
      if (fault) return;
      this.around.ui.notify(
        `Your saved rod ${quoted(rod.name)} was not used. ${error.message} It is kept: export or clear it on the workshop's Files tab.`,
      );
      await this.store(() => saveRodFile('inUse', unread));
    }
  }

  private refit(change: (fit: RodFit) => RodFit): Promise<void> {
    return this.inTurn('The rod could not be changed.', async () => {
      if (!this.inHand) return;
      const rod = { ...this.inHand, fit: change(this.inHand.fit ?? AS_GUESSED) };
      await this.takeUp(rod, await this.reader());
      const trouble = await this.keepInUse(rod);
      if (trouble) this.around.ui.notify(`The rod will be held this way only until you leave: ${trouble}.`);
    });
  }

  private async takeUp(rod: RodFile, { readRod }: typeof Reader): Promise<void> {
    await this.around.view.show(await readRod(rod.bytes, rod.fit));
    this.inHand = rod;
  }

  private async reader(beforeOffer?: () => Promise<unknown>): Promise<typeof Reader> {
    for (;;) {
      const reader = await this.around.fetchReader().catch(() => null);
      if (reader) return reader;
      await beforeOffer?.();
      if (!(await this.around.offerRetry()))
        throw new Error('Its reader could not be fetched: reload the game to try again.');
    }
  }

  private keepInUse(rod: RodFile | null): Promise<string | null> {
    return this.store(async () => {
      if (this.unreadInUse) await putRodAside(this.unreadInUse);
      await saveRodFile('inUse', rod);
      this.unreadInUse = null;
    });
  }

  /** Resolves to the reason why the write failed, or to null. */
  private async store(write: () => Promise<void>): Promise<string | null> {
    return this.around.remembers ? write().then(() => null, explainStorageFailure) : null;
  }

  private inTurn(onFailure: string, change: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(change).catch((error: unknown) => {
      this.around.ui.notify(`${onFailure} ${messageOf(error)}`);
    });
    return this.queue;
  }
}

/** Resolves when the saved rod is in the hand, or the player has been asked what to do about it. */
export function createRodRack(app: App, ui: Ui, view: RodView): Promise<RodRack> {
  return new Promise((resolve) => {
    const rack = new RodRack({
      view,
      ui,
      remembers: app.fixedView === null,
      fetchReader: () => import('../../view/angler/ownRod/readRod'),
      offerRetry() {
        resolve(rack);
        return offerRetry(app, 'The reader of rods');
      },
    });
    void rack.resume().then(() => resolve(rack));
  });
}
