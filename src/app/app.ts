import type { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Device } from '../input/device';
import type { Pointing } from '../input/pointing';
import type { ScreenDevice } from '../input/screenDevice';
import type { Pose } from '../math/pose';
import type { Journal } from '../progress/journal';
import type { Recorder } from '../save/recording/recorder';
import type { WaterKeeper } from '../save/waterKeeper';
import type { AnglerPose } from '../sim/angler/pose';
import type { Game } from '../sim/game';
import type { Frame, Stage } from '../view/view';
import type { Company } from './company';
import type { Pace } from './pace';

/** Follows the game for the eye, the ear, the hand or the journal. It reads the state and the frame's events. */
export interface AppPart {
  update(game: Game, frame: Frame): void;
}

/** What the page's address asks for. `others` are the friends of a fixed view. */
export type Start = Pick<App, 'game' | 'water' | 'fixedView' | 'onlooker'> & { others?: AnglerPose[] };

/** The running program: what start-up builds and the frame loop drives. */
export interface App {
  canvas: HTMLCanvasElement;
  engine: Engine;
  stage: Stage;
  /** The camera of a flat screen. It follows the input record's head. */
  camera: FreeCamera;
  game: Game;
  journal: Journal;
  company: Company;
  /** Null where the fish are not kept between visits. */
  water: WaterKeeper | null;
  recorder: Recorder;
  frame: Frame;
  pace: Pace;
  pointing: Pointing;
  screen: ScreenDevice;
  /** The screen's device, or the headset's while in VR. */
  device: Device;
  /** Another place is being fetched or built, and play waits for it. */
  isLoading?: boolean;
  /** That is so, or another stand of the same place is being built, for which play does not wait. */
  isDark?: boolean;
  /** Updated in order, once a frame, after the simulation. */
  parts: AppPart[];
  /** The name given by `?view=`: the scene is frozen, and nothing is read from or written to storage. */
  fixedView: string | null;
  /** Where the camera is, in a fixed view that shows the player's figure. */
  onlooker?: Pose;
}
