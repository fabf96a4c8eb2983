import { Camera } from '@babylonjs/core/Cameras/camera';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { Engine } from '@babylonjs/core/Engines/engine';
import type { FragmentOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateGroundVertexData } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import type { Place } from '../../src/content/places/place';
import type { Stand } from '../../src/content/places/spot';
import { copy, levelDistance, type Vec3 } from '../../src/math/vec3';
import { defaultParams, type Params } from '../../src/params/table';
import { createAnglerPose } from '../../src/sim/angler/pose';
import { createGame, type Game } from '../../src/sim/game';
import { layLine, outOnWater } from '../../src/sim/scripts/scenarios';
import { play, standStill } from '../../src/sim/scripts/script';
import { stepWaves, surfaceHeight } from '../../src/sim/water/waves';
import { LitMaterial } from '../../src/view/litMaterial';
import { createMesh } from '../../src/view/meshes';
import { createWater } from '../../src/view/place/water/water';
import { buildHere } from '../../src/view/building/jobs';
import { createStage } from '../../src/view/stage';
import { DRAW_ORDER, type View } from '../../src/view/view';
import { stillFrame } from './stillFrame';

export interface Survey {
  params: Partial<Params>;
  /** How long the waves have run. */
  hours: number;
  /** Where the float is, and the middle of the square that is read back. */
  centre: Vec3;
  /** The square's side, in metres. */
  side: number;
  /** Swaps the game's mesh for one so fine that only the shader's own error is left. */
  fineMesh: boolean;
  /** Reads that fine mesh through `waveHeight`, which every other shader goes by, and not through the water's graph. */
  asOthersSeeIt?: boolean;
}

export interface Findings {
  /** The share of the square in which water was drawn. */
  covered: number;
  /** The farthest that the drawn surface lies from still water, and from the simulation's, in metres. */
  crest: number;
  error: number;
}

const PIXELS = 96;
const FINE_SPACING = 0.015;
const FRAME = stillFrame();

const scene = new Scene(new Engine(document.createElement('canvas')));
const stage = createStage(scene, buildHere);
const camera = new TargetCamera('overhead', Vector3.Zero(), scene);
camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
camera.rotation.x = -Math.PI / 2;
const target = new RenderTargetTexture('positions', PIXELS, scene, { type: Constants.TEXTURETYPE_FLOAT });
target.clearColor = new Color4(0, 0, 0, 0);

const RIDER = `
varying vec3 vPlace;
#ifdef VERTEX
#include<waves>
attribute vec3 position;
void main() {
  vPlace = vec3(position.x, waveHeight(position.xz), position.z);
  gl_Position = viewProjection * vec4(vPlace, 1.0);
}
#endif
#ifdef FRAGMENT
void main() { gl_FragColor = vec4(vPlace, 1.0); }
#endif`;
const rider = createMesh(
  new LitMaterial(scene, 'rider', RIDER, { attributes: ['position'], twoSided: true }),
  DRAW_ORDER.land,
);

let shown: { place: Place; stand: Stand; water: View; mesh: Mesh } | undefined;

async function showWater({ world, player }: Game): Promise<Mesh> {
  if (shown?.place !== world.place) {
    shown?.water.dispose();
    const water = await createWater(stage, world.place, world.stand);
    shown = { place: world.place, stand: world.stand, water, mesh: scene.getMeshByName('water') as Mesh };
    await paintPositions(shown.mesh.material as NodeMaterial);
  }
  if (shown.stand !== world.stand) await shown.water.settleAt!((shown.stand = world.stand));
  stage.atmosphere.update(world, FRAME);
  shown.water.update(world, [createAnglerPose(player)], FRAME);
  return shown.mesh;
}

/** Leaves the vertex stage as it is, and has each pixel show where on the surface it lies. */
async function paintPositions(material: NodeMaterial): Promise<void> {
  const output = material.getBlockByName('fragmentOutput') as FragmentOutputBlock;
  output.rgba.connectedPoint!.disconnectFrom(output.rgba);
  material.getBlockByName('projection')!.inputs[0].connectedPoint!.connectTo(output.rgb);
  await new Promise((built) => {
    material.onBuildObservable.addOnce(built);
    material.build();
  });
}

/** Draws the game's water from above, and compares what the GPU made of it with the simulation's surface. */
export async function survey({ params, hours, centre, side, fineMesh, asOthersSeeIt }: Survey): Promise<Findings> {
  const game = createGame({ ...defaultParams(), ...params }, 1);
  for (let time = 0; time < hours * 3600; time += 0.25) stepWaves(game.world.waves, 0.25);
  game.world.time = hours * 3600;
  copy(game.player.tackle.lure, centre);
  const water = await showWater(game);
  const mesh = asOthersSeeIt ? rider : water;
  if (fineMesh) layFineMesh(mesh, centre, side + 1);
  const pixels = await readBack(mesh, centre, side);

  const findings: Findings = { covered: 0, crest: 0, error: 0 };
  for (let i = 0; i < pixels.length; i += 4) {
    const [x, y, z, drawn] = pixels.subarray(i, i + 4);
    if (!drawn) continue;
    findings.covered += 1 / PIXELS ** 2;
    findings.crest = Math.max(findings.crest, Math.abs(y));
    findings.error = Math.max(findings.error, Math.abs(y - surfaceHeight(game.world.waves, x, z)));
  }
  return findings;
}

/** Lets a float ride the simulation's waves, and gives its height over the drawn surface, and over still water, every 1.3 s. */
export async function followFloat(
  params: Partial<Params>,
  range: number,
  looks: number,
): Promise<Record<'gap' | 'height' | 'range', number>[]> {
  const game = createGame({ ...defaultParams(), ...params }, 1);
  const { player, world } = game;
  world.fishes.length = 0;
  layLine(player, outOnWater(player, range));
  play(game, standStill, 2);
  const seen = [];
  while (seen.length < looks) {
    play(game, standStill, 1.3);
    const { lure } = player.tackle;
    const pixels = await readBack(await showWater(game), lure, 0.01);
    const drawn = pixels[3] ? pixels[1] : NaN;
    seen.push({ gap: lure.y - drawn, height: lure.y, range: levelDistance(lure, player.stand.floor) });
  }
  return seen;
}

async function readBack(mesh: Mesh, centre: Vec3, side: number): Promise<Float32Array> {
  camera.position.set(centre.x, 10, centre.z);
  camera.orthoRight = camera.orthoTop = side / 2;
  camera.orthoLeft = camera.orthoBottom = -side / 2;
  target.renderList = [mesh];
  await scene.whenReadyAsync();
  target.render();
  return (await target.readPixels()) as Float32Array;
}

function layFineMesh(mesh: Mesh, centre: Vec3, side: number): void {
  const square = CreateGroundVertexData({ size: side, subdivisions: Math.ceil(side / FINE_SPACING) });
  const offset = [centre.x, FINE_SPACING, centre.z];
  square.positions = Array.from(square.positions!, (value, i) => value + offset[i % 3]);
  square.applyToMesh(mesh);
}
