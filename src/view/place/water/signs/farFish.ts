/** At the end of a cast a hooked fish would be a speck, or hidden by the water's mirror. So it is drawn larger than life. */
import { isFlat } from '../../../../content/species/look';
import { lerp, ramp, smoothstep, square, TAU, wrapAngle } from '../../../../math/scalar';
import { addScaled, levelDistance, vec3, yawTo, type Vec3 } from '../../../../math/vec3';
import type { AnglerPose } from '../../../../sim/angler/pose';
import { surfaceOver, swellLevel, type Wave } from '../../../../sim/water/waves';
import { copyFishPose, createFish, headingOf, middleOf, type FishPose } from '../../../../sim/world/fish';
import { heelOf } from '../../../../sim/world/gaits';

/** Metres from its angler: within the first it is drawn just as it is, and beyond the second it shows itself in full. */
const TRUE_WITHIN = 5;
const SHOWN_BEYOND = 13;
/** Far off, size grows as this power of distance, in these many metres: under 1, so that a far fish still looks far. */
const GROWTH = 0.9;
const GROWTH_METRES = 13;
/** It grows as if it were so many metres and so many of its lengths long, so that a small fish is enlarged more. */
const BULK = { metres: 0.25, lengths: 0.85 };
/** A leap's height grows this many times as fast as the fish, which so clears its own splash. */
const LEAP_GROWTH = 1.7;
/** A leaping fish starts to show from this many metres down. */
const BREAKING_DEPTH = 0.4;
/** It takes this share of a move to come up, and as much to go down again. */
const SURFACING = 0.12;
/** Its mouth is this many of its lengths above the water: inside the boil, in a shake, and lying over. */
const HEIGHT = { boil: 0.17, shake: 0.68, spent: 0.06 };
/** Radians that it rears in a shake, and that it throws its head to each side, so many times. */
const REARING = 1.05;
const SWING = 0.35;
const SWINGS = 2.5;
/** End on it would not show, so the part of its heading that is across the line of sight counts this many times. */
const SIDEWAYS = { underWater: 3, inSight: 14 };
/** From this heel on it lies on the surface, at a roll and a bearing that show its pale belly, or a flat fish's back. In radians. */
const LYING = { from: 0.73, roll: 1.5, flatRoll: -2, bearing: -2 };

/** How many times life size a fish, and what it does to the water, is drawn at so many metres from its angler. */
export function enlargementAt(metres: number): number {
  return (1 + square(Math.max(0, metres - TRUE_WITHIN) / GROWTH_METRES)) ** (GROWTH / 2);
}

/** To which side a shaking fish has thrown its head, from −1 to 1. */
export function swingAt(progress: number): number {
  return Math.sin(TAU * SWINGS * progress);
}

/** Of the fish that is being drawn: how far off it is, from 0 to 1; the yaw that it is seen along; and the water's height there. */
const site = { far: 0, sight: 0, surface: 0 };
let drawn: FishPose | undefined;

/** An angler's fish as it is drawn. The next call overwrites the result. */
export function asDrawn(fish: FishPose, pose: AnglerPose, waves: readonly Wave[]): FishPose {
  const range = levelDistance(pose.head.position, fish.position);
  if (!pose.move || range <= TRUE_WITHIN) return fish;
  site.far = smoothstep(TRUE_WITHIN, SHOWN_BEYOND, range);
  site.sight = yawTo(pose.head.position, fish.position);
  site.surface = surfaceOver(waves, fish.position).height;

  drawn = copyFishPose(drawn ?? createFish(fish.species, fish.length), fish);
  const scale = enlargementAt(range);
  drawn.length += (scale - 1) * (BULK.metres + BULK.lengths * fish.length);
  drawn.position.y += LEAP_GROWTH * (scale - 1) * Math.max(0, fish.position.y - site.surface);
  turnSideOn(drawn, pose);
  layOnSurface(drawn, pose);
  bringUp(drawn, pose);
  return drawn;
}

const middle = vec3();
const heading = vec3();

/** A free fish in a leap as it is drawn. It grows about its middle as it comes out. The next call overwrites the result. */
export function asDrawnLeaping(fish: FishPose, eye: Vec3, waves: readonly Wave[]): FishPose {
  const range = levelDistance(eye, fish.position);
  const height = middleOf(middle, fish).y - swellLevel(waves, middle);
  const out = smoothstep(-fish.length / 2, 0, height);
  const growth = out * (enlargementAt(range) - 1);
  drawn = copyFishPose(drawn ?? createFish(fish.species, fish.length), fish);
  drawn.length *= 1 + LEAP_GROWTH * growth;
  middle.y += growth * Math.max(0, height);

  const far = out * smoothstep(TRUE_WITHIN, SHOWN_BEYOND, range);
  drawn.yaw = stressed(fish.yaw, yawTo(eye, middle), lerp(1, SIDEWAYS.inSight, square(far)));
  // Its marks are on its flank.
  drawn.roll *= 1 - far;
  addScaled(drawn.position, middle, headingOf(heading, drawn), drawn.length / 2);
  return drawn;
}

/** A yaw whose part across the line of sight counts so many times. */
function stressed(yaw: number, sight: number, times: number): number {
  return sight + Math.atan2(times * Math.sin(yaw - sight), Math.cos(yaw - sight));
}

/** From 0 to 1 and back, through a gathering or a shake. */
function emergence({ move, moveProgress }: AnglerPose): number {
  if (move !== 'gather' && move !== 'shake') return 0;
  return smoothstep(0, SURFACING, Math.min(moveProgress, 1 - moveProgress));
}

function turnSideOn(fish: FishPose, pose: AnglerPose): void {
  const inSight = pose.move === 'jump' ? ramp(-BREAKING_DEPTH, 0, fish.position.y - site.surface) : emergence(pose);
  const stress = lerp(1, lerp(SIDEWAYS.underWater, SIDEWAYS.inSight, inSight), square(site.far));
  fish.yaw = stressed(fish.yaw, site.sight, stress);
}

function layOnSurface(fish: FishPose, { move }: AnglerPose): void {
  const share = move === 'shake' ? 0 : site.far * ramp(0, LYING.from, heelOf(fish));
  raise(fish, HEIGHT.spent, share);
  fish.yaw += share * wrapAngle(site.sight + LYING.bearing - fish.yaw);
  fish.pitch *= 1 - share;
  // Rolled the other way, as when it gathers itself, it would show only its edge to an eye so low.
  const swimming = fish.roll < 0 || move === 'shake' ? fish.roll * (1 - site.far) : fish.roll;
  fish.roll = lerp(swimming, isFlat(fish.species.look) ? LYING.flatRoll : LYING.roll, share);
}

/** It is never lowered, since it may be hanging from the line or lying on a bank. */
function raise({ position, length }: FishPose, lengths: number, share: number): void {
  position.y += share * Math.max(0, site.surface + lengths * length - position.y);
}

function bringUp(fish: FishPose, pose: AnglerPose): void {
  const share = site.far * emergence(pose);
  const shakes = pose.move === 'shake';
  const swing = shakes ? swingAt(pose.moveProgress) : 0;
  raise(fish, shakes ? HEIGHT.shake : HEIGHT.boil, share);
  fish.pitch = lerp(fish.pitch, shakes ? REARING + SWING * swing : 0, share);
  fish.curl = lerp(fish.curl, swing, share);
}
