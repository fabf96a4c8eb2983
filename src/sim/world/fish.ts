import type { Giant } from '../../content/places/giant';
import { standardMass, type Species } from '../../content/species/species';
import { TAU, wrap } from '../../math/scalar';
import { addScaled, copy, set, vec3, type Vec3 } from '../../math/vec3';
import { gaitOf } from './gaits';

/** What a fish is doing. While it is 'caught', the fight and then the landing move it. */
export type FishMode = 'cruising' | 'rising' | 'leaping' | 'following' | 'nibbling' | 'fleeing' | 'caught';

/** All that is needed to draw a fish. */
export interface FishPose {
  species: Species;
  /** Nose to tail, in metres. */
  length: number;
  /** Of its mouth; the body trails behind. */
  position: Vec3;
  /** It faces this far to the left of −Z, and this far above the horizon, in radians. */
  yaw: number;
  pitch: number;
  /** Radians about its own length: a spent fish lies over on its side, and a flat one swims so. */
  roll: number;
  /** Where the tail is in its beat, from 0 to 2π. */
  tailPhase: number;
  /** How hard the tail beats, from 0 to 1. */
  effort: number;
  /** The body's curve in a turn, from −1 (to its right) to 1 (to its left). */
  curl: number;
}

export interface Fish extends FishPose {
  /** No other fish of its water has it, or ever had. */
  id: number;
  /** If it is one, `species` is that giant's own kind. */
  giant: Giant | null;
  /** Kilograms. */
  mass: number;
  /** Over the ground, and that of the current where it is, in m/s. */
  velocity: Vec3;
  flow: Vec3;
  /** How fast a free fish's yaw is changing, in rad/s. */
  turning: number;
  mode: FishMode;
  /** Seconds until the mode next calls for a decision. */
  timer: number;
  /** The middle of the water that it keeps to. */
  home: Vec3;
  /** Where it is swimming to, and how fast, in m/s. */
  goal: Vec3;
  pace: number;
  /** The number of the fish that it shoals with, or −1, and its place beside that one. */
  leader: number;
  station: Vec3;
  /** Seconds for which it will take no notice of a bait. */
  wary: number;
  /** How many more times it will turn away from a bait that it would otherwise have taken. */
  doubts: number;
  /** Seconds for which it will go on watching the surface, having risen. */
  lookingUp: number;
  /** Seconds for which it will go on driving bait to the top with its shoal. */
  boiling: number;
  /** While it follows or nibbles, the id of the angler whose bait that is. */
  temptedBy: number;
  nibblesLeft: number;
  /** It has been let go, and is not yet back under deep enough water. On the ground, it hops in so many seconds. */
  outOfWater: boolean;
  lyingSeconds: number;
  /** It is near, busy or among the waves, so it moves at every tick and not only when it decides. */
  watched: boolean;
  /** It lives too far from the spot in use to be seen or cast to, and stays as it is until someone comes. */
  dormant: boolean;
}

export function createFish(species: Species, length: number): Fish {
  return {
    species,
    length,
    id: 0,
    giant: null,
    mass: standardMass(species, length),
    position: vec3(),
    velocity: vec3(),
    flow: vec3(),
    yaw: 0,
    pitch: 0,
    turning: 0,
    roll: gaitOf(species).roll,
    tailPhase: 0,
    effort: 0.2,
    curl: 0,
    mode: 'cruising',
    timer: 0,
    home: vec3(),
    goal: vec3(),
    pace: 0,
    leader: -1,
    station: vec3(),
    wary: 0,
    doubts: 0,
    lookingUp: 0,
    boiling: 0,
    temptedBy: 0,
    nibblesLeft: 0,
    outOfWater: false,
    lyingSeconds: 0,
    watched: false,
    dormant: false,
  };
}

/** It has a hook in its mouth, or has been landed. */
export function isCaught({ mode }: Fish): boolean {
  return mode === 'caught';
}

export function headingOf(out: Vec3, { yaw, pitch }: FishPose): Vec3 {
  const level = Math.cos(pitch);
  return set(out, -Math.sin(yaw) * level, Math.sin(pitch), -Math.cos(yaw) * level);
}

export function middleOf(out: Vec3, fish: FishPose): Vec3 {
  return addScaled(out, fish.position, headingOf(out, fish), -fish.length / 2);
}

export function copyFishPose(out: FishPose, from: FishPose): FishPose {
  out.species = from.species;
  out.length = from.length;
  copy(out.position, from.position);
  out.yaw = from.yaw;
  out.pitch = from.pitch;
  out.roll = from.roll;
  out.tailPhase = from.tailPhase;
  out.effort = from.effort;
  out.curl = from.curl;
  return out;
}

/** The length, in metres, for which a species' burst speed is given. */
const BURST_LENGTH = 0.3;

/** m/s. A big fish is faster than a small one, but slower for its length. */
export function topSpeed(fish: Fish): number {
  return fish.species.burstSpeed * BURST_LENGTH * (fish.length / BURST_LENGTH) ** 0.45;
}

/** A small fish, or one that works hard, beats its tail faster. */
export function beatTail(fish: Fish, dt: number): void {
  const hertz = (gaitOf(fish.species).beat * (0.6 + 3.4 * fish.effort)) / Math.sqrt(fish.length);
  fish.tailPhase = wrap(fish.tailPhase + TAU * hertz * dt, TAU);
}
