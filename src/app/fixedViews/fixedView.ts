import { nearSpot } from '../../content/places/spot';
import { findById } from '../../content/ids';
import type { Species } from '../../content/species/species';
import type { Pose } from '../../math/pose';
import { fromYawPitch } from '../../math/quat';
import { copy, pitchTo, yawTo, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import type { AnglerPose } from '../../sim/angler/pose';
import type { Game } from '../../sim/game';

/** A frozen, repeatable scene for `?view=`. */
export interface FixedView {
  params?: Partial<Params>;
  /** Plays or arranges the new game into the moment that is shown. The camera is the input record's head. */
  arrange(game: Game): void;
  /** Where the camera is instead, if the head is to be seen. */
  onlooker?(game: Game): Pose;
  /** How the game's other anglers are drawn. */
  others?(game: Game): AnglerPose[];
}

/** That species if it lives in the place in use, or else the one there whose good fish are nearest to this length. */
export function localKind({ world: { place } }: Game, id: string, length: number): Species {
  const gap = ({ lengths }: Species): number => Math.abs(lengths.good - length);
  return findById(place.species, id) ?? place.species.toSorted((a, b) => gap(a) - gap(b))[0];
}

export function lookFrom(game: Game, eye: Vec3, target: Vec3): void {
  aim(game.player.input.head, eye, target);
}

export function aim(camera: Pose, eye: Vec3, target: Vec3): Pose {
  copy(camera.position, eye);
  fromYawPitch(camera.rotation, yawTo(eye, target), pitchTo(eye, target));
  return camera;
}

/** So many metres straight out from the stand or, where the water is not that wide, as far as leaves room for a big fish. */
export function openRange({ world: { place, stand } }: Game, wanted: number): number {
  let range = wanted;
  while (range > 5 && place.ground(nearSpot(stand, 0, 0, 1.3 * range)) > -0.7) range--;
  return range;
}
