import type { Journal } from '../../save/journal';
import { happened } from '../../sim/events';
import type { Game } from '../../sim/state';
import type { Frame, Stage } from '../../view/view';
import { describeDone } from '../journal/challenges';
import type { Award } from '../journal/referee';
import type { Panel } from '../kit/panel';
import type { Ui } from '../kit/ui';
import { formatDistance } from '../kit/units';
import { Adviser } from './adviser';
import { CatchCard } from './cards/catchCard';
import { createControlsCard } from './cards/controlsCard';
import { Gauge } from './cards/gauge';
import { createMessageCard } from './cards/messageCard';
import { Tag } from './cards/tag';
import type { Coach } from './coach';
import { CONTROLS, type Device } from './controls';
import { Landmarks } from './pointing/landmarks';

/** How long a cast's distance stands over the lure. */
const DISTANCE_SECONDS = 2.5;

/** Everything that shows in play without being asked for, and when it does. */
export class Guide {
  private readonly adviser: Adviser;
  private readonly messageCard: Panel;
  private readonly controlsCard: Panel;
  private readonly catchCard: CatchCard;
  private readonly gauge: Gauge;
  private readonly landmarks: Landmarks;
  private readonly tag: Tag;
  private device: Device = 'mouse';
  private castDistance = '';
  private castEndedAt = -Infinity;

  constructor(
    { stage, game, frame }: { stage: Stage; game: Game; frame: Frame },
    private readonly ui: Ui,
    coach: Coach,
    journal: () => Journal,
  ) {
    this.adviser = new Adviser(coach);
    this.messageCard = createMessageCard(ui, this.adviser);
    this.controlsCard = createControlsCard(ui, game, () => CONTROLS[this.device]);
    this.catchCard = new CatchCard(ui, frame);
    this.gauge = new Gauge(stage, ui, game);
    this.landmarks = new Landmarks(stage, ui, journal);
    this.tag = new Tag(ui);
  }

  /** `award` is what this frame has earned, if anything. */
  update(game: Game, frame: Frame, device: Device, award: Award | null): void {
    this.device = device;
    this.adviser.update(game, device, frame.paused);
    if (award) this.celebrate(game, award);

    const clear = frame.playing && this.ui.menu.page === null && game.fade === 0;
    this.messageCard.shown = clear && this.adviser.message !== null;
    this.catchCard.panel.shown = clear && game.phase === 'landed' && !this.messageCard.shown;
    this.controlsCard.shown = clear && CONTROLS[device].keys !== undefined;
    // Play goes on behind the menu, and the drag can be set from it.
    this.gauge.update(game, frame, frame.playing);
    this.landmarks.update(game, frame, clear);
    this.label(game, clear);
  }

  private celebrate(game: Game, award: Award): void {
    if (award.caught) this.catchCard.describe(game, award, CONTROLS[this.device]);
    else this.adviser.announce({ title: 'Well done', body: `${describeDone(award.challenges)}.` }, game);
  }

  private label(game: Game, allowed: boolean): void {
    if (happened(game.events, 'castEnded')) {
      this.castDistance = formatDistance(game.cast.distance, game.params['player.units']);
      this.castEndedAt = game.time;
    }
    const { resting } = this.landmarks;
    const justCast = game.phase === 'fishing' && game.time - this.castEndedAt < DISTANCE_SECONDS;
    if (allowed && justCast) this.tag.show(this.castDistance, game.tackle.lure);
    else if (resting) this.tag.show(resting.label(), resting.anchor);
    else this.tag.hide();
  }
}
