// @vitest-environment happy-dom
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { AtScreen } from '../../../../testing/atScreen';
import { hookById } from '../../../../testing/games';
import { nullStage } from '../../../../testing/nullStage';
import { WRAPS } from '../../../content/keepsakes/wraps';
import { linearOf } from '../../../content/modelling/paint';
import { WAKE } from '../../../content/rigs/layout';
import { SCREEN_FIELD_OF_VIEW } from '../../../input/screenView';
import { closest, closestToSegment } from '../../../math/collision/closest';
import { sphere } from '../../../math/collision/shapes';
import { toLocal, toWorld } from '../../../math/pose';
import { distance, load, vec3, type Vec3 } from '../../../math/vec3';
import { createAnglerPose, writePose } from '../../../sim/angler/pose';
import { layLine, outOnWater } from '../../../sim/scripts/scenarios';
import { STRIPPING_GUIDE } from '../../../sim/tackle/dimensions';
import { AnglerView } from '../anglerView';
import { LineMesh } from '../line/lineMesh';
import type { LinePath } from '../line/linePath';
import { readModel } from '../model';
import { readRod } from '../ownRod/readRod';
import { FlyRod } from './flyRod';

const begin = vi.spyOn(LineMesh.prototype, 'begin');

/** A player at a screen, who is drawn in every frame from a pose alone. */
async function flyFisher(params = {}) {
  const screen = new AtScreen({ params: { 'rig.kind': 'dry-fly', ...params } });
  const stage = nullStage();
  const read = (name) => readModel(stage.scene, readFileSync(`assets/${name}.glb`));
  const model = await read('fly-rod');
  const models = { rod: await read('rod'), hand: await read('hand'), net: await read('net') };
  const view = new AnglerView(stage, { ...models, flyRod: (on) => new FlyRod(on, model) });
  const pose = createAnglerPose(screen.player);
  const draw = () =>
    view.update(writePose(pose, screen.player), screen.game.world, { ...screen.frame, eye: pose.head.position });
  const run = (seconds: number, until = () => false) => screen.run(seconds, () => (draw(), until()));
  const mesh = (name: string) => stage.scene.getMeshByName(name) as Mesh;
  const path = (): LinePath => begin.mock.results.at(-1)!.value;
  const points = () => Array.from({ length: path().count }, (_, i) => load(vec3(), path().points, i));
  const gapTo = (point: Vec3) =>
    Math.min(...points().map((to, i, all) => closestToSegment(closest(), sphere(point, 0), all[i - 1] ?? to, to).gap));
  const cast = () => {
    screen.left(true);
    run(2);
    screen.left(false);
  };
  /** Metres by which the line hangs below the reel, before it reaches the first guide. */
  const sag = () =>
    points()[0].y -
    Math.min(
      ...points()
        .slice(0, 50)
        .map(({ y }) => y),
    );
  const spoolTurn = () =>
    mesh('fly rod')
      .skeleton!.bones.find(({ name }) => name === 'spool')!
      .rotationQuaternion.clone();
  run(1);
  return { screen, stage, view, pose, draw, run, mesh, path, points, gapTo, cast, sag, spoolTurn };
}

function skinnedVertices(mesh: Mesh): Vector3[] {
  mesh.skeleton!.prepare(true);
  const posed = mesh.getPositionData(true)!;
  return Array.from({ length: posed.length / 3 }, (_, i) => Vector3.FromArray(posed, 3 * i));
}

test('the rig decides the rod, and a player’s own is kept for spinning', async () => {
  const { screen, stage, view, run, mesh } = await flyFisher();
  await view.rod.show(await readRod(readFileSync('e2e/fixtures/blender-rod.glb')));
  const rods = [mesh('fly rod'), stage.scene.meshes.at(-1)!];
  expect(rods.map((rod) => rod.isEnabled())).toEqual([true, false]);
  screen.player.params['rig.kind'] = 'jig';
  run(0.1);
  expect(rods.map((rod) => rod.isEnabled())).toEqual([false, true]);
  view.dispose();
  expect([stage.scene.meshes, stage.scene.skeletons]).toEqual([[], []]);
});

test('it wears the angler’s wrap', async () => {
  const { screen, run, mesh } = await flyFisher();
  const plain = mesh('fly rod').getTotalVertices();
  screen.player.params['player.wrap'] = WRAPS[2].id;
  run(0);
  expect(mesh('fly rod').getTotalVertices()).toBeGreaterThan(plain);
  const [red] = linearOf(WRAPS[2].blank);
  expect(mesh('fly rod').getVerticesData('color')![0]).toBeCloseTo(red, 3);
});

describe.each([
  ['right', 1],
  ['left', -1],
])('with the rod in the %s hand', (hand, side) => {
  test('the reel is behind it with its knob to the other, and the line passes the guide that the rules measure from', async () => {
    const { pose, mesh, gapTo } = await flyFisher({ 'player.hand': hand });
    const reel = skinnedVertices(mesh('fly rod'))
      .map(({ x, y, z }) => toLocal(vec3(), pose.grip, vec3(x, y, z)))
      .filter(({ y, z }) => y < -0.03 && z > -0.2);
    expect(Math.min(...reel.map(({ z }) => z))).toBeGreaterThan(0.06);
    const across = reel.map(({ x }) => side * x);
    expect(Math.min(...across)).toBeLessThan(-1.5 * Math.max(...across));
    // The rod droops a little under its own weight.
    expect(gapTo(toWorld(vec3(), pose.grip, STRIPPING_GUIDE))).toBeLessThan(0.005);
  });

  test('the other holds a loop of line in a cast, where it can be seen, and shoots some of it', async () => {
    const { screen, view, pose, run, gapTo, cast, sag } = await flyFisher({ 'player.hand': hand });
    const idle = sag();
    screen.move(0.5, 0.3);
    cast();
    const pinch = view.hands.other.pinch(vec3());
    expect(gapTo(pinch)).toBeLessThan(0.002);
    const { x, y, z } = toLocal(vec3(), pose.head, pinch);
    expect(Math.max(Math.abs(x), Math.abs(y)) / -z).toBeLessThan(Math.tan(SCREEN_FIELD_OF_VIEW / 2));
    expect(run(2, () => pose.reel.payOutSpeed > 1)).toBe(true);
    const held = sag();
    expect(held).toBeGreaterThan(idle + 0.2);
    run(0.8);
    expect(sag()).toBeLessThan(held - 0.08);
  });
});

test('at a screen, winding is shown as strips, which fill the loop, leave the reel still and haul nothing', async () => {
  const { screen, view, pose, run, cast, sag, spoolTurn } = await flyFisher();
  cast();
  run(4);
  const [before, turn] = [sag(), spoolTurn()];
  const reaches: number[] = [];
  screen.key('KeyW', true);
  run(2, () => {
    expect(screen.player.input.net).toBe(false);
    return !reaches.push(distance(view.hands.other.pinch(vec3()), pose.grip.position));
  });
  expect(Math.max(...reaches.slice(30)) - Math.min(...reaches.slice(30))).toBeGreaterThan(0.15);
  expect(sag()).toBeGreaterThan(before + 0.3);
  expect(spoolTurn()).toEqual(turn);
});

test('a fish takes up the loose line, and turns the spool as it runs', async () => {
  const { screen, pose, run, cast, sag, spoolTurn } = await flyFisher({ 'fly.drag': 2 });
  cast();
  run(4);
  hookById(screen.game, 'northern-pike', 0.9, pose.lure);
  run(1.5);
  expect(sag()).toBeLessThan(0.03);
  expect(run(10, () => pose.reel.payOutSpeed > 0.3)).toBe(true);
  const turn = spoolTurn();
  run(0);
  expect(spoolTurn()).not.toEqual(turn);
});

test('at 20 m the belly is over two pixels wide on any screen, and the leader is finer', async () => {
  const { screen, view, pose, path, points } = await flyFisher();
  layLine(screen.player, outOnWater(screen.player, 26));
  screen.run(0.5);
  const eye = screen.player.input.head.position;
  for (const pixelAngle of [0.0004, 0.001, 0.0018]) {
    view.update(writePose(pose, screen.player), screen.game.world, { ...screen.frame, eye, pixelAngle });
    const far = points().findIndex((point) => distance(point, eye) > 20);
    const angleAt = (ring) => (1.5 * path().radii[ring]) / distance(points()[ring], eye);
    // A phone's own pixels are too small to count by.
    expect(angleAt(far)).toBeGreaterThan(2 * Math.max(pixelAngle, 0.0015));
    expect(angleAt(path().count - 2)).toBeLessThan(0.6 * angleAt(far));
    expect([path().girths[far] > 0.9, path().girths[path().count - 2] < 0.2]).toEqual([true, true]);
  }
});

test('line in the guides is plain to its angler, and does not hide the rod from an onlooker', async () => {
  const { screen, view, pose, path, points } = await flyFisher();
  const midRod = load(vec3(), pose.rod, 5);
  const girthSeenFrom = (eye: Vec3) => {
    view.update(pose, screen.game.world, { ...screen.frame, eye });
    return path().girths[points().findIndex((point) => distance(point, midRod) < 0.15)];
  };
  expect(girthSeenFrom(pose.head.position)).toBeGreaterThan(0.8);
  expect(girthSeenFrom(toWorld(vec3(), pose.head, vec3(6, 0, 0)))).toBeLessThan(0.36);
});

test('a dry fly stands over seven pixels high at 15 m, and has a wake only while it drags', async () => {
  const { screen, pose, run, mesh } = await flyFisher();
  layLine(screen.player, outOnWater(screen.player, 15));
  run(4);
  const joints = mesh('dry-fly').getVerticesData('matricesIndices')!;
  const extentOf = (isWake: boolean, measure) =>
    Math.max(
      ...skinnedVertices(mesh('dry-fly'))
        .filter((_, i) => (joints[4 * i] === WAKE) === isWake)
        .map(measure),
    );
  const wake = () => extentOf(true, (point) => distance(point, pose.lure));
  const pixel = (2 * Math.tan(SCREEN_FIELD_OF_VIEW / 2)) / 720;
  expect(extentOf(false, ({ y }) => y) / distance(pose.lure, pose.head.position) / pixel).toBeGreaterThan(7);
  expect(wake()).toBeLessThan(0.05);
  screen.key('KeyW', true);
  run(2);
  expect(wake()).toBeGreaterThan(0.3);
});

test('spray flies from a line that is picked up, and none from one that lies still or has dried', async () => {
  const { screen, pose, run, mesh } = await flyFisher();
  const spray = mesh('line spray');
  screen.left(true);
  run(2, () => pose.phase === 'fishing');
  run(3, () => pose.phase === 'flying');
  run(0.2);
  expect(spray.isVisible && spray.subMeshes[0].indexCount / 6).toBeGreaterThan(20);
  run(0.8);
  screen.left(false);
  run(0.7);
  expect([pose.phase, spray.isVisible]).toEqual(['flying', false]);
  run(5);
  expect([pose.phase, spray.isVisible]).toEqual(['fishing', false]);
});
