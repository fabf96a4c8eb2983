import { forwardOf, toLocal, toWorld, type Pose } from '../../math/pose';
import { copyQuat, fromYawPitch } from '../../math/quat';
import { clamp, DEGREE, wrapAngle } from '../../math/scalar';
import { addScaled, copy, distance, pitchTo, set, vec3, yawTo, ZERO, type Vec3 } from '../../math/vec3';
import { texels, type Dock, type Panel } from './panel';
import { VR_DEGREES_PER_POINT } from './theme';

/** A flat screen, in the canvas's own pixels. */
export interface Screen {
  width: number;
  height: number;
  /** Canvas pixels to a CSS pixel. */
  pixelRatio: number;
  /** The angle that a pixel at its middle covers, in radians. */
  pixelAngle: number;
  /** The stretch that docked panels may use, from the left edge: an open menu takes its side. */
  freeLeft: number;
  freeRight: number;
}

/** From −1 (left, bottom) to 1 (right, top). */
const SIDES: Record<Dock, { x: number; y: number }> = {
  topLeft: { x: -1, y: 1 },
  top: { x: 0, y: 1 },
  topRight: { x: 1, y: 1 },
  left: { x: -1, y: 0 },
  centre: { x: 0, y: 0 },
  right: { x: 1, y: 0 },
  bottomLeft: { x: -1, y: -1 },
  bottom: { x: 0, y: -1 },
  bottomRight: { x: 1, y: -1 },
};

/** In CSS pixels. */
const SCREEN_MARGIN = 12;
/** In CSS pixels. Panels grow with a window that is more than roomy, and shrink, so far, with one that is less than snug. */
const ROOMY_WINDOW = { width: 1500, height: 850 };
const SNUG_WINDOW = { width: 860, height: 540 };
const LEAST_SCALE = 0.72;
/** Metres from a screen's camera: nearer than anything else that can be pointed at. */
const SCREEN_DEPTH = 0.2;

/** Metres from the head: beyond the hands, and easy to focus on. */
const VR_DISTANCE = 1.3;
const VR_RADIANS_PER_POINT = VR_DEGREES_PER_POINT * DEGREE;
/** Texels to a point: 25 to the degree, about as many as a Quest 3 has pixels. */
const VR_DENSITY = 25 * VR_DEGREES_PER_POINT;
/** From straight ahead to a docked panel's middle. The eyes rest below the horizon. */
const VR_DOCK = { aside: 22 * DEGREE, level: -6 * DEGREE, rise: 21 * DEGREE };
/** A panel that the player has turned this far from, or moved this many metres from, is set down afresh. */
const LEFT_BEHIND = { angle: 100 * DEGREE, distance: 2.5 };

const scratch = vec3();

/** Lays a panel over a screen, texel on pixel, and returns the width that it takes with its margin. */
export function placeOnScreen(panel: Panel, head: Pose, screen: Screen, scale: number): number {
  const margin = SCREEN_MARGIN * screen.pixelRatio;
  const free = screen.freeRight - screen.freeLeft;
  const natural = scale * naturalDensity(screen);
  const density = Math.min(natural, (free - 2 * margin) / panel.width, (screen.height - 2 * margin) / panel.height);
  const inFront = !panel.pin || toLocal(scratch, head, panel.pin).z < 0;
  if (density <= 0 || !inFront) {
    panel.withdraw();
    return 0;
  }

  // Its bottom left corner, from the screen's.
  const width = texels(panel.width, density);
  const height = texels(panel.height, density);
  const side = SIDES[panel.dock];
  let left = screen.freeLeft + margin + ((free - 2 * margin - width) * (1 + side.x)) / 2;
  let bottom = margin + ((screen.height - 2 * margin - height) * (1 + side.y)) / 2;
  if (panel.pin) {
    const pixelsPerMetre = 1 / (screen.pixelAngle * -scratch.z);
    left = clamp((screen.width - width) / 2 + scratch.x * pixelsPerMetre, 0, screen.width - width);
    bottom = clamp(screen.height / 2 + scratch.y * pixelsPerMetre, 0, screen.height - height);
  }

  const metresPerPixel = SCREEN_DEPTH * screen.pixelAngle;
  const x = Math.round(left) + (width - screen.width) / 2;
  const y = Math.round(bottom) + (height - screen.height) / 2;
  toWorld(panel.pose.position, head, set(scratch, x * metresPerPixel, y * metresPerPixel, -SCREEN_DEPTH));
  copyQuat(panel.pose.rotation, head.rotation);
  panel.setDown = null;
  panel.present(density, density * metresPerPixel, true);
  return width + margin;
}

/** Canvas pixels to a point, for a panel that has the room. */
function naturalDensity({ width, height, pixelRatio }: Screen): number {
  const roomy = Math.min(width / ROOMY_WINDOW.width, height / ROOMY_WINDOW.height);
  const snug = Math.min(width / SNUG_WINDOW.width, height / SNUG_WINDOW.height);
  return Math.max(roomy, clamp(snug, LEAST_SCALE * pixelRatio, pixelRatio));
}

export function placeInVr(panel: Panel, head: Pose, scale: number): void {
  if (panel.pin) {
    standOn(panel, panel.pin, head.position, scale);
    return;
  }
  const facing = yawTo(ZERO, forwardOf(scratch, head));
  const { position, rotation } = panel.pose;
  const leftBehind =
    distance(position, head.position) > LEFT_BEHIND.distance ||
    Math.abs(wrapAngle(yawTo(head.position, position) - facing)) > LEFT_BEHIND.angle;
  if (panel.setDown !== panel.dock || leftBehind) {
    const side = SIDES[panel.dock];
    fromYawPitch(rotation, facing - scale * side.x * VR_DOCK.aside, VR_DOCK.level + scale * side.y * VR_DOCK.rise);
    addScaled(position, head.position, forwardOf(scratch, panel.pose), VR_DISTANCE);
    panel.setDown = panel.dock;
  }
  panel.present(VR_DENSITY, scale * VR_DISTANCE * VR_RADIANS_PER_POINT, false);
}

function standOn(panel: Panel, pin: Vec3, eye: Vec3, scale: number): void {
  const metresPerPoint = scale * distance(pin, eye) * VR_RADIANS_PER_POINT;
  const { pose } = panel;
  fromYawPitch(pose.rotation, yawTo(eye, pin), pitchTo(eye, pin));
  copy(pose.position, pin);
  copy(pose.position, toWorld(scratch, pose, set(scratch, 0, (panel.height / 2) * metresPerPoint, 0)));
  panel.setDown = null;
  panel.present(VR_DENSITY, metresPerPoint, true);
}
