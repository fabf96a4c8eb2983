import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { PerfCounter } from '@babylonjs/core/Misc/perfCounter';
import { Scene } from '@babylonjs/core/scene';
import { createPointing } from '../input/pointing';
import { ScreenDevice } from '../input/screenDevice';
import { SCREEN_FIELD_OF_VIEW } from '../input/screenView';
import { boxedOnce } from '../math/boxing';
import { vec3 } from '../math/vec3';
import { Journal } from '../progress/journal';
import { Recorder } from '../save/recording/recorder';
import { startBuildingThread } from '../view/building/buildingThread';
import { createStage } from '../view/stage';
import type { App, Start } from './app';
import { createCompany } from './company';
import { Pace } from './pace';

const NO_WEBGL2 =
  'This browser did not provide WebGL2, which draws the lake. Switch on hardware acceleration in its settings, ' +
  'or use a current Chrome, Edge, Firefox or Safari.';

/** Devices read their own input. Babylon would ask for the gamepads, which throws where a host page forbids them. */
class SceneWithoutInput extends Scene {
  override attachControl(): void {}
}

export function createApp(canvas: HTMLCanvasElement, { others, ...start }: Start): App {
  // Nothing reads Babylon's counters, each of which asks for the time in every frame.
  PerfCounter.Enabled = false;
  const engine = createEngine(canvas);
  const scene = new SceneWithoutInput(engine);
  const stage = createStage(scene, startBuildingThread());
  const screen = new ScreenDevice(canvas);

  const camera = new FreeCamera('screen', Vector3.Zero(), scene);
  camera.rotationQuaternion = Quaternion.Identity();
  camera.fov = SCREEN_FIELD_OF_VIEW;
  camera.minZ = 0.05;
  camera.maxZ = 4000;

  const frame = boxedOnce({
    dt: 0,
    elapsed: 0,
    eye: vec3(),
    pixelAngle: 0.001,
    inVr: false,
    onlooking: start.onlooker !== undefined,
    playing: false,
    paused: false,
    fade: 0,
    detail: 1,
  });

  return {
    canvas,
    engine,
    stage,
    camera,
    ...start,
    journal: new Journal(),
    company: createCompany(others),
    recorder: new Recorder(),
    frame,
    pace: new Pace(scene, frame),
    pointing: createPointing(),
    screen,
    device: screen,
    parts: [],
  };
}

function createEngine(canvas: HTMLCanvasElement): Engine {
  let engine: Engine;
  try {
    engine = new Engine(canvas, true, { xrCompatible: true, stencil: false, alpha: false }, true);
  } catch (cause) {
    throw new Error(NO_WEBGL2, { cause });
  }
  if (engine.webGLVersion < 2) throw new Error(NO_WEBGL2);
  return engine;
}
