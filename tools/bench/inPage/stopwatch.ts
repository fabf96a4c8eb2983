/** Runs in the page after the test harness, and times its frames while its angler plays. */
import { TAU } from '../../../src/math/scalar';
import { mix, vec3, type Vec3 } from '../../../src/math/vec3';
import { ACTIVITIES, finishRound, type Activity } from './activities';
import { deferGpuWait, timeCompiling } from './gpuWait';
import { timeMessages } from './messageTime';

/** Each stretch of play returns the milliseconds that each of its frames took. */
export interface Stopwatch {
  idle(seconds: number): number[];
  /** Brings the game to where the activity is under way, unless it is. This is not timed. */
  prepare(activity: Activity): void;
  isUnderWay(activity: Activity): boolean;
  /** About so many seconds of it. */
  play(activity: Activity, seconds: number): number[];
  /** Lands the fish that is on. Only the frames from the landing to a few seconds after count. */
  land(): number[];
  /** Lands and lets go of any fish, and brings the rig back to the tip. */
  finishRound(): void;
  /** Plays until the game has come to this spot and is under way there. A frame's time includes all that ran since the last. */
  arriveAt(spot: string): Promise<number[]>;
  /** Moves the right hand's ray to and fro between two places in the room, once a second. */
  sweep(hand: Vec3, from: Vec3, to: Vec3, seconds: number): number[];
}

declare global {
  interface Window {
    stopwatch: Stopwatch;
  }
}

/** The card, the splash, the sound and the journal's entry have all come by then. */
const LANDING_SECONDS = 3;
const MOST_TRIES = 10;
/** The fade has lifted by then. */
const ARRIVING_SECONDS = 1;
const MOST_FRAMES_ON_THE_WAY = 5000;

const { clock, angler, headset } = window.harness;
const realNow = Performance.prototype.now.bind(performance);
const flush = clock.flush.bind(clock);
const waitForGpu = deferGpuWait();
const takeCompilingTime = timeCompiling(realNow);
const takeMessageTime = timeMessages(realNow);

/** The room's messages came between the last stretch and this one, so each of its frames bears a share of them. */
function time(play: () => void, counts: () => boolean = () => true): number[] {
  const times: number[] = [];
  const messages = takeMessageTime();
  clock.flush = () => {
    const start = realNow();
    flush();
    const milliseconds = realNow() - start;
    waitForGpu();
    if (counts()) times.push(milliseconds);
  };
  play();
  clock.flush = flush;
  return times.map((milliseconds) => milliseconds + messages / times.length);
}

async function arriveAt(spot: string): Promise<number[]> {
  const times: number[] = [];
  for (let played = 0; played < ARRIVING_SECONDS;) {
    if (times.length > MOST_FRAMES_ON_THE_WAY) throw new Error(`The journey to the ${spot} did not end.`);
    takeCompilingTime();
    const start = realNow();
    await new Promise((resolve) => setTimeout(resolve));
    clock.step();
    times.push(realNow() - start - takeCompilingTime());
    waitForGpu();
    const state = window.tightline.state();
    played = state.spot === spot && !state.loading ? played + clock.period : 0;
  }
  return times;
}

window.stopwatch = {
  idle: (seconds) => time(() => clock.run(seconds)),
  prepare(activity) {
    for (let tries = 0; !ACTIVITIES[activity].isUnderWay(); tries++) {
      if (tries === MOST_TRIES) throw new Error(`${MOST_TRIES} tries did not begin a ${activity}.`);
      ACTIVITIES[activity].begin();
    }
  },
  isUnderWay: (activity) => ACTIVITIES[activity].isUnderWay(),
  play: (activity, seconds) => time(() => ACTIVITIES[activity].play(seconds), ACTIVITIES[activity].counts),
  land: () =>
    time(
      () => angler.landFish().phase === 'landed' && clock.run(LANDING_SECONDS),
      () => window.tightline.state().phase === 'landed',
    ),
  finishRound,
  arriveAt,
  sweep: (hand, from, to, seconds) =>
    time(() => {
      for (let now = 0; now < seconds; now += clock.period) {
        headset.point('right', hand, mix(vec3(), from, to, 0.5 - 0.5 * Math.cos(TAU * now)));
        clock.step();
      }
    }),
};
