/** Where a fish is held to be looked at, by hands that the player does not move. */
import { poseToWorld, type Pose } from '../math/pose';
import { fromYawPitch, multiply, quat } from '../math/quat';
import { DEGREE, lerp, smoothstep } from '../math/scalar';
import { set } from '../math/vec3';
import type { FishPose } from '../sim/world/fish';
import { SCREEN_FIELD_OF_VIEW } from './screenView';

/** From a screen as narrow as the first aspect ratio to one as wide as the second. */
const ASPECTS = [0.5, 1.25] as const;
/** Its head is raised by this much: on an upright screen it lies up the picture. */
const TILT = [64 * DEGREE, 7 * DEGREE] as const;
/** A fish of less than this many metres fits with less. */
const FULLY_TILTED = 0.55;
/** In shares of the picture from its middle to its edge: how much it may fill, and where its middle is. */
const FILLS = { width: 0.88, height: [0.455, 0.48] } as const;
const MIDDLE = { aside: [0, 0.06], down: [0.265, 0.14] } as const;
/** On an upright screen it lies low, under its card. The angler looks up by this much, or it would be held in the water. */
const LOOKING_UP = 12 * DEGREE;
/** It is no nearer than this, in metres, and that much more for each metre of its length. */
const NEAREST = { metres: 0.25, perLength: 0.36 };
/** Half of the depth of its tail, and what fins add to half the depth of its body, in shares of its length. */
const HALF_TAIL = 0.12;
const FINS = 0.07;

const HALF_HEIGHT = Math.tan(SCREEN_FIELD_OF_VIEW / 2);
const turn = quat();

/** Writes the frame of a fish, about its middle, that is side on to `head` and whole in a picture of that aspect ratio. */
export function showFish(out: Pose, head: Pose, side: number, { length, species }: FishPose, aspect: number): Pose {
  const wideness = smoothstep(...ASPECTS, aspect);
  const tilt = lerp(...TILT, Math.max(wideness, 1 - length / FULLY_TILTED));
  const { back, belly } = species.look.body;
  let halfDepth = 0;
  for (let i = 0; i < back.length; i++) halfDepth = Math.max(halfDepth, FINS + (back[i] - belly[i]) / 200);

  const cos = Math.cos(tilt);
  const sin = Math.sin(tilt);
  const halfWidth = length * Math.max(cos / 2 + HALF_TAIL * sin, halfDepth * sin);
  const halfHeight = length * Math.max(sin / 2 + HALF_TAIL * cos, halfDepth * cos);
  const ahead = Math.max(
    NEAREST.metres + NEAREST.perLength * length,
    halfWidth / (FILLS.width * HALF_HEIGHT * aspect),
    halfHeight / (lerp(...FILLS.height, wideness) * HALF_HEIGHT),
  );
  const down = lerp(...MIDDLE.down, wideness);
  const edge = ahead * HALF_HEIGHT;
  set(out.position, -side * lerp(...MIDDLE.aside, wideness) * edge * aspect, -down * edge, -ahead);
  fromYawPitch(out.rotation, 0, -Math.atan(down * HALF_HEIGHT));
  multiply(out.rotation, out.rotation, fromYawPitch(turn, (side * Math.PI) / 2, tilt));
  return poseToWorld(out, head, out);
}

/** Radians by which the head is raised while a fish is shown in a picture of that aspect ratio. */
export function gazeOverFish(aspect: number): number {
  return LOOKING_UP * (1 - smoothstep(...ASPECTS, aspect));
}
