/** Runs in the page after the test harness, and times its frames while its angler plays. */
import type { PageState } from '../../../src/app/pageApi';
import { TAU } from '../../../src/math/scalar';
import { mix, vec3, type Vec3 } from '../../../src/math/vec3';
import { deferGpuWait } from './gpuWait';

/** Each stretch of play returns the milliseconds that each of its frames took. */
export interface Stopwatch {
  idle(seconds: number): number[];
  /** From taking the line on the finger until the rig is down. */
  cast(): number[];
  /** Hooks a fish unless one is on and well out. This is not timed. */
  getFishOn(): void;
  /** Winds and rests by turns. Only frames with the fish on count. */
  fight(seconds: number): number[];
  /** A cast, the wait, the strike, the fight, the net, the catch's card and the release. */
  round(): number[];
  isMidFight(): boolean;
  /** Lands and lets go of any fish, and brings the rig back to the tip. */
  finishRound(): void;
  /** Moves the right hand's ray to and fro between two places in the room, once a second. */
  sweep(hand: Vec3, from: Vec3, to: Vec3, seconds: number): number[];
}

declare global {
  interface Window {
    stopwatch: Stopwatch;
  }
}

/** Metres of line: with less out, a fight is nearly over. */
const WELL_OUT = 12;
const WINDING_SHARE = 0.4;

const { clock, angler, headset } = window.harness;
const realNow = Performance.prototype.now.bind(performance);
const flush = clock.flush.bind(clock);
const waitForGpu = deferGpuWait();

function time(play: () => void, counts: () => boolean = () => true): number[] {
  const times: number[] = [];
  clock.flush = () => {
    const start = realNow();
    flush();
    const milliseconds = realNow() - start;
    waitForGpu();
    if (counts()) times.push(milliseconds);
  };
  play();
  clock.flush = flush;
  return times;
}

function state(): PageState {
  return window.tightline.state();
}

function isMidFight(): boolean {
  return state().phase === 'fighting' && state().lineOut > WELL_OUT;
}

function finishRound(): void {
  if (state().phase === 'fighting') angler.landFish();
  if (state().phase === 'landed') angler.releaseFish();
  angler.retrieve();
}

window.stopwatch = {
  idle: (seconds) => time(() => clock.run(seconds)),
  cast: () => time(() => angler.cast()),
  getFishOn() {
    while (!isMidFight()) {
      finishRound();
      angler.hookFish();
    }
  },
  fight: (seconds) =>
    time(
      () => {
        angler.wind(WINDING_SHARE * seconds);
        clock.run((1 - WINDING_SHARE) * seconds);
      },
      () => state().phase === 'fighting',
    ),
  round: () =>
    time(() => {
      angler.catchFish();
      angler.releaseFish();
    }),
  isMidFight,
  finishRound,
  sweep: (hand, from, to, seconds) =>
    time(() => {
      for (let now = 0; now < seconds; now += clock.period) {
        headset.point('right', hand, mix(vec3(), from, to, 0.5 - 0.5 * Math.cos(TAU * now)));
        clock.step();
      }
    }),
};
