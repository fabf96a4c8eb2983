import { standNumbered, type Stand } from '../../content/places/spot';
import type { Coach } from '../../progress/coach';
import type { Journal } from '../../progress/journal';
import type { Award } from '../../progress/referee';
import { formatDistance } from '../../progress/units';
import type { Angler } from '../../sim/angler/angler';
import { happened } from '../../sim/events';
import type { World } from '../../sim/world/world';
import type { Frame, Stage } from '../../view/view';
import type { Panel } from '../kit/panel';
import type { Ui } from '../kit/ui';
import { Adviser } from './adviser';
import { wordNews } from './awards';
import { CatchCard } from './cards/catchCard';
import { createControlsCard } from './cards/controlsCard';
import { Gauge } from './cards/gauge';
import { LoopCard } from './cards/loopCard';
import { createMessageCard, dockOfMessage } from './cards/messageCard';
import { Tag } from './cards/tag';
import type { Controls } from './controls';
import { controlsOf } from './devices';
import type { Message } from './hints';
import { Landmarks } from './pointing/landmarks';

/** How long a cast's distance stands over the lure. */
const DISTANCE_SECONDS = 2.5;

/** Everything that shows in play without being asked for, and when it does. */
export class Guide {
  private readonly adviser: Adviser;
  private readonly messageCard: Panel;
  private readonly controlsCard: Panel;
  readonly catchCard: CatchCard;
  private readonly gauge: Gauge;
  private readonly loopCard: LoopCard;
  private readonly landmarks: Landmarks;
  private readonly tag: Tag;
  private controls = controlsOf('mouse');
  private isWaitingToMove = false;
  private castDistance = '';
  private castEndedAt = -Infinity;

  constructor(
    stage: Stage,
    angler: Angler,
    frame: Frame,
    private readonly ui: Ui,
    coach: Coach,
    journal: Journal,
    isFree: (stand: Stand) => boolean,
  ) {
    this.adviser = new Adviser(coach);
    this.messageCard = createMessageCard(ui, this.adviser);
    this.controlsCard = createControlsCard(ui, angler, () => this.controls);
    this.catchCard = new CatchCard(ui, frame);
    this.gauge = new Gauge(stage, ui, angler);
    this.loopCard = new LoopCard(stage, ui, angler);
    this.landmarks = new Landmarks(stage, ui, journal, isFree);
    this.tag = new Tag(ui);
  }

  /** `award` is what this frame has earned, if anything, and `lesson` what the casting lesson has to say. */
  update(
    angler: Angler,
    world: World,
    frame: Frame,
    controls: Controls,
    award: Award | null,
    lesson: Message | null,
  ): void {
    this.controls = controls;
    this.adviser.lesson = lesson;
    this.adviser.update(angler, world, controls, frame.paused);
    this.explainWait(angler, world);
    if (award) this.celebrate(angler, award);

    const clear = frame.playing && this.ui.menu.page === null && frame.fade === 0;
    // Only the news that play is paused may stand before a landed fish.
    const admiring = angler.phase === 'landed' && !frame.paused;
    this.messageCard.shown = clear && !admiring && this.adviser.message !== null;
    this.messageCard.dock = dockOfMessage(angler, frame.inVr);
    this.catchCard.wordFor(controls);
    this.catchCard.update(angler, clear && admiring);
    this.controlsCard.shown = clear && !admiring && controls.keys !== undefined;
    this.loopCard.update(frame, clear);
    // Play goes on beside the workshop, and the drag can be set from it.
    this.gauge.update(angler, frame, frame.playing && !admiring && !this.loopCard.isShown);
    this.landmarks.update(angler, world, frame, clear && !admiring);
    this.label(angler, clear);
  }

  private explainWait({ params, fishOn, stand }: Angler, { spot }: World): void {
    const wantsToMove = params['world.spot'] !== spot.id || standNumbered(spot, params['player.stand']) !== stand;
    const isWaiting = fishOn !== null && wantsToMove;
    if (isWaiting && !this.isWaitingToMove) this.ui.notify('You will go there as soon as this fish is off.');
    this.isWaitingToMove = isWaiting;
  }

  private celebrate(angler: Angler, award: Award): void {
    if (award.caught) return this.catchCard.describe(angler, award);
    const news = wordNews(award);
    // The card has the verdict on the cast that earned it.
    if (news && this.adviser.lesson) this.ui.notify(award.clues.length > 0 ? `${news.title} ${news.body}` : news.body);
    else if (news) this.adviser.announce(news, angler);
  }

  private label(angler: Angler, allowed: boolean): void {
    if (happened(angler.events, 'castEnded')) {
      this.castDistance = formatDistance(angler.cast.distance, angler.params['player.units']);
      this.castEndedAt = angler.time;
    }
    const { resting } = this.landmarks;
    const justCast = angler.phase === 'fishing' && angler.time - this.castEndedAt < DISTANCE_SECONDS;
    if (allowed && justCast) this.tag.show(this.castDistance, angler.tackle.lure);
    else if (resting) this.tag.show(resting.label(), resting.anchor);
    else this.tag.hide();
  }
}
