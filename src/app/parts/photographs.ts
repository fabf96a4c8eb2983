import type { CatchRecord } from '../../progress/entries';
import { countOf } from '../../progress/units';
import type { Album } from '../../save/album';
import { createAnglerPose } from '../../sim/angler/pose';
import type { CatchCard } from '../../ui/guidance/cards/catchCard';
import type { JournalPage } from '../../ui/journal/journalPage';
import { makePrint } from '../../ui/journal/photos/print';
import { PrintCard } from '../../ui/journal/photos/printCard';
import type { Ui } from '../../ui/kit/ui';
import type { WorldView } from '../../view/worldView';
import type { App } from '../app';
import { messageOf } from '../messageOf';

const NO_FISH = 'A photograph needs a fish. Land one, and take it while the fish is in your hands.';

/** Takes the photograph of the fish in hand when it is asked for, and offers those taken in VR on leaving it. */
export class Photographer {
  /** The fish that was last landed. */
  private caught: CatchRecord | null = null;
  /** How many times it has been photographed. */
  private takes = 0;
  /** A press that has yet to be answered. It waits while the fish is in the net. */
  private asked = false;
  private developing = false;
  private readonly takenInVr = new Set<CatchRecord>();
  private readonly card: PrintCard;

  constructor(
    private readonly app: App,
    private readonly view: WorldView,
    private readonly ui: Ui,
    private readonly album: Album,
    catchCard: CatchCard,
    private readonly journalPage: JournalPage,
  ) {
    const ask = (): void => void (this.asked = true);
    catchCard.onPhotograph = ask;
    this.card = new PrintCard(ui, album, app.frame, catchCard.panel, ask);
  }

  /** Call it after the catch's card has been updated. `landed` is the fish that was landed in this frame, if any. */
  update(landed: CatchRecord | null): void {
    const { game, frame, pointing } = this.app;
    if (landed) {
      this.caught = landed;
      this.takes = 0;
    }
    this.asked ||= pointing.command === 'photograph';
    if (this.asked && game.player.holding !== 'net') this.answer();
    this.card.update(game.player);
    if (!frame.inVr && !this.developing && this.takenInVr.size > 0) this.offerThoseFromVr();
  }

  private answer(): void {
    this.asked = false;
    if (!this.caught || this.app.game.player.holding !== 'fish') this.ui.notify(NO_FISH);
    else if (!this.developing) void this.take(this.caught);
  }

  /** Never rejects. */
  private async take(caught: CatchRecord): Promise<void> {
    const { world, player } = this.app.game;
    this.developing = true;
    this.card.show(caught, player.input.head);
    if (this.app.frame.inVr) this.takenInVr.add(caught);
    try {
      // The views are posed for the picture, so it waits until this frame has been drawn. The next poses them back.
      await Promise.resolve();
      const { colouring, poses: friends } = this.app.company;
      const angler = Object.assign(createAnglerPose(player), { colouring });
      const picture = await this.view.photograph(world, angler, player.stand, this.takes++, friends);
      void this.album.add(caught.id, await makePrint(picture, caught, player.params['player.units']));
    } catch (error) {
      this.card.hide();
      this.ui.notify(`The photograph did not come out. ${messageOf(error)}`);
    } finally {
      this.developing = false;
    }
  }

  private offerThoseFromVr(): void {
    const taken = [...this.takenInVr].filter(({ id }) => this.album.has(id));
    this.takenInVr.clear();
    if (taken.length === 0) return;
    this.card.hide();
    this.journalPage.showPhotograph(taken.at(-1)!);
    this.ui.notify(`You took ${countOf(taken.length, 'photograph', 'photographs')} in VR, to save or share.`);
  }
}
