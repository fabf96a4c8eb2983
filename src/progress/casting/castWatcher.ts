/** Measures a fly cast from the simulation. A cast is its last stroke: those before it were false casts. */
import type { Footing } from '../../content/places/spot';
import { distance, dot, levelDistance, load, mix, subtract, vec3, yawTo, ZERO, type Vec3 } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import { happened } from '../../sim/events';
import { endNode, TIP, type Chain } from '../../sim/tackle/chain';
import { aheadOf, frontOf, shareUpTo } from '../../sim/tackle/loop';
import { StrokeFinder } from './strokes';

interface Loop {
  /** Metres between its legs, a metre behind its front, when that was halfway along the line. */
  width: number;
  /** The fly's leg had dropped inside the rod's, which ties knots. */
  isCrossed: boolean;
  /** Where that was measured, and how many seconds after the rod stopped. */
  flyLeg: Vec3;
  rodLeg: Vec3;
  time: number;
}

/** How the line lay behind when the forward stroke began. */
interface BackCast {
  /** Seconds for which the rod had waited, and for which the line had been straight. */
  pause: number;
  overdue: number;
  /** The share of it that had unrolled. */
  unrolled: number;
  /** It met the water or the ground, then or on its way forward. */
  touched: boolean;
}

/** In metres, m/s and seconds. */
export interface FlyCastReport {
  /** A 'roll' began with the fly on the water in front. A 'back' cast went away from where the angler faced. */
  kind: 'overhead' | 'side' | 'roll' | 'back';
  /** The stand, and the way that the stroke went. */
  from: Footing;
  /** From the stand to where the fly came down. */
  distance: number;
  backCast: BackCast | null;
  /** The stroke's top speed, at the tip of a rod that did not bend. */
  speed: number;
  /** Line that ran out before the rod had stopped, and after. */
  slipped: number;
  shot: number;
  /** Null if none got halfway along the line. */
  loop: Loop | null;
  /** From the stop until the fly was foremost, or null if it came down first. */
  turnover: number | null;
  /** The line's length, and by how much the way from the tip to the fly fell short of that as the fly came down. Both are 0 if it never flew. */
  length: number;
  slack: number;
  slapped: boolean;
}

/** A loop is measured when this share of the line has unrolled, this many metres behind its front. */
const MEASURED = { unrolled: 0.5, behindFront: 1 };
/** Metres above the water or the ground at which line touches it, and at which a fly has not yet left it. */
const TOUCHING = 0.02;
const LOW = 0.4;
/** Metres from the stand beyond which line does not merely hang from the rod. */
const WELL_OUT = 3;
/** Cosines: of a rod's tilt from upright in a side cast, and of a back cast's angle from where the angler faces. */
const SIDEWAYS = Math.SQRT1_2;
const BACKWARD = -0.35;
/** And of the widest angle between a cast's stroke and its fly, unless that is more than so many metres up. */
const ALONG = 0.75;
const OVERHEAD = 2;
/** Metres that a stroke with no back cast must carry the fly, to be a cast. */
const HOP = 2.5;
/** A stroke that has not lifted the fly within so many seconds will not. */
const STUCK_SECONDS = 1.5;

const point = vec3();
const next = vec3();

/** Watches an angler frame by frame. It allocates only for a stroke, a loop and a report. */
export class CastWatcher {
  readonly strokes = new StrokeFinder();
  /** The latest stroke's cast, as far as it has gone. */
  private cast: FlyCastReport | null = null;
  private isReported = false;
  /** The share of its line that has unrolled, and that had when the rod was last poised for another stroke. */
  private unrolled = 0;
  private unrolledWhenPoised = 0;
  private hasTouched = false;
  /** Metres that the fly was ahead of the stand, along the stroke, as that began. */
  private aheadAtFirst = 0;
  /** The stroke went to or from the fly. A mend goes across. */
  private wasAlongLine = false;
  private lineOut = 0;

  /** Returns the report in the frame in which a cast ends, and otherwise null. */
  update(angler: Angler): FlyCastReport | null {
    const { strokes } = this;
    const { tackle, phase, fishOn } = angler;
    if (tackle.rig.outfit !== 'fly') return (this.cast = null);
    strokes.update(angler);
    if (fishOn || phase === 'ready') this.cast = null;
    else if (strokes.change === 'began') this.begin(angler);

    const cast = this.isReported ? null : this.cast;
    if (cast) this.follow(cast, angler);
    this.lineOut = tackle.lineOut;
    if (!cast || !this.hasEnded(angler)) return null;
    this.isReported = true;
    return this.report(cast, angler);
  }

  private begin({ stand, tackle: { chain, lure } }: Angler): void {
    const { way, pause } = this.strokes;
    const from = { floor: stand.floor, yaw: yawTo(ZERO, way) };
    const followsBackCast = this.cast !== null && hasFlown(this.cast) && this.wasAlongLine && pause >= 0;
    this.aheadAtFirst = aheadOf(chain, endNode(chain), from);
    this.wasAlongLine = Math.abs(this.aheadAtFirst) > ALONG * levelDistance(stand.floor, lure) || lure.y > OVERHEAD;
    const rolls = heightOf(chain, endNode(chain)) < LOW && this.aheadAtFirst > 0;
    const overdue = Math.max(0, pause - (this.cast?.turnover ?? Infinity));
    const backCast = { pause, overdue, unrolled: this.unrolledWhenPoised, touched: this.hasTouched };
    this.cast = {
      kind: rolls ? 'roll' : 'overhead',
      from,
      distance: 0,
      backCast: followsBackCast && this.wasAlongLine && !rolls ? backCast : null,
      speed: 0,
      slipped: 0,
      shot: 0,
      loop: null,
      turnover: null,
      length: 0,
      slack: 0,
      slapped: false,
    };
    this.unrolled = this.unrolledWhenPoised = 0;
    this.hasTouched = this.isReported = false;
  }

  private follow(cast: FlyCastReport, angler: Angler): void {
    const { strokes } = this;
    const { reel, chain, lineOut } = angler.tackle;
    if (strokes.change === 'stopped') {
      cast.from.yaw = yawTo(ZERO, strokes.way);
      cast.speed = strokes.topSpeed;
    }
    if (reel.bailOpen && !reel.fingerOn && lineOut > this.lineOut) {
      if (strokes.isUnderWay) cast.slipped += lineOut - this.lineOut;
      else cast.shot += lineOut - this.lineOut;
    }
    if (cast.backCast) cast.backCast.touched ||= touches(chain, cast.from, -1);
    if (strokes.isUnderWay) return;
    this.hasTouched ||= touches(chain, cast.from, 1);
    cast.slapped ||= happened(angler.events, 'slap');
    if (angler.phase === 'flying' && angler.flyCast.downSeconds === 0) this.followLoop(cast, angler);
  }

  private followLoop(cast: FlyCastReport, { time, tackle: { chain, lure, lineOut } }: Angler): void {
    const { strokes } = this;
    const front = frontOf(chain, cast.from);
    const sinceStop = time - strokes.stoppedAt;
    this.unrolled = Math.max(this.unrolled, shareUpTo(chain, front));
    if (strokes.isPoised) this.unrolledWhenPoised = this.unrolled;
    cast.length = lineOut;
    cast.slack = lineOut - distance(load(point, chain.position, TIP), lure);
    if (front === endNode(chain)) cast.turnover ??= sinceStop;
    if (cast.loop || cast.turnover !== null || this.unrolled < MEASURED.unrolled) return;

    const [rodLeg, flyLeg] = [findLeg(chain, front, -1, cast.from), findLeg(chain, front, 1, cast.from)];
    if (!rodLeg || !flyLeg) return;
    const isCrossed = dot(subtract(point, flyLeg, rodLeg), strokes.outward) < 0;
    cast.loop = { width: distance(flyLeg, rodLeg), isCrossed, flyLeg, rodLeg, time: sinceStop };
  }

  private hasEnded({ events, phase, time }: Angler): boolean {
    const { isUnderWay, stoppedAt } = this.strokes;
    const isStuck = phase === 'fishing' && time - stoppedAt > STUCK_SECONDS;
    return !isUnderWay && (happened(events, 'castEnded') || isStuck);
  }

  private report(cast: FlyCastReport, angler: Angler): FlyCastReport | null {
    const { way, facing, outward } = this.strokes;
    const { chain } = angler.tackle;
    const ahead = aheadOf(chain, endNode(chain), cast.from);
    // A mend or a strike is a stroke too, and may make the fly hop.
    if (!cast.backCast && (ahead < ALONG * angler.cast.distance || ahead - this.aheadAtFirst < HOP || !hasFlown(cast)))
      return null;
    cast.distance = angler.cast.distance;
    if (dot(way, facing) < BACKWARD) cast.kind = 'back';
    else if (cast.kind === 'overhead' && outward.y < SIDEWAYS) cast.kind = 'side';
    return cast;
  }
}

function hasFlown({ length }: FlyCastReport): boolean {
  return length > 0;
}

function heightOf({ position, waterLevel, groundLevel }: Chain, node: number): number {
  return position[3 * node + 1] - Math.max(waterLevel[node], groundLevel[node]);
}

/** Whether line that is well ahead (1) or well behind (−1) is on the water or the ground. */
function touches(chain: Chain, from: Footing, side: number): boolean {
  for (let node = TIP + 1; node < chain.count; node++)
    if (heightOf(chain, node) < TOUCHING && side * aheadOf(chain, node, from) > WELL_OUT) return true;
  return false;
}

/** Where a loop's leg passes the place of measurement, going from its front toward the fly (1) or the rod (−1). */
function findLeg(chain: Chain, front: number, step: number, from: Footing): Vec3 | null {
  const wanted = aheadOf(chain, front, from) - MEASURED.behindFront;
  for (let node = front + step; node >= TIP && node < chain.count; node += step) {
    const here = aheadOf(chain, node, from);
    if (here > wanted) continue;
    const share = (wanted - here) / (aheadOf(chain, node - step, from) - here);
    return mix(vec3(), load(point, chain.position, node), load(next, chain.position, node - step), share);
  }
  return null;
}
