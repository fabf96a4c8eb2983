/** Turns what each hooked fish is doing into what shows of it on the water. */
import { Unboxed } from '../../../../math/boxing';
import { lerp, moveToward, ramp, smoothstep } from '../../../../math/scalar';
import {
  addScaled,
  copy,
  cross,
  levelDistance,
  load,
  mix,
  normalize,
  scale,
  stride,
  subtract,
  UP,
  vec3,
  ZERO,
  type Vec3,
} from '../../../../math/vec3';
import { isThrash, type Move } from '../../../../sim/angler/fight/state';
import type { AnglerPose, LinePose } from '../../../../sim/angler/pose';
import { shallowsUnder, swellLevel, waveReach, type Wave } from '../../../../sim/water/waves';
import { middleOf, type FishPose } from '../../../../sim/world/fish';
import { CUT_SPOUTS, EVENT_SPOUTS, MOVE_SPOUTS } from './designs';
import { asDrawn, enlargementAt, swingAt } from './farFish';
import { Pieces, type Source, type Spout } from './pieces';

/** The dome of water over a fish that is gathering itself. */
export interface Boil {
  centre: Vec3;
  /** In metres. */
  radius: number;
  /** How far the fish is toward its thrash, from 0 to 1. */
  progress: number;
  /** From 0, for none, to 1. */
  standing: number;
}

/** A boil is up in this share of the gathering, at this share of its last radius, and falls in this many seconds. */
const BOIL = { rising: 0.1, first: 0.75, falling: 0.25 };
/** A sign's size is so many metres, and so many lengths of the fish: even a perch's must be read. */
const SIZE = { metres: 0.3, lengths: 0.7 };
/** Signs are this share of their size close by, where the fish itself can be seen, and whole from so many metres. */
const CLOSE_BY = { share: 0.5, metres: 14 };
/** What a thrash throws up starts this many sizes behind the fish, so as not to hide it. */
const BACKDROP = 0.3;
/** The cut of the line is this big, in metres: slack, and under this many newtons or more. */
const CUT = { slack: 0.08, taut: 0.28, newtons: 10 };
/** A frozen scene has no past, so this many seconds of one are supposed, in steps of this many. */
const SUPPOSED = { seconds: 1, step: 1 / 60 };

const source: Source = { position: vec3(), direction: vec3(), size: 0 };
const heading = vec3();
const away = vec3();
/** The level of the swell at the fish in hand. */
const swell = new Unboxed();
const before = vec3();

export class FightSigns {
  readonly pieces = new Pieces();
  /** One for each angler. */
  readonly boils: Boil[] = [];
  /** Seconds, at the start and the end of the step that is being taken. */
  private from = 0;
  private until = 0;

  update(waves: readonly Wave[], poses: readonly AnglerPose[], dt: number): void {
    if (dt === 0 && this.until === 0) {
      for (let ago = SUPPOSED.seconds; ago > 0; ago -= SUPPOSED.step) this.step(waves, poses, SUPPOSED.step, ago);
    }
    this.step(waves, poses, dt, 0);
  }

  private step(waves: readonly Wave[], poses: readonly AnglerPose[], dt: number, ago: number): void {
    this.from = this.until;
    this.until += dt;
    this.pieces.age(dt);
    if (this.boils.length > poses.length) this.boils.length = poses.length;
    for (let i = 0; i < poses.length; i++) {
      const pose = poses[i];
      const boil = (this.boils[i] ??= { centre: vec3(), radius: 0, progress: 0, standing: 0 });
      boil.standing = moveToward(boil.standing, 0, dt / BOIL.falling);
      if (!pose.fish || !pose.move || isLiftedOut(pose.fish, pose.move, waves)) continue;
      const drawn = asDrawn(pose.fish, pose, waves);
      swell.value = swellLevel(waves, drawn.position);
      findCourse(pose, drawn);
      if (aimAtCut(pose)) this.pour(CUT_SPOUTS);
      aimAtFish(pose, pose.fish, drawn);
      if (ago === 0) this.showEvents(pose);
      this.showMove(pose, drawn, boil, ago);
    }
  }

  private showEvents({ events, move }: AnglerPose): void {
    for (let i = 0; i < events.count; i++) {
      const { kind } = events.items[i];
      const spouts = EVENT_SPOUTS[kind];
      // A fish that only breaks out of a wave splashes too, and must not be taken for one that has leapt.
      if (!spouts || (kind === 'splash' && move !== 'jump')) continue;
      this.pieces.burst(spouts, source);
    }
  }

  private showMove(pose: AnglerPose, drawn: FishPose, boil: Boil, ago: number): void {
    const move = pose.move!;
    const progress = pose.moveProgress - ago / SUPPOSED.seconds;
    if (progress < 0 && (move === 'gather' || isThrash(move))) return;
    addScaled(source.position, source.position, heading, -ago * pose.lureSpeed);
    switch (move) {
      case 'gather':
        source.size *= lerp(BOIL.first, 1, progress);
        copy(boil.centre, source.position);
        boil.radius = source.size;
        boil.progress = progress;
        boil.standing = smoothstep(0, BOIL.rising, progress);
        break;
      case 'shake':
        scale(source.direction, cross(source.direction, away, UP), Math.sign(swingAt(progress)));
        break;
      case 'jump':
        source.position.y = middleOf(before, drawn).y - swell.value;
        if (source.position.y < 0) return;
        break;
      case 'rush':
        scale(source.direction, away, -1);
        source.size *= vigourOf(pose, drawn);
        break;
      case 'run':
      case 'cover':
        source.size *= vigourOf(pose, drawn);
        break;
      default:
    }
    this.pour(MOVE_SPOUTS[move]);
  }

  /** Adds what falls due in this step, which is as much at any frame rate. */
  private pour(spouts: readonly Spout[]): void {
    for (let i = 0; i < spouts.length; i++) {
      const spout = spouts[i];
      const due = Math.floor(this.until * spout.count) - Math.floor(this.from * spout.count);
      for (let n = 0; n < due; n++) this.pieces.add(spout, source);
    }
  }
}

function isLiftedOut({ position, length }: FishPose, move: Move, waves: readonly Wave[]): boolean {
  return (
    move !== 'jump' && position.y > swellLevel(waves, position) + (shallowsUnder(waves) ? 0 : waveReach(waves)) + length
  );
}

/** Takes the fish as it is drawn. Sets `heading`, and `away` along the angler's line of sight. */
function findCourse({ head }: AnglerPose, drawn: FishPose): void {
  copy(source.direction, stride(heading, ZERO, drawn.yaw, 1));
  subtract(away, drawn.position, head.position).y = 0;
  normalize(away, away);
}

function aimAtFish({ head, move }: AnglerPose, fish: FishPose, drawn: FishPose): void {
  const range = levelDistance(head.position, fish.position);
  source.size = (SIZE.metres + SIZE.lengths * fish.length) * enlargementAt(range) * shareAt(range);
  middleOf(source.position, drawn).y = 0;
  if (isThrash(move!)) addScaled(source.position, source.position, away, BACKDROP * source.size);
}

/** A wake is at its full size from 2 m/s, just under the surface. Even a slow, deep fish leaves a third of that. */
function vigourOf({ lureSpeed }: AnglerPose, { position }: FishPose): number {
  return lerp(0.45, 1, ramp(0.3, 2, lureSpeed)) * lerp(1, 0.7, ramp(0.3, 3, swell.value - position.y));
}

function shareAt(metres: number): number {
  return lerp(CLOSE_BY.share, 1, ramp(0, CLOSE_BY.metres, metres));
}

/** Says whether the line cuts the water anywhere. */
function aimAtCut({ line, head, pull, lureSpeed }: AnglerPose): boolean {
  if (!findEntry(source.position, line)) return false;
  const range = levelDistance(head.position, source.position);
  const keenness = ramp(0, CUT.newtons, pull) * lerp(0.6, 1, ramp(0, 1.5, lureSpeed));
  source.size = lerp(CUT.slack, CUT.taut, keenness) * enlargementAt(range) * shareAt(range);
  return true;
}

/** Where the line first goes under the water's mean level, which the waves would only make it hop about. */
function findEntry(out: Vec3, { points, count }: LinePose): boolean {
  let node = 0;
  while (node < count && points[3 * node + 1] > 0) node++;
  if (node === 0 || node === count) return false;
  load(before, points, node - 1);
  load(out, points, node);
  mix(out, before, out, before.y / (before.y - out.y));
  return true;
}
