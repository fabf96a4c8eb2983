/** Turns what free fish do into what stands up from the water, where a flat ring would be too thin to see. */
import { clamp, lerp, ramp } from '../../../../math/scalar';
import { copy, levelDistance, stride, vec3, yawTo, ZERO, type Vec3 } from '../../../../math/vec3';
import type { AnglerPose } from '../../../../sim/angler/pose';
import { happened, type EventList, type GameEvent } from '../../../../sim/events';
import type { Wildlife } from '../../../../sim/wildlife/wildlife';
import type { Frame } from '../../../view';
import { CRUMBS, FEEDING_SPOUTS, PLUNGE } from './designs';
import { enlargementAt } from './farFish';
import type { Pieces, Source, Spout } from './pieces';

/** A sign's size is so many metres, and so many more for the cube root of each kilogram of the fish. */
const SIZE = { metres: 0.6, perCubeRoot: 0.25, most: 1.15 };
/** Signs are this share of their size at the feet, where the water's own rings show, and whole from so many metres. */
const CLOSE_BY = { share: 0.3, metres: 26 };
/** Metres beyond which nothing is shown. */
const FURTHEST = 60;
/** With this many pieces up, even the nearest everyday sign is left to the water's own ring. */
const CROWD = 80;
/** A boil is meant to be a crowd, and goes on to this many. */
const BOIL_CROWD = 170;
/** What turns this deep, in metres, moves the surface by only this share. */
const DEEP = { metres: 4, share: 0.5 };
/** A splash of less than this, in kg·m/s, is left to the water's own spray. A leap falls back at about this many m/s. */
const LEAST_SPLASH = 8;
const FALLING_SPEED = 4;
/** Radians a metre: which way a sign goes is as good as chance. */
const SCRAMBLE = 1000;
/** Seconds: a frozen scene shows its signs this long after. */
const FROZEN_AGE = 0.55;

const source: Source = { position: vec3(), direction: vec3(), size: 0 };

export function showFeeding(
  pieces: Pieces,
  events: EventList,
  poses: readonly AnglerPose[],
  frame: Pick<Frame, 'dt' | 'eye'>,
): void {
  for (let i = 0; i < events.count; i++) {
    const event = events.items[i];
    if (frame.dt === 0 || hasRoomFor(pieces, event, poses[0], frame.eye)) showEvent(pieces, event, frame.eye);
  }
  for (let i = 0; i < poses.length; i++) {
    if (happened(poses[i].events, 'stolen')) show(pieces, CRUMBS, poses[i].lure, SIZE.metres, frame.eye);
  }
  if (frame.dt === 0 && events.count > 0) pieces.age(FROZEN_AGE);
}

/** Where fish feed thickly, only two or three signs stand at once, the nearer first; and none vies with the player's fight. */
function hasRoomFor({ count }: Pieces, { kind, position }: GameEvent, player: AnglerPose, eye: Vec3): boolean {
  if (kind === 'boil') return player.phase !== 'fighting' && count <= BOIL_CROWD;
  if (kind !== 'rise' && kind !== 'bubbles' && kind !== 'fry') return true;
  return player.phase !== 'fighting' && count <= CROWD * ramp(FURTHEST, 0, levelDistance(eye, position));
}

export function showPlunges(pieces: Pieces, { deeds, doers, deedCount }: Wildlife, eye: Vec3): void {
  for (let i = 0; i < deedCount; i++)
    if (deeds[i] === 'splash') show(pieces, PLUNGE, doers[i].position, SIZE.metres, eye);
}

function showEvent(pieces: Pieces, { kind, position, strength }: GameEvent, eye: Vec3): void {
  const spouts = FEEDING_SPOUTS[kind];
  if (!spouts || (kind === 'splash' && strength < LEAST_SPLASH)) return;
  const mass = kind === 'splash' ? strength / FALLING_SPEED : strength;
  const size = clamp(SIZE.metres + SIZE.perCubeRoot * Math.cbrt(mass), 0, SIZE.most);
  show(pieces, spouts, position, size * lerp(1, DEEP.share, ramp(0, DEEP.metres, -position.y)), eye);
}

function show(pieces: Pieces, spouts: readonly Spout[], at: Vec3, size: number, eye: Vec3): void {
  const range = levelDistance(eye, at);
  if (range > FURTHEST) return;
  copy(source.position, at).y = 0;
  // Across the line of sight, along which no motion would show.
  stride(source.direction, ZERO, yawTo(eye, at) + Math.PI / 2, Math.sin(SCRAMBLE * at.x) < 0 ? -1 : 1);
  source.size = size * enlargementAt(range) * lerp(CLOSE_BY.share, 1, ramp(0, CLOSE_BY.metres, range));
  pieces.burst(spouts, source);
}
