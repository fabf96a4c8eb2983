import { toWorld } from '../../src/math/pose';
import { vec3 } from '../../src/math/vec3';
import type { Params } from '../../src/params/table';
import type { Angler } from '../../src/sim/angler/angler';
import type { Game } from '../../src/sim/game';
import { followStroke, progressOf, type Stroke } from '../../src/sim/scripts/flyStrokes';
import { readyOnOpenWater } from '../../src/sim/scripts/openWater';
import { play, type Script } from '../../src/sim/scripts/script';
import { endNode, setLine, TIP } from '../../src/sim/tackle/chain';
import { STRIPPING_GUIDE } from '../../src/sim/tackle/dimensions';
import { createFlyLine } from '../../src/sim/tackle/flyLine';
import { aheadOf, frontOf, loopWidth, shareUpTo } from '../../src/sim/tackle/loop';
import { emptyLake } from '../games';

export interface FlyCastTrial {
  /** Poses a second. */
  rate?: number;
  /** What the line's first 30 feet weigh, if not as its class says. */
  grains?: number;
  /** The line is let go this many seconds after the delivery's stop. */
  shootAfter?: number;
  /** Metres that the line hand pulls as the delivery ends. */
  haul?: number;
  /** What differs from the default fly outfit with no assist, in still air. */
  params?: Partial<Params>;
}

/** Metres, m/s and seconds. What has to do with the loop is null if none got so far. */
export interface FlyCastResult {
  /** Where the fly first came to the water after the delivery, and where it was as that began. */
  distance: number;
  flyBefore: number;
  /** When its front was halfway along the line, and that front's mean speed from a quarter of the way. */
  loopWidth: number | null;
  loopSpeed: number | null;
  /** From the delivery's stop until the fly was foremost, and how high it was then. */
  turnoverSeconds: number | null;
  turnoverHeight: number | null;
  shot: number;
  /** The line touched the water behind the angler. */
  wetBehind: boolean;
}

/** The height at which a fly has come to the water. */
const TOUCHING = 0.02;
/** The seconds before and after the delivery's stop between which a haul is made, and the share of them in which it speeds up. */
const HAUL = { from: -0.3, to: 0.04, rise: 0.6 };

/** Open, still, deep water, with so many metres of fly line laid out on it. */
export function onOpenWater(stroke: Stroke, params: Partial<Params> = {}, metres?: number): Game {
  const game = emptyLake({ 'rig.kind': 'dry-fly', 'fly.assist': 0, ...params });
  readyOnOpenWater(game, stroke, metres);
  return game;
}

/** One stroke, through the input record. */
export function flyCast(stroke: Stroke, trial: FlyCastTrial = {}): FlyCastResult {
  const game = onOpenWater(stroke, trial.params);
  const { params, tackle } = game.player;
  setLine(
    tackle.chain,
    createFlyLine(params['fly.weight'], params['fly.leader'], params['fly.tippet'], 'nylon', trial.grains),
  );
  const judge = new Judge(stroke);
  play(game, caster(stroke, trial), judge.stop + 8, { rate: trial.rate, until: (angler) => judge.hasLanded(angler) });
  return judge.result;
}

function caster(stroke: Stroke, { shootAfter = Infinity, haul = 0 }: FlyCastTrial): Script {
  const stop = stroke.delivery.at + stroke.delivery.seconds;
  const hand = vec3();
  let time = 0;
  return (input, { stand }, dt) => {
    time += dt;
    followStroke(input.grip, stroke, stand, time);
    const pulled = haul * progressOf((time - stop - HAUL.from) / (HAUL.to - HAUL.from), HAUL.rise);
    toWorld(input.otherHand.position, input.grip, Object.assign(hand, STRIPPING_GUIDE, { z: pulled }));
    input.net = time < stop + shootAfter;
  };
}

class Judge {
  readonly stop: number;
  readonly result: FlyCastResult = {
    distance: 0,
    flyBefore: 0,
    loopWidth: null,
    loopSpeed: null,
    turnoverSeconds: null,
    turnoverHeight: null,
    shot: 0,
    wetBehind: false,
  };
  private lineAtStop = 0;
  private quarter: { time: number; ahead: number } | null = null;
  private hasFlown = false;

  constructor(private readonly stroke: Stroke) {
    this.stop = stroke.delivery.at + stroke.delivery.seconds;
  }

  hasLanded(angler: Angler): boolean {
    const { result } = this;
    const { time, stand, tackle } = angler;
    const { chain, lure, lineOut } = tackle;
    result.distance = aheadOf(chain, endNode(chain), stand);
    if (time < this.stroke.delivery.at) result.flyBefore = result.distance;
    for (let node = TIP; node < chain.count; node++)
      result.wetBehind ||= chain.position[3 * node + 1] < TOUCHING && aheadOf(chain, node, stand) < -1;
    if (time <= this.stop) this.lineAtStop = lineOut;
    else this.watchLoop(angler);
    result.shot = lineOut - this.lineAtStop;
    this.hasFlown ||= time > this.stop && lure.y > 10 * TOUCHING;
    return this.hasFlown && lure.y < TOUCHING;
  }

  private watchLoop({ time, stand, tackle: { chain, lure } }: Angler): void {
    const { result } = this;
    const front = frontOf(chain, stand);
    const unrolled = shareUpTo(chain, front);
    const ahead = aheadOf(chain, front, stand);
    if (unrolled > 0.25) this.quarter ??= { time, ahead };
    if (unrolled > 0.5 && this.quarter && result.loopSpeed === null) {
      result.loopWidth = loopWidth(chain, front, stand);
      result.loopSpeed = (ahead - this.quarter.ahead) / (time - this.quarter.time);
    }
    if (front !== endNode(chain) || result.turnoverSeconds !== null) return;
    result.turnoverSeconds = time - this.stop;
    result.turnoverHeight = lure.y;
  }
}

/** The line is drawn slowly back until it hangs behind the rod, and is then driven forward off the water. */
export function rollCast(): Stroke {
  const delivery = { at: 3.8, seconds: 0.4, pitch: 40, x: 0.4, y: 1.5, rise: 0.7 };
  const moves = [{ at: 0.5, seconds: 3, pitch: 135, x: -0.5, y: 1.7, rise: 0.5 }, delivery];
  return { start: { pitch: 0, x: 0.3, y: 1.1 }, moves, delivery };
}
