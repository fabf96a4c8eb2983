import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { expect, it, vi } from 'vitest';
import { nullStage } from '../../../../testing/nullStage';
import { varyingRows } from '../../../../testing/varyingRows';
import { COAST } from '../../../content/places/coast';
import { TAU } from '../../../math/scalar';
import { vec3 } from '../../../math/vec3';
import { defaultParams } from '../../../params/table';
import { GRAVITY } from '../../../sim/constants';
import { createGame } from '../../../sim/game';
import { shallowsOf } from '../../../sim/water/shallows';
import { stepWaves } from '../../../sim/water/waves';
import { buildGraph } from '../../nodeBlocks';
import { createSeaMaterial } from './sea/seaMaterial';
import { WaterInputs } from './waterInputs';
import { createWaterMaterial } from './waterMaterial';

const stage = nullStage();
const material = await createWaterMaterial(stage.scene);
const sources: any = { atmosphere: stage.atmosphere, mirrorCentre: Vector3.Zero(), textures: {} };
const block = (name): any => material.getBlockByName(name);

it('sums four of one Gerstner block, each with a wave of its own', () => {
  const terms = (sum) =>
    sum.getClassName() === 'AddBlock' ? sum.inputs.flatMap((input) => terms(input.sourceBlock)) : [sum];
  const [rest, ...waves] = terms(block('gerstner'));
  expect(rest.name).toBe('lens');
  expect(waves.map(({ options }) => options.functionName)).toEqual(Array(4).fill('gerstnerWave'));
  expect(waves.map(({ wave }) => wave.sourceBlock.name)).toEqual(['wave1', 'wave2', 'wave3', 'wave4']);
  for (const { time } of waves) expect(time.sourceBlock).toBe(block('time'));
});

it('has no block that declares a uniform, or reads the waves or the colours, behind the graph’s back', () => {
  const custom = material.attachedBlocks.filter((each) => each instanceof CustomBlock);
  expect(custom.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['surfaceNormal', 'depthColour', 'reflection', 'foam']),
  );
  for (const { name, options } of custom as any[]) {
    expect(options.code.join('\n'), name).not.toMatch(/^uniform |WAVE_|waveOffset|swayPhase|(shallow|deep)Colour/m);
  }
});

it('sets its inputs from the parameters and the simulation’s waves', () => {
  const { world } = createGame({ ...defaultParams(), 'wave2.wavelength': 5, 'water.deep': '#102030' }, 1);
  world.time = 1000;
  stepWaves(world.waves, world.time);
  const inputs = new WaterInputs(material, sources);
  stage.atmosphere.update(world, { detail: 1, pixelAngle: 0.001 });
  inputs.update(world.waves, vec3(), 0);

  const wavenumber = block('wave2').value.z;
  expect(wavenumber).toBeCloseTo(TAU / 5);
  expect(block('deepColour').value.toHexString()).toBe('#102030');
  expect(block('time').value).toBeLessThan(13);
  expect(Math.sqrt(GRAVITY * wavenumber) * block('time').value + block('phase2').value).toBeCloseTo(
    world.waves[1].phase,
  );
});

it('parses back from its JSON to the same blocks and wires, and names an input that an edit has lost', async () => {
  const wiring = ({ attachedBlocks }) =>
    attachedBlocks
      .map((each) => `${each.getClassName()} ${each.name}(${each.inputs.map((input) => input.sourceBlock?.name)})`)
      .sort();
  const parsed = new NodeMaterial('water', stage.scene);
  parsed.parseSerializedObject(JSON.parse(JSON.stringify(material.serialize())));
  await buildGraph(parsed);
  expect(wiring(parsed)).toEqual(wiring(material));

  parsed.getBlockByName('wave3')!.name = 'swell';
  expect(() => new WaterInputs(parsed, sources)).toThrow('needs an input block named wave3');
});

it('reads the mirror as a cube and the rings in full precision', () => {
  expect(material.compiledShaders).toMatch(/uniform samplerCube mirror;/);
  expect(material.compiledShaders.match(/uniform .*ringTable;/g)).toEqual(
    Array(2).fill('uniform highp sampler2D ringTable;'),
  );
});

it('reads what comes from the vertices inside the triangle, in both stages', () => {
  const declarations = material.compiledShaders.match(/^.*varying .*/gm)!;
  expect(declarations.length).toBeGreaterThan(20);
  expect(declarations.filter((line) => !line.startsWith('centroid '))).toEqual([]);
});

it('hands its pixels no more than the 15 vectors that WebGL2 promises', () => {
  const rows = varyingRows(material.compiledShaders);
  expect(rows).toBeGreaterThan(10);
  expect(rows).toBeLessThanOrEqual(15);
});

it('gives the sea the same four Gerstner blocks and inputs, each wave shoaled first, within those 15 vectors', async () => {
  const sea = await createSeaMaterial(stage.scene, shallowsOf(COAST)!);
  for (const n of [1, 2, 3, 4]) {
    const gerstner: any = sea.getBlockByName(`gerstner${n}`);
    expect(gerstner.options.code).toEqual(block('gerstner1').options.code);
    expect(gerstner.wave.sourceBlock.deepWave.sourceBlock.name).toBe(`wave${n}`);
  }
  expect(() => new WaterInputs(sea, sources)).not.toThrow();
  expect(varyingRows(sea.compiledShaders)).toBeLessThanOrEqual(15);
});

it('builds the sea’s graph in few steps, to the shaders that Babylon makes of it by walking every path', async () => {
  const initialize = vi.spyOn(CustomBlock.prototype, 'initialize');
  const sea = await createSeaMaterial(stage.scene, shallowsOf(COAST)!);
  const [shaders, steps] = [sea.compiledShaders, initialize.mock.calls.length];
  expect(steps).toBeLessThan(2 * sea.attachedBlocks.length);
  await new Promise((built) => {
    sea.onBuildObservable.addOnce(built);
    sea.build();
  });
  expect(initialize.mock.calls.length).toBeGreaterThan(20 * steps);
  expect(sea.compiledShaders).toBe(shaders);
});
