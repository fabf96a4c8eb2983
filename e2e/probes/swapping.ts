import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { byId } from '../../src/content/ids';
import { KEEPSAKES, type KeepsakeKind } from '../../src/content/keepsakes';
import type { Keepsake } from '../../src/content/keepsakes/keepsake';
import { defaultParams } from '../../src/params/table';
import { createAnglerPose, type AnglerPose } from '../../src/sim/angler/pose';
import { addAngler, createGame } from '../../src/sim/game';
import { skilled } from '../../src/sim/scripts/playingFish';
import { hookFish, outOnWater } from '../../src/sim/scripts/scenarios';
import { play } from '../../src/sim/scripts/script';
import { moveWorld } from '../../src/sim/world/world';
import { buildHere } from '../../src/view/building/jobs';
import { createStage } from '../../src/view/stage';
import type { Frame } from '../../src/view/view';
import { WorldView } from '../../src/view/worldView';
import { steady } from '../../testing/anglers/fighters';
import { median } from '../../testing/median';
import { definePond, TENCH } from '../../testing/pond';
import { GlMeter } from '../support/inPage/glMeter';

/** The whole picture of a world, on a small canvas, with no game behind it once its poses have been taken. */
const PIXELS = 288;
const meter = new GlMeter();
meter.runsUnseenDraws = false;
const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
const scene = new Scene(new Engine(canvas, false, { preserveDrawingBuffer: true }));
const stage = createStage(scene, buildHere);
const camera = new FreeCamera('onlooker', new Vector3(2, 2.5, 17), scene);
camera.setTarget(new Vector3(2, 1.5, 10));
// Wide enough for the pennant, which flies to the left of both anglers.
camera.fov = 1.15;
camera.maxZ = 4000;

const PONDS = [definePond('pond'), definePond('other-pond')];
const game = createGame({ ...defaultParams(), 'world.spot': 'pond', 'world.hour': 12 }, 1, PONDS);
const friend = addAngler(game, { ...defaultParams(), 'rig.kind': 'spinner', 'player.hand': 'left' }, 2);
hookFish(game.world, friend, TENCH, 0.3, outOnWater(friend, 4));
play(game, steady(), 0.5, { others: [skilled()] });
const { world } = game;
const poses = game.anglers.map(createAnglerPose);
game.anglers.length = 0;

const frame: Frame = {
  dt: 0,
  elapsed: 0,
  eye: camera.position,
  pixelAngle: 0.005,
  inVr: false,
  playing: true,
  paused: false,
  fade: 0,
  detail: 1,
};
const view = await WorldView.create(stage, world);
await view.expectOthers();

async function draw(shown: AnglerPose[], dt = 0.01, isStranded = () => false): Promise<void> {
  view.update(world, shown, frame);
  await view.arrived;
  do view.update(world, shown, frame);
  while (view.isDark && !isStranded());
  await scene.whenReadyAsync();
  view.update(world, shown, { ...frame, dt });
  scene.render();
}

async function photograph(shown: AnglerPose[]): Promise<Uint8Array> {
  meter.drawing = true;
  // Nothing may move between one picture and the next.
  await draw(shown, 0);
  meter.drawing = false;
  return (await scene.getEngine().readPixels(0, 0, PIXELS, PIXELS)) as Uint8Array;
}

/** Puts a keepsake on the pose of one angler. Says how many pixels that changes. */
export async function dress(angler: number, kind: KeepsakeKind, id: string): Promise<number> {
  const before = await photograph(poses);
  Object.assign(poses[angler].keepsakes, { [kind]: byId<Keepsake>(KEEPSAKES[kind], id) });
  const after = await photograph(poses);
  const differs = (pixel: number) => [0, 1, 2].some((i) => Math.abs(before[4 * pixel + i] - after[4 * pixel + i]) > 40);
  return [...Array(PIXELS * PIXELS).keys()].filter(differs).length;
}

/** Takes each angler out of the picture in turn. Says how many pixels that changes, and how far they lie from that one's rod. */
export async function findAnglers(): Promise<{ pixels: number; offRod: number }[]> {
  // The first picture is taken before the water has its mirror.
  await photograph(poses);
  const both = await photograph(poses);
  const found = [];
  for (const gone of poses) {
    // The first pose is the player's, which has no figure. The friend's stands in for it, and so keeps its own.
    const without = await photograph(gone === poses[0] ? [poses[1], poses[1]] : [poses[0]]);
    const columns = [...Array(PIXELS * PIXELS).keys()]
      .filter((i) => Math.abs(both[4 * i + 2] - without[4 * i + 2]) > 60)
      .map((i) => i % PIXELS);
    const onRod = Vector3.TransformCoordinates(Vector3.FromArray(gone.rod, 9), camera.getTransformationMatrix());
    found.push({ pixels: columns.length, offRod: Math.abs(median(columns) / PIXELS - (onRod.x + 1) / 2) });
  }
  return found;
}

/** Goes to the other pond so many times, with the second angler coming or going each time. */
export async function swap(times: number): Promise<Record<string, number>> {
  for (let time = 0; time < times; time++) {
    const next = PONDS[world.place === PONDS[0] ? 1 : 0];
    moveWorld(world, next, next.spots[0]);
    await draw(next === PONDS[0] ? poses : poses.slice(0, 1));
  }
  const { meshes, geometries, materials, textures, skeletons, transformNodes, cameras } = scene;
  const lists = { meshes, geometries, materials, textures, skeletons, transformNodes, cameras };
  return {
    ...Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.length])),
    restorers: scene.getEngine().onContextRestoredObservable.observers.length,
    glObjects: meter.liveObjects(),
  };
}

/** Goes to the other pond, whose scenery does not come the first time. Says where from, and how much is drawn then and after. */
export async function loseScenery(): Promise<{ cameFrom: string[]; meshes: number[] }> {
  const next = PONDS[world.place === PONDS[0] ? 1 : 0];
  const { loadScenery } = next;
  next.loadScenery = () => Promise.reject(new TypeError('Failed to fetch'));
  const cameFrom: string[] = [];
  view.onStranded = ({ id }) => cameFrom.push(id);
  moveWorld(world, next, next.spots[0]);
  await draw(poses, 0.01, () => cameFrom.length > 0);
  const stranded = scene.meshes.length;
  next.loadScenery = loadScenery;
  view.tryAgain();
  await draw(poses);
  return { cameFrom, meshes: [stranded, scene.meshes.length] };
}
