import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import type { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { DOCK } from '../../src/content/places/lake/spots';
import { nearSpot } from '../../src/content/places/spot';
import { defaultParams } from '../../src/params/table';
import { createAnglerPose } from '../../src/sim/angler/pose';
import { emit } from '../../src/sim/events';
import { createGame } from '../../src/sim/game';
import { buildGraph } from '../../src/view/nodeBlocks';
import { createWater } from '../../src/view/place/water/water';
import { createClouds } from '../../src/view/sky/clouds';
import { buildHere } from '../../src/view/building/jobs';
import { createStage } from '../../src/view/stage';
import { stillFrame } from './stillFrame';

const [WIDTH, HEIGHT] = [160, 90];
const FRAME = stillFrame();

const engine = new Engine(Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }));
const scene = new Scene(engine);
const stage = createStage(scene, buildHere);
const { x, y, z } = nearSpot(DOCK, 0, 1.6, 0);
new TargetCamera('eye', new Vector3(x, y, z), scene).setTarget(new Vector3(x, 0, z - 8));
// They give the mirror something to hold.
createClouds(stage);

const { world, player } = createGame(defaultParams(), 1);
emit(world.events, 'rise', nearSpot(DOCK, 0, 0, 4), 3);

/** Draws the water, from the game's own graph or from a serialized one, and then sets one input and draws it again. */
export async function draw(json?: string): Promise<{ json: string; picture: number[]; later: number[] }> {
  const graph = json === undefined ? undefined : await parse(json);
  const water = await createWater(stage, world.place, DOCK, graph);
  const material = scene.getMeshByName('water')!.material as NodeMaterial;
  await scene.whenReadyAsync();
  stage.atmosphere.update(world, FRAME);
  water.update(world, [createAnglerPose(player)], FRAME);

  const picture = await look();
  const serialized = JSON.stringify(material.serialize());
  (material.getBlockByName('time') as InputBlock).value += 0.4;
  const later = await look();
  water.dispose();
  return { json: serialized, picture, later };
}

async function parse(json: string): Promise<NodeMaterial> {
  const graph = new NodeMaterial('water', scene);
  graph.parseSerializedObject(JSON.parse(json));
  await buildGraph(graph);
  return graph;
}

async function look(): Promise<number[]> {
  scene.render();
  return [...((await engine.readPixels(0, 0, WIDTH, HEIGHT)) as Uint8Array)];
}
