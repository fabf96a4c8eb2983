import { vec3, type Vec3 } from '../../math/vec3';
import { standardMass } from './species';
import type { SpeciesId } from './speciesNames';

export interface Fish {
  species: SpeciesId;
  /** Nose to tail, in metres. */
  length: number;
  /** Kilograms. */
  mass: number;
  /** Of its mouth; the body trails behind. */
  position: Vec3;
  velocity: Vec3;
  /** It faces this far to the left of −Z, and this far above the horizon, in radians. */
  yaw: number;
  pitch: number;
  /** Radians about its own length: a spent fish lies over on its side. */
  roll: number;
  /** Where the tail is in its beat, from 0 to 2π. */
  tailPhase: number;
  /** How hard the tail beats, from 0 to 1. */
  effort: number;
  /** The body's curve in a turn, from −1 (to its right) to 1 (to its left). */
  curl: number;
}

export function createFish(species: SpeciesId, length: number): Fish {
  return {
    species,
    length,
    mass: standardMass(species, length),
    position: vec3(),
    velocity: vec3(),
    yaw: 0,
    pitch: 0,
    roll: 0,
    tailPhase: 0,
    effort: 0.2,
    curl: 0,
  };
}
