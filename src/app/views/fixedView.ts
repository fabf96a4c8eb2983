import { fromYawPitch } from '../../math/quat';
import { copy, levelDistance, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import type { Game } from '../../sim/state';

/** A frozen, repeatable scene for `?view=`. */
export interface FixedView {
  params?: Partial<Params>;
  /** Plays or arranges the new game into the moment that is shown. The camera is the input record's head. */
  arrange(game: Game): void;
}

export function lookFrom(game: Game, eye: Vec3, target: Vec3): void {
  const { head } = game.input;
  copy(head.position, eye);
  const yaw = Math.atan2(eye.x - target.x, eye.z - target.z);
  fromYawPitch(head.rotation, yaw, Math.atan2(target.y - eye.y, levelDistance(eye, target)));
}
