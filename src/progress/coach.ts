import { DRAG_SPEEDS } from '../content/rigs/flies';
import type { Angler } from '../sim/angler/angler';
import { isFingerDown } from '../sim/angler/casting';
import { isBeaten, isSpent } from '../sim/angler/fight/stamina';
import { callsForSlack } from '../sim/angler/fight/state';
import { LANDING_RANGE } from '../sim/angler/landing/nets';
import { LIFTABLE_MASS, rangeOf } from '../sim/angler/landing/netting';
import { happened } from '../sim/events';
import { slackOf } from '../sim/tackle/readings';
import type { World } from '../sim/world/world';
import { judgeWater, type WrongWater } from './wrongWater';

/** Hints are retired a lesson at a time, once the player has landed a fish that way. Each rig is a lesson of its own. */
type Lesson =
  'basics' | 'tackleBox' | 'signs' | 'swirl' | 'rig' | 'net' | 'beach' | 'thrash' | 'cover' | 'sulk' | 'rush';

/** Every hint, with its lesson. What has none cannot be seen for oneself, and is said whenever it holds. */
export const LESSON_OF = {
  cast: 'basics',
  tackleBox: 'tackleBox',
  flyCast: 'rig',
  dragging: 'rig',
  slapped: 'rig',
  signs: 'signs',
  swirl: 'swirl',
  stolen: null,
  /** The player is trying to cast with the line out. */
  stillOut: null,
  tooDeep: null,
  tooShallow: null,
  noTakers: null,
  fouled: null,
  aground: 'basics',
  slack: 'rig',
  rest: 'rig',
  /** How the rig that is tied on is fished. */
  work: 'rig',
  recast: 'rig',
  nibble: 'rig',
  strike: 'rig',
  windIn: 'basics',
  swingIn: 'basics',
  forewarn: 'thrash',
  give: 'thrash',
  tore: 'thrash',
  play: 'thrash',
  run: 'thrash',
  tow: 'thrash',
  turnLeft: 'cover',
  turnRight: 'cover',
  lift: 'sulk',
  rush: 'rush',
  net: 'net',
  beach: 'beach',
} as const satisfies Record<string, Lesson | null>;

export type Hint = keyof typeof LESSON_OF;

/** Metres of slack: more than the first blunts a strike, and less than the second is as tight as it need be. */
const TOO_SLACK = 1;
const TIGHT_ENOUGH = 0.6;
/** Newtons: with less on it, a ledger's tip shows no bite. */
const LIMP_TIP = 0.3;
/** Metres beyond where a fish is beached at which it comes into the wash. */
const IN_THE_WASH = 4;
/** The reel is at rest below this many turns a second, once this long has passed since the cast. */
const STILL_CRANK = 0.1;
const SETTLING_SECONDS = 1;
/** Kilograms: a fish of the first weight has to be played, and landing one of the second shows that it has been learnt. */
const PLAYED_MASS = 1.2;
const PROVING_MASS = 3;
/** A hint about something brief stays this long after it, to be read. */
const LINGER_SECONDS = 2.5;
const TEAR_SECONDS = 4;
/** A float that nothing has touched for this long is in the wrong place. A ledger is left three times as long. */
const PATIENCE_SECONDS = 30;
/** Seconds for which a fly has dragged when that is said, and when it is time to cast again; and the longest that a drift is worth. */
const DRAGGING = { noticed: 0.8, hopeless: 5 };
const DRIFT_SECONDS = 14;
/** The water is judged this often, in seconds, and called wrong when it has been so for that long. */
const JUDGING = { every: 0.5, wrongFor: 10 };
/** A finger that takes the line, with the rig out, for this many seconds is meant as a cast. */
const ASKING_SECONDS = 0.3;

/** The names of the lessons that have been learnt, by device. */
export type Lessons = Partial<Record<string, string[]>>;

/** Watches an angler and says what to do next. */
export class Coach {
  private castAt = 0;
  private nibbledAt = -Infinity;
  private refusedAt = -Infinity;
  private readyAt = 0;
  private driftedAt = 0;
  private wetAt = 0;
  private bentAt = 0;
  private toreAt = -Infinity;
  /** What the fish that is on has given occasion to learn. */
  private readonly met = new Set<Lesson>();
  private nearAt = -Infinity;
  private judgedAt = 0;
  private rightWaterAt = 0;
  private water: WrongWater | null = null;
  /** When the finger was last off the line with the rig out, and when it last asked for a cast that could not be made. */
  private fingerOffAt = Infinity;
  private askedAt = -Infinity;
  private slack = false;
  private hintsWereOn = true;

  /** What is learnt with a mouse is still to be learnt in VR, so lessons are kept by device. */
  constructor(
    private learnt: Lessons,
    private readonly remember: (learnt: Lessons) => void,
  ) {}

  /** Call once a frame. Null if there is nothing to say, the player has learnt it, or hints are off. */
  advise(angler: Angler, world: World, device: string): Hint | null {
    this.observe(angler);
    if (angler.bait.refusedBy && happened(world.events, 'swirl')) this.refusedAt = angler.time;
    this.watchFinger(angler);
    this.watchWater(angler, world);
    this.keepScore(angler, device);
    const hint = this.choose(angler, device);
    // Nobody can see what a line is caught on, or that a hook is bare, so those are said even with hints off.
    if (!hint || hint === 'fouled' || hint === 'stolen') return hint;
    const lesson = LESSON_OF[hint];
    if (lesson) this.met.add(lesson);
    if (!angler.params['player.hints']) return null;
    return lesson && this.hasLearnt(lesson === 'rig' ? angler.tackle.rig.id : lesson, device) ? null : hint;
  }

  private hasLearnt(lesson: string, device: string): boolean {
    return this.learnt[device]?.includes(lesson) === true;
  }

  private observe(angler: Angler): void {
    const { events, time, tackle, lineEnd, fishOn } = angler;
    if (happened(events, 'castEnded')) this.castAt = time;
    if (lineEnd.wet) this.wetAt = time;
    if (angler.phase === 'ready') this.readyAt = time;
    if (lineEnd.slip < DRAG_SPEEDS[1]) this.driftedAt = time;
    if (happened(events, 'nibble')) this.nibbledAt = time;
    // Just after a cast the assist winds in the slack, and there is no need to ask for it.
    const reelIsStill = tackle.reel.crankRate < STILL_CRANK && time > this.castAt + SETTLING_SECONDS;
    if (tackle.tension > LIMP_TIP || !tackle.anchor.isDown || !reelIsStill) this.bentAt = time;
    if (tackle.rig.lead) this.slack = time - this.bentAt > 2 * LINGER_SECONDS;
    else this.slack = this.slack ? slackOf(tackle) > TIGHT_ENOUGH : reelIsStill && slackOf(tackle) > TOO_SLACK;
    if (happened(events, 'hooked')) this.met.clear();
    if (happened(events, 'tear')) this.toreAt = time;
    const { landing } = angler.stand;
    const reach = LANDING_RANGE[landing] + (landing === 'wave' ? IN_THE_WASH : 0);
    if (fishOn && rangeOf(angler, fishOn) < reach) this.nearAt = time;
  }

  private watchFinger(angler: Angler): void {
    if (angler.phase !== 'fishing') {
      this.fingerOffAt = Infinity;
      this.askedAt = -Infinity;
    } else if (!isFingerDown(angler)) this.fingerOffAt = angler.time;
    else if (angler.time - this.fingerOffAt > ASKING_SECONDS) this.askedAt = angler.time;
  }

  private watchWater({ bait, time }: Angler, world: World): void {
    if (time - this.judgedAt < JUDGING.every) return;
    this.judgedAt = time;
    this.water = bait.offered ? judgeWater(world, bait) : null;
    if (!this.water) this.rightWaterAt = time;
  }

  /** Someone who switches hints back on wants them all again. */
  private keepScore({ events, tackle, lastCatch, params, stand }: Angler, device: string): void {
    const switchedOn = params['player.hints'] && !this.hintsWereOn;
    this.hintsWereOn = params['player.hints'];
    if (switchedOn) this.remember((this.learnt = {}));
    if (!happened(events, 'landed')) return;

    const lessons = new Set(this.learnt[device]).add('basics').add(tackle.rig.id);
    if (this.hasLearnt('basics', device)) lessons.add('tackleBox');
    if (this.hasLearnt('tackleBox', device)) lessons.add('signs');
    if (this.refusedAt > -Infinity) lessons.add('swirl');
    if (lastCatch?.netted) lessons.add('net');
    else if (stand.landing === 'wave') lessons.add('beach');
    if (lastCatch && lastCatch.mass >= PROVING_MASS)
      for (const lesson of this.met) if (lesson !== 'rig') lessons.add(lesson);
    this.learnt[device] = [...lessons];
    this.remember(this.learnt);
  }

  private choose(angler: Angler, device: string): Hint | null {
    const castsFly = angler.tackle.rig.outfit === 'fly';
    switch (angler.phase) {
      case 'ready':
        if (castsFly && !this.hasLearnt(angler.tackle.rig.id, device)) return 'flyCast';
        if (!this.hasLearnt('basics', device)) return 'cast';
        return this.hasLearnt('tackleBox', device) ? 'signs' : 'tackleBox';
      case 'fishing':
        return castsFly ? this.whileDrifting(angler) : this.whileFishing(angler, device);
      case 'fighting':
        return this.whileFighting(angler);
      case 'flying':
        return castsFly ? 'flyCast' : null;
      case 'landed':
        return null;
    }
  }

  private whileFishing({ fishOn, tackle, bait, time, rest }: Angler, device: string): Hint | null {
    if (tackle.chain.tornLink >= 0) return null;
    if (fishOn) return 'strike';
    if (bait.stolen) return 'stolen';
    if (time - this.askedAt < 2 * LINGER_SECONDS) return 'stillOut';
    if (time - Math.max(this.castAt, this.wetAt) > LINGER_SECONDS) return 'aground';
    if (this.water && time - Math.max(this.rightWaterAt, this.nibbledAt) > JUDGING.wrongFor) return this.water;
    if (time - this.refusedAt < 3 * LINGER_SECONDS && !this.hasLearnt('swirl', device)) return 'swirl';
    if (!tackle.rig.baited) return 'work';
    if (this.slack) return 'slack';
    if (time - this.nibbledAt < LINGER_SECONDS) return 'nibble';
    if (tackle.rig.lead && rest.changedAt < this.castAt && time - this.castAt < PATIENCE_SECONDS / 2) return 'rest';
    const patience = tackle.rig.lead ? 3 * PATIENCE_SECONDS : PATIENCE_SECONDS;
    return time - Math.max(this.castAt, this.nibbledAt) > patience ? 'recast' : 'work';
  }

  private whileDrifting({ fishOn, tackle, lineEnd, time }: Angler): Hint | null {
    if (tackle.chain.tornLink >= 0) return null;
    if (fishOn) return 'strike';
    if (this.castAt <= this.readyAt) return 'flyCast';
    if (time - lineEnd.slappedAt < LINGER_SECONDS) return 'slapped';
    const dragSeconds = tackle.rig.insect ? time - Math.max(this.driftedAt, this.castAt) : 0;
    const isAground = time - Math.max(this.castAt, this.wetAt) > LINGER_SECONDS;
    if (isAground || dragSeconds > DRAGGING.hopeless || time - this.castAt > DRIFT_SECONDS) return 'flyCast';
    return dragSeconds > DRAGGING.noticed ? 'dragging' : 'work';
  }

  private whileFighting(angler: Angler): Hint | null {
    const { fishOn, time, fight, params } = angler;
    if (!fishOn) return null;
    const near = time - this.nearAt < LINGER_SECONDS;
    const isRelaxed = params['player.relaxed'];
    if (fight.fouled && !isRelaxed) return 'fouled';
    if (
      near &&
      angler.stand.landing === 'wave' &&
      isBeaten(fight.struggle, fishOn) &&
      !callsForSlack(fight.struggle.move)
    )
      return 'beach';
    if (fishOn.mass < LIFTABLE_MASS) return near ? 'swingIn' : 'windIn';
    if (fishOn.mass < PLAYED_MASS || isRelaxed) return near && isBeaten(fight.struggle, fishOn) ? 'net' : 'windIn';
    if (isSpent(fight.struggle) && !fight.struggle.thrashIsDue && !callsForSlack(fight.struggle.move))
      return near ? 'net' : 'tow';
    return this.answerTo(angler);
  }

  private answerTo({ fight: { struggle }, time }: Angler): Hint {
    if (callsForSlack(struggle.move)) return 'give';
    if (struggle.thrashes === 0) return 'forewarn';
    switch (struggle.move) {
      case 'cover':
        return struggle.refugeSide > 0 ? 'turnRight' : 'turnLeft';
      case 'sulk':
        return 'lift';
      case 'rush':
        return 'rush';
      default:
        return time - this.toreAt < TEAR_SECONDS ? 'tore' : struggle.move === 'run' ? 'run' : 'play';
    }
  }
}
