import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { Scene } from '@babylonjs/core/scene';
import type { Stand } from '../content/places/spot';
import type { Vec3 } from '../math/vec3';
import type { AnglerPose } from '../sim/angler/pose';
import type { Wildlife } from '../sim/wildlife/wildlife';
import type { World } from '../sim/world/world';
import type { Atmosphere } from './atmosphere';
import type { Build } from './building/jobs';

/** What every view is built on. */
export interface Stage {
  scene: Scene;
  atmosphere: Atmosphere;
  /** The place's view keeps and steps them. The water and the sound follow what they do. */
  wildlife: Wildlife;
  build: Build;
  /** Resolves after a frame has had its chance. Long work on this thread waits for it between its steps. */
  breathe: () => Promise<void>;
  renderer: {
    /** What the last frame cost. */
    readonly draws: number;
    drawWorld(camera: Camera): void;
  };
}

/** What a view needs to know of the frame beyond the state of play. */
export interface Frame {
  /** Seconds of play since the last frame: 0 while paused or frozen. */
  dt: number;
  /** Seconds since the last frame, paused or not, for panels. 0 in a frozen view, and when no further frame may come. */
  elapsed: number;
  /** The camera, or the point between the eyes. */
  eye: Vec3;
  /** The angle that one pixel covers, in radians. */
  pixelAngle: number;
  inVr: boolean;
  /** The eye is not the player's own, so the player is drawn whole. */
  onlooking?: boolean;
  /** The start screen has been left. */
  playing: boolean;
  paused: boolean;
  /** From 0 (clear) to 1 (dark), on the way between spots. */
  fade: number;
  /** From 1 (everything) down to 0, when frames run late. */
  detail: number;
}

/** Draws some part of a world. It reads the state and this frame's events, and changes neither. */
export interface View {
  /** The first pose is the player's. */
  update(world: World, poses: readonly AnglerPose[], frame: Frame): void;
  /** Builds again what it built for the last stand. It is not updated until this has resolved. */
  settleAt?(stand: Stand): Promise<void>;
  /** Frees every mesh, texture and buffer that it made. */
  dispose(): void;
}

/** Several views as one, which updates them in order. */
export function together(views: readonly View[]): Required<View> {
  return {
    update(world, poses, frame) {
      for (let i = 0; i < views.length; i++) views[i].update(world, poses, frame);
    },
    async settleAt(stand) {
      for (const view of views) await view.settleAt?.(stand);
    },
    dispose() {
      for (const view of views) view.dispose();
    },
  };
}

/**
 * Values of a mesh's `alphaIndex`, by which meshes are drawn, and those that tie in the order in which they were made.
 * What is opaque goes from near to far, so that each hides as much as it can of the next; what blends comes after.
 */
export const DRAW_ORDER = {
  held: 1,
  fish: 2,
  land: 3,
  clouds: 4,
  sky: 5,
  water: 6,
  onWater: 7,
  air: 8,
  panels: 9,
  fade: 10,
} as const;
