import { copy } from '../math/vec3';
import { advance } from '../sim/game';
import { copyInputRecord, createInputRecord } from '../sim/inputRecord';
import type { App } from './app';

/** Returns the function that plays and draws one frame. */
export function createFrameRunner(app: App): () => void {
  const input = createInputRecord();
  copyInputRecord(input, app.game.input);
  let lastTime = performance.now();

  return () => {
    const { game, frame, camera, engine } = app;
    const now = performance.now();
    frame.dt = app.fixedView || frame.paused ? 0 : (now - lastTime) / 1000;
    lastTime = now;

    if (!app.fixedView) {
      if (frame.playing) app.device.read(input, app.pointing, game, frame.dt);
      advance(game, input, frame.dt);
    }

    const { position, rotation } = game.input.head;
    camera.position.set(position.x, position.y, position.z);
    camera.rotationQuaternion?.set(rotation.x, rotation.y, rotation.z, rotation.w);
    copy(frame.eye, position);
    frame.pixelAngle = (2 * Math.tan(camera.fov / 2)) / engine.getRenderHeight();

    app.stage.atmosphere.update(game, frame);
    for (const view of app.views) view.update(game, frame);
    game.events.count = 0;
    app.stage.scene.render();
  };
}

/** Resolves when the first frame has been drawn. */
export async function startFrameLoop(app: App): Promise<void> {
  const runFrame = createFrameRunner(app);
  await app.stage.scene.whenReadyAsync();
  window.addEventListener('resize', () => app.engine.resize());
  runFrame();
  if (!app.fixedView) app.engine.runRenderLoop(runFrame);
}
