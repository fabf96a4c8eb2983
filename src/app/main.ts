import { createClothView } from '../view/cloth/clothView';
import { createFishView } from '../view/fish/fishView';
import { createLand } from '../view/land/land';
import { createMotes } from '../view/motes/motes';
import { createSky } from '../view/sky/sky';
import { createTackleView } from '../view/tackle/tackleView';
import type { View } from '../view/view';
import { createWater } from '../view/water/water';
import type { App } from './app';
import { createApp } from './createApp';
import { startFrameLoop } from './frameLoop';
import { workOffline } from './offline';
import { publishPageApi } from './pageApi';
import { createPanels } from './parts/panels';
import { createSenses } from './parts/senses';
import { startingGame } from './start/startingGame';
import { findStartScreen } from './start/startScreen';
import { createStartTitle } from './start/title';
import { offerVr } from './vr';

/** Built in this order, and updated in it. The water mirrors the land and the sky, so it follows them. */
const PARTS: [doing: string, create: (app: App) => Promise<View>][] = [
  ['Raising the shore', (app) => createLand(app.stage, app.game.spot)],
  ['Painting the sky', (app) => createSky(app.stage)],
  ['Filling the lake', (app) => createWater(app.stage)],
  ['Stocking it', (app) => createFishView(app.stage)],
  ['Rigging the rod', (app) => createTackleView(app.stage)],
  ['Hoisting the pennant', (app) => createClothView(app.stage)],
  ['Scattering duckweed', (app) => createMotes(app.stage)],
  ['Tuning the reel', createSenses],
  ['Opening the workshop', createPanels],
  ['Lettering the title', createStartTitle],
];

const screen = findStartScreen();
let running: App | undefined;

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const app = createApp(document.querySelector('canvas')!, startingGame(query), query.get('view'));
  running = app;

  for (const [index, [doing, create]] of PARTS.entries()) {
    screen.showProgress(index / PARTS.length, doing);
    await letPagePaint();
    app.views.push(await create(app));
  }

  const play = (): void => {
    app.frame.playing = true;
    screen.hide();
  };
  screen.playButton.addEventListener('click', play);
  if (app.fixedView) play();
  await offerVr(app, screen, play);

  await startFrameLoop(app, (why) => screen.showFailure(why));
  screen.showReady();
  if (!app.fixedView) workOffline();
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
