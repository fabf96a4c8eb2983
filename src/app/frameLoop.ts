/** Keeps frames coming, whatever the window, the GPU or a faulty frame does. */
import type { App } from './app';
import { messageOf } from './messageOf';
import { createFrameRunner, pause } from './playFrame';

/** The game gives up when this many frames have thrown, and forgives one with each good frame. */
const MOST_FAILURES = 10;
/** Milliseconds that the browser has to give back a lost GL context. */
const CONTEXT_PATIENCE = 20_000;

type ShowFailure = (why: string) => void;

/** Resolves when the first frame has been drawn. `onFailure` is told why the game stopped, if it ever has to. */
export async function startFrameLoop(app: App, onFailure: ShowFailure): Promise<void> {
  await app.stage.scene.whenReadyAsync();
  const runFrame = createFrameRunner(app);
  runFrame();
  watchContext(app, onFailure);
  watchFocus(app);

  // A fixed view on a screen is drawn only when it has to be, so that even a slow machine can photograph it.
  let stale = false;
  window.addEventListener('resize', () => {
    if (!app.frame.inVr) app.engine.resize();
    stale = true;
  });

  let failures = 0;
  app.engine.runRenderLoop(() => {
    if (failures === MOST_FAILURES || (app.fixedView && !app.frame.inVr && !stale)) return;
    stale = false;
    try {
      runFrame();
      failures = Math.max(0, failures - 1);
    } catch (error) {
      console.error(error);
      if (++failures < MOST_FAILURES) return;
      stepOut(app);
      onFailure(`Frame after frame has failed: ${messageOf(error)}`);
    }
  });
}

/** A frozen picture must not be left in front of someone's eyes. */
function stepOut(app: App): void {
  app.device.headset?.leave();
  pause(app);
}

/** Babylon rebuilds what was on the GPU when the context comes back, and frames go on. */
function watchContext(app: App, onFailure: ShowFailure): void {
  let timer = 0;
  app.engine.onContextLostObservable.add(() => {
    stepOut(app);
    const giveUp = (): void => onFailure('The browser took the graphics card away, and has not given it back.');
    timer = window.setTimeout(giveUp, CONTEXT_PATIENCE);
  });
  app.canvas.addEventListener('webglcontextrestored', () => clearTimeout(timer));
}

/** A window that is out of use may be given no more frames. */
function watchFocus(app: App): void {
  const stop = (): void => {
    if (!app.frame.inVr && app.screen.playerAway) pause(app);
  };
  window.addEventListener('blur', stop);
  document.addEventListener('visibilitychange', stop);
}
