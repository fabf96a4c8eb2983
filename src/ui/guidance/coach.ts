import { levelDistance } from '../../math/vec3';
import type { Params } from '../../params/table';
import type { Lessons } from '../../save/lessons';
import { happened } from '../../sim/events';
import { SPOTS } from '../../sim/lake/spots';
import { LANDING_RANGE, LIFTABLE_MASS } from '../../sim/rules/landing';
import { slackOf } from '../../sim/fish/bait';
import type { Game } from '../../sim/state';
import type { Device } from './controls';

export type Hint =
  | 'cast'
  | 'aground'
  | 'slack'
  | 'wait'
  | 'recast'
  | 'nibble'
  | 'strike'
  | 'spinner'
  | 'popper'
  | 'jig'
  | 'windIn'
  | 'swingIn'
  | 'pump'
  | 'run'
  | 'net';

/** Hints are retired a lesson at a time, once the player has landed a fish that way. */
type Lesson = 'basics' | Params['rig.kind'] | 'net';

const LESSON_OF: Record<Hint, Lesson> = {
  cast: 'basics',
  aground: 'basics',
  slack: 'float',
  wait: 'float',
  recast: 'float',
  nibble: 'float',
  strike: 'basics',
  spinner: 'spinner',
  popper: 'popper',
  jig: 'jig',
  windIn: 'basics',
  swingIn: 'basics',
  pump: 'net',
  run: 'net',
  net: 'net',
};

/** Metres of slack: more than the first blunts a strike, and less than the second is as tight as it need be. */
const TOO_SLACK = 1;
const TIGHT_ENOUGH = 0.6;
/** The reel is at rest below this many turns a second, once this long has passed since the cast. */
const STILL_CRANK = 0.1;
const SETTLING_SECONDS = 1;
/** m/s of line against the drag. */
const RUNNING = 0.2;
/** A hint about something brief stays this long after it, to be read. */
const LINGER_SECONDS = 2.5;
/** A float that nothing has touched for this long is in the wrong place. */
const PATIENCE_SECONDS = 30;

/** Watches the game and says what to do next. */
export class Coach {
  private castAt = 0;
  private nibbledAt = -Infinity;
  private wetAt = 0;
  private ranAt = -Infinity;
  private nearAt = -Infinity;
  private slack = false;
  private hintsWereOn = true;

  /** What is learnt with a mouse is still to be learnt in VR, so lessons are kept by device. */
  constructor(
    private learnt: Lessons,
    private readonly remember: (learnt: Lessons) => void,
  ) {}

  /** Call once a frame. Null if there is nothing to say, the player has learnt it, or hints are off. */
  advise(game: Game, device: Device): Hint | null {
    this.observe(game);
    this.keepScore(game, device);
    const hint = game.params['player.hints'] ? this.choose(game) : null;
    return hint && !this.learnt[device]?.includes(LESSON_OF[hint]) ? hint : null;
  }

  private observe({ events, time, tackle, bait, fishOn, spot }: Game): void {
    if (happened(events, 'castEnded')) this.castAt = time;
    if (bait.wet) this.wetAt = time;
    if (happened(events, 'nibble')) this.nibbledAt = time;
    // Just after a cast the assist winds in the slack, and there is no need to ask for it.
    const reelIsStill = tackle.reel.crankRate < STILL_CRANK && time > this.castAt + SETTLING_SECONDS;
    this.slack = this.slack ? slackOf(tackle) > TIGHT_ENOUGH : reelIsStill && slackOf(tackle) > TOO_SLACK;
    if (!tackle.reel.bailOpen && tackle.reel.payOutSpeed > RUNNING) this.ranAt = time;
    if (fishOn && levelDistance(fishOn.position, SPOTS[spot].floor) < LANDING_RANGE) this.nearAt = time;
  }

  /** Someone who switches hints back on wants them all again. */
  private keepScore({ events, tackle, lastCatch, params }: Game, device: Device): void {
    const switchedOn = params['player.hints'] && !this.hintsWereOn;
    this.hintsWereOn = params['player.hints'];
    if (switchedOn) this.remember((this.learnt = {}));
    if (!happened(events, 'landed')) return;

    const lessons = new Set(this.learnt[device]).add('basics').add(tackle.rig);
    if (lastCatch?.netted) lessons.add('net');
    this.learnt[device] = [...lessons];
    this.remember(this.learnt);
  }

  private choose(game: Game): Hint | null {
    switch (game.phase) {
      case 'ready':
        return 'cast';
      case 'fishing':
        return this.whileFishing(game);
      case 'fighting':
        return this.whileFighting(game);
      case 'flying':
      case 'landed':
        return null;
    }
  }

  private whileFishing({ fishOn, tackle, time }: Game): Hint | null {
    if (tackle.chain.tornLink >= 0) return null;
    if (fishOn) return 'strike';
    if (time - Math.max(this.castAt, this.wetAt) > LINGER_SECONDS) return 'aground';
    if (tackle.rig !== 'float') return tackle.rig;
    if (this.slack) return 'slack';
    if (time - this.nibbledAt < LINGER_SECONDS) return 'nibble';
    return time - Math.max(this.castAt, this.nibbledAt) > PATIENCE_SECONDS ? 'recast' : 'wait';
  }

  private whileFighting({ fishOn, time }: Game): Hint {
    const near = time - this.nearAt < LINGER_SECONDS;
    if (fishOn && fishOn.mass < LIFTABLE_MASS) return near ? 'swingIn' : 'windIn';
    if (time - this.ranAt < LINGER_SECONDS) return 'run';
    return near ? 'net' : 'pump';
  }
}
