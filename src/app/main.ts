import { PARAMETERS } from '../params/table';
import { createAnglerPose, writePose, type AnglerPose } from '../sim/angler/pose';
import { WorldView } from '../view/worldView';
import type { App, AppPart } from './app';
import type { Company } from './company';
import { createApp } from './createApp';
import { startFrameLoop } from './frameLoop';
import { workOffline } from './offline';
import { publishPageApi } from './pageApi';
import { createPanels } from './parts/panels';
import { createSenses } from './parts/senses';
import { offerRetry } from './retryDialog';
import { offerRooms } from './start/invitation';
import { startingGame } from './start/startingGame';
import { findStartScreen } from './start/startScreen';
import { createStartTitle } from './start/title';
import { offerVr } from './vr';

/** About how many steps of loading there are. */
const STEPS = 10;

const screen = findStartScreen();
let running: App | undefined;

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const app = createApp(document.querySelector('canvas')!, startingGame(query));
  running = app;

  let done = 0;
  const announce = async (doing: string): Promise<void> => {
    screen.showProgress(done++ / STEPS, doing);
    await letPagePaint();
  };
  const view = await WorldView.create(app.stage, app.game.world, announce);
  view.onStranded = async (cameFrom) => {
    if (await offerRetry(app, 'The scenery')) view.tryAgain();
    else app.game.player.params['world.spot'] = cameFrom.id;
  };
  view.onFlyRodMissing = async () => {
    if (await offerRetry(app, 'The fly rod')) view.tryAgain();
    else app.game.player.params['rig.kind'] = PARAMETERS['rig.kind'].default;
  };
  if (app.game.anglers.length > 1) await view.expectOthers();
  app.parts.push(showWorld(view, app.company));
  await announce('Tuning the reel');
  app.parts.push(createSenses(app));
  await announce('Opening the workshop');
  app.parts.push(await createPanels(app, view));
  await announce('Lettering the title');
  app.parts.push(await createStartTitle(app));

  const play = offerRooms(app, screen, () => {
    app.frame.playing = true;
    screen.hide();
  });
  screen.playButton.addEventListener('click', play);
  if (app.fixedView) play();
  await offerVr(app, screen, play);

  await startFrameLoop(app, (why) => screen.showFailure(why));
  screen.showReady();
  if (!app.fixedView) workOffline();
}

/** Poses are all that the view is told of the anglers. */
function showWorld(view: WorldView, company: Company): AppPart {
  const own: AnglerPose[] = [];
  const poses: AnglerPose[] = [];
  return {
    update({ world, anglers }, frame) {
      for (let i = 0; i < anglers.length; i++) poses[i] = writePose((own[i] ??= createAnglerPose(anglers[i])), anglers[i]);
      poses[0].colouring = company.colouring;
      for (let i = 0; i < company.poses.length; i++) poses[anglers.length + i] = company.poses[i];
      if (poses.length > anglers.length + company.poses.length) poses.length = anglers.length + company.poses.length;
      view.update(world, poses, frame);
    },
  };
}

function letPagePaint(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

const ready = start();
ready.catch((error: unknown) => screen.showFailure(error instanceof Error ? error.message : String(error)));
publishPageApi(ready, () => {
  if (!running) throw new Error('The game has not started: wait for window.tightline.ready.');
  return running;
});
