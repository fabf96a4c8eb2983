import { PARAMETERS } from '../params/table';
import { createAnglerPose, writePose } from '../sim/angler/pose';
import { WorldView } from '../view/worldView';
import type { App, AppPart } from './app';
import { createApp } from './createApp';
import { startFrameLoop } from './frameLoop';
import { messageOf } from './messageOf';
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
    await app.stage.breathe();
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
  if (app.company.poses.length > 0) await view.expectOthers();
  app.parts.push(showWorld(view, app));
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
function showWorld(view: WorldView, { game, company }: App): AppPart {
  const poses = [createAnglerPose(game.player)];
  return {
    update({ world, player }, frame) {
      writePose(poses[0], player).colouring = company.colouring;
      poses.length = 1 + company.poses.length;
      for (let i = 1; i < poses.length; i++) poses[i] = company.poses[i - 1];
      view.update(world, poses, frame);
    },
  };
}

const ready = start();
ready.catch((error: unknown) => screen.showFailure(messageOf(error)));
publishPageApi(ready, () => {
  if (!running) throw new Error('The game has not started: wait for window.tightline.ready.');
  return running;
});
