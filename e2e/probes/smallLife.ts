import { Camera } from '@babylonjs/core/Cameras/camera';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import duckweed from '../../shaders/duckweed.glsl?raw';
import { byId } from '../../src/content/ids';
import { SPECIES } from '../../src/content/places';
import { LAKE } from '../../src/content/places/lake';
import { DOCK } from '../../src/content/places/lake/spots';
import { createRandom, uniform } from '../../src/math/random';
import { copy, levelDistance, set, vec3, type Vec3 } from '../../src/math/vec3';
import { defaultParams } from '../../src/params/table';
import { createAnglerPose } from '../../src/sim/angler/pose';
import { createGame } from '../../src/sim/game';
import { FLOATS_PER_MOTE, MAX_REPULSORS, motesAtHome, stepMotes, type MoteLaw } from '../../src/sim/motes/law';
import { createFish, type Fish } from '../../src/sim/world/fish';
import { createFishView } from '../../src/view/fish/fishView';
import { LitMaterial } from '../../src/view/litMaterial';
import { createDuckweed } from '../../src/view/motes/duckweed';
import { createFireflies } from '../../src/view/motes/fireflies';
import { sowDuckweed } from '../../src/view/motes/habitats';
import { Swarm } from '../../src/view/motes/swarm';
import { buildHere } from '../../src/view/building/jobs';
import { createStage } from '../../src/view/stage';
import type { View } from '../../src/view/view';
import { stillFrame } from './stillFrame';

/** Fish and motes with no lake around them, seen from straight above against black. */
const PIXELS = 128;
const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
const engine = new Engine(canvas, true);
const gl = canvas.getContext('webgl2')!;
const scene = new Scene(engine);
const stage = createStage(scene, buildHere);
scene.clearColor = new Color4(0, 0, 0, 1);
const camera = new TargetCamera('overhead', Vector3.Zero(), scene);
camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
camera.rotationQuaternion = Quaternion.RotationAxis(Vector3.Right(), -Math.PI / 2);

const game = createGame({ ...defaultParams(), 'world.hour': 12, 'waves.height': 0 }, 1);
game.world.fishes = [];
const frame = stillFrame();
const views: View[] = [];

let compiles = 0;
const compileShader = gl.compileShader.bind(gl);
gl.compileShader = (shader) => {
  compiles++;
  compileShader(shader);
};

/** Shaders compiled since the last view was made. */
export function lateCompiles(): number {
  return compiles;
}

function play(seconds: number): void {
  frame.dt = 1 / 30;
  for (let time = 0; time < seconds; time += frame.dt)
    for (const view of views) view.update(game.world, [createAnglerPose(game.player)], frame);
}

/** Where anything is drawn in a square of that side, in metres from its middle. */
function photograph(middle: Vec3, side: number): Vec3[] {
  camera.position.set(middle.x, 8, middle.z);
  camera.orthoLeft = camera.orthoBottom = -side / 2;
  camera.orthoRight = camera.orthoTop = side / 2;
  set(frame.eye, middle.x, 2, middle.z);
  frame.dt = 0;
  stage.atmosphere.update(game.world, frame);
  for (const view of views) view.update(game.world, [createAnglerPose(game.player)], frame);
  scene.render();

  const bytes = new Uint8Array(4 * PIXELS * PIXELS);
  gl.readPixels(0, 0, PIXELS, PIXELS, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const metres = (pixel: number) => side * ((pixel + 0.5) / PIXELS - 0.5);
  return Array.from({ length: PIXELS * PIXELS }, (_, pixel) => pixel)
    .filter((pixel) => bytes[4 * pixel + 1] > 25)
    .map((pixel) => vec3(metres(pixel % PIXELS), 0, -metres(Math.floor(pixel / PIXELS))));
}

export async function loseAndRestoreContext(): Promise<void> {
  const extension = gl.getExtension('WEBGL_lose_context')!;
  await new Promise((resolve) => {
    engine.onContextRestoredObservable.addOnce(resolve);
    engine.onContextLostObservable.addOnce(() => setTimeout(() => extension.restoreContext()));
    extension.loseContext();
  });
  while (!engine.areAllEffectsReady()) await new Promise((resolve) => setTimeout(resolve, 10));
}

export async function addFish(): Promise<void> {
  views.push(await createFishView(stage, LAKE));
  compiles = 0;
}

export async function addMotes(): Promise<void> {
  views.push(await createDuckweed(stage, LAKE, DOCK), await createFireflies(stage, LAKE));
  compiles = 0;
}

/** The outline of a pike one metre long, in the air with its mouth at the origin. */
export function outlineOfFish(pose: Partial<Fish>): Vec3[] {
  game.world.fishes = [
    { ...createFish(byId(SPECIES, 'northern-pike'), 1), position: vec3(0, 1, 0), effort: 0, ...pose },
  ];
  return photograph(vec3(), 2.2);
}

const weed = sowDuckweed(LAKE, DOCK.floor, Infinity).map(({ home }) => home);
const crowding = (place: Vec3) => weed.filter((home) => levelDistance(home, place) < 0.2).length;
const raft = weed.slice(0, 200).reduce((best, place) => (crowding(place) > crowding(best) ? place : best));

/** The share of a small square that duckweed covers, once something has been in the thickest raft for a while. */
export function weedCoverWith(intruder: 'nothing' | 'float' | 'fish' | 'deep fish', seconds: number): number {
  copy(game.player.tackle.lure, intruder === 'float' ? raft : vec3(0, 2, 0));
  const depth = intruder === 'fish' ? 0.05 : 2;
  const pike = { ...createFish(byId(SPECIES, 'northern-pike'), 0.6), position: vec3(raft.x, -depth, raft.z - 0.2) };
  game.world.fishes = intruder.endsWith('fish') ? [pike] : [];
  play(seconds);
  return photograph(raft, 0.25).length / PIXELS ** 2;
}

/** How many pixels the fireflies light, around the dock. */
export function firefliesAt(hour: number, rain: number): number {
  Object.assign(game.world.weather, { hour, rain });
  const fireflies = scene.meshes.filter(({ name }) => name === 'fireflies');
  for (const mesh of scene.meshes) mesh.setEnabled(fireflies.includes(mesh));
  return photograph(vec3(), 12).length;
}

/** Steps the same motes on the GPU and on the CPU, past moving repulsors. Both results are the largest, in metres. */
export async function raceTheOracle(count: number, steps: number, level: boolean) {
  const law: MoteLaw = { attraction: 6, drag: 2, softening: 0.1, level };
  const material = new LitMaterial(stage.scene, 'oracle', duckweed, {
    attributes: ['position', 'place', 'home', 'look'],
  });
  const swarm = new Swarm(scene, { law, capacity: count, material, shape: 'triangle', drawOrder: 0 });
  await swarm.compile();
  const random = createRandom(count);
  const homes = Float32Array.from({ length: 3 * count }, () => uniform(random, -1, 1));
  swarm.sow({ homes, looks: new Float32Array(4 * count) });

  const expected = motesAtHome(homes);
  for (let step = 0; step < steps; step++) {
    swarm.repulsors.count = 0;
    for (let i = 0; i < MAX_REPULSORS - (step % 2); i++) {
      swarm.repulsors.add(vec3(Math.sin(i + step / 9), Math.cos(3 * i), Math.sin(2 * i - step / 7)), 0.4);
    }
    const dt = [1 / 72, 1 / 120, 0.25][step % 3];
    swarm.update(dt, 1);
    stepMotes(expected, homes, law, swarm.repulsors, dt);
  }

  const found = swarm.read();
  swarm.update(0, 0);
  const start = motesAtHome(homes);
  const result = { motes: found.length / FLOATS_PER_MOTE, moved: 0, error: 0 };
  for (let i = 0; i < expected.length; i++) {
    if (i % FLOATS_PER_MOTE >= 3) continue;
    result.moved = Math.max(result.moved, Math.abs(expected[i] - start[i]));
    result.error = Math.max(result.error, Math.abs(found[i] - expected[i]));
  }
  return result;
}
