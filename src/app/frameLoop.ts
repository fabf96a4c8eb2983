import { copyPose } from '../math/pose';
import { clamp, lerp } from '../math/scalar';
import { copy } from '../math/vec3';
import { advance } from '../sim/game';
import { copyInputRecord, createInputRecord } from '../sim/inputRecord';
import type { App } from './app';
import { DetailGovernor } from './detailGovernor';

/** Seconds. After a longer stall the game goes on from where it was. */
const LONGEST_FRAME = 0.25;
/** A screen's own rate cannot be asked for, and a faster one need not be kept up with. */
const SCREEN_FRAME_RATE = 55;
/** The game gives up when this many frames have thrown, and forgives one with each good frame. */
const MOST_FAILURES = 10;

/** Returns the function that plays and draws one frame. */
export function createFrameRunner(app: App, hasFocus: () => boolean = () => true): () => void {
  const input = createInputRecord();
  copyInputRecord(input, app.game.input);
  const governor = new DetailGovernor();
  let lastTime = performance.now() / 1000;

  const play = (): void => {
    const { game, frame, device } = app;
    const wasPaused = frame.paused;
    const time = device.headset?.time ?? performance.now() / 1000;
    frame.dt = wasPaused ? 0 : clamp(time - lastTime, 0, LONGEST_FRAME);
    lastTime = time;

    input.jumped = false;
    if (frame.playing) device.read(input, app.pointing, game, frame.dt);
    frame.paused = frame.playing && (device.headset?.playerAway ?? !hasFocus());
    if (frame.paused) {
      frame.dt = 0;
      copyPose(game.input.head, input.head);
      return;
    }
    input.jumped ||= wasPaused;
    advance(game, input, frame.dt);
    governor.count(frame.dt, device.headset?.frameRate ?? SCREEN_FRAME_RATE);
    if (governor.detail !== frame.detail) setDetail(app, governor.detail);
  };

  return () => {
    if (!app.fixedView) play();
    followHead(app);
    updateViews(app);
    app.stage.scene.render();
  };
}

/** Stops play at once, for when no further frame may come: the views get one last turn, to fall silent. */
export function pause(app: App): void {
  if (!app.frame.playing || app.fixedView) return;
  app.frame.paused = true;
  app.frame.dt = 0;
  app.pointing.command = null;
  updateViews(app);
}

/** A dense screen gives up pixels too, down to one for each CSS pixel. */
function setDetail({ frame, engine }: App, detail: number): void {
  frame.detail = detail;
  if (!frame.inVr && devicePixelRatio > 1) engine.setHardwareScalingLevel(1 / lerp(1, devicePixelRatio, detail));
}

function followHead({ game, frame, camera, engine, stage }: App): void {
  const { position, rotation } = game.input.head;
  camera.position.set(position.x, position.y, position.z);
  camera.rotationQuaternion?.set(rotation.x, rotation.y, rotation.z, rotation.w);
  copy(frame.eye, position);
  const { fov } = stage.scene.activeCamera ?? camera;
  frame.pixelAngle = (2 * Math.tan(fov / 2)) / engine.getRenderHeight();
}

/** One view that throws does not keep the frame's events from the others: a catch must still reach the journal. */
function updateViews({ game, frame, stage, views }: App): void {
  let failure: unknown;
  stage.atmosphere.update(game, frame);
  for (const view of views) {
    try {
      view.update(game, frame);
    } catch (error) {
      failure ??= error;
    }
  }
  game.events.count = 0;
  if (failure) throw failure;
}

/** Resolves when the first frame has been drawn. `onFailure` is told why the game stopped, if it ever has to. */
export async function startFrameLoop(app: App, onFailure: (why: string) => void): Promise<void> {
  await app.stage.scene.whenReadyAsync();
  const runFrame = createFrameRunner(app, watchFocus(app));
  runFrame();

  // A fixed view on a screen is drawn only when it has to be, so that even a slow machine can photograph it.
  let stale = false;
  window.addEventListener('resize', () => {
    if (!app.frame.inVr) app.engine.resize();
    stale = true;
  });
  app.engine.onContextLostObservable.add(() => {
    app.device.headset?.leave();
    pause(app);
  });

  let failures = 0;
  app.engine.runRenderLoop(() => {
    if (failures >= MOST_FAILURES || (app.fixedView && !app.frame.inVr && !stale)) return;
    stale = false;
    try {
      runFrame();
      failures = Math.max(0, failures - 1);
    } catch (error) {
      console.error(error);
      if (++failures === MOST_FAILURES) giveUp(app, error, onFailure);
    }
  });
}

function giveUp(app: App, error: unknown, onFailure: (why: string) => void): void {
  app.device.headset?.leave();
  onFailure(`The game met an error that would not go away: ${error instanceof Error ? error.message : String(error)}`);
  try {
    pause(app);
  } catch {
    // The view that is at fault has been reported already.
  }
}

/** On a screen the game pauses while its window is out of use. Returns the function that says whether it is in use. */
function watchFocus(app: App): () => boolean {
  let focused = true;
  const lose = (): void => {
    if (app.frame.inVr) return;
    focused = false;
    pause(app);
  };
  window.addEventListener('blur', lose);
  document.addEventListener('visibilitychange', () => (document.hidden ? lose() : (focused = document.hasFocus())));
  for (const type of ['focus', 'pointerdown', 'keydown']) window.addEventListener(type, () => (focused = true), true);
  return () => focused;
}
