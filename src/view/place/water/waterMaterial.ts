/** The water as a node graph. docs/water.md draws it, and says what each input is. */
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { AddBlock } from '@babylonjs/core/Materials/Node/Blocks/addBlock';
import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock';
import { FragmentOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock';
import { VertexOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Vertex/vertexOutputBlock';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import breeze from '../../../../shaders/water/breeze.glsl?raw';
import depthColour from '../../../../shaders/water/depthColour.glsl?raw';
import finish from '../../../../shaders/water/finish.glsl?raw';
import foam from '../../../../shaders/water/foam.glsl?raw';
import gerstner from '../../../../shaders/water/gerstner.glsl?raw';
import glitter from '../../../../shaders/water/glitter.glsl?raw';
import lanternGleam from '../../../../shaders/water/lanternGleam.glsl?raw';
import lens from '../../../../shaders/water/lens.glsl?raw';
import mirrorRay from '../../../../shaders/water/mirrorRay.glsl?raw';
import mist from '../../../../shaders/water/mist.glsl?raw';
import normal from '../../../../shaders/water/normal.glsl?raw';
import projection from '../../../../shaders/water/projection.glsl?raw';
import reflection from '../../../../shaders/water/reflection.glsl?raw';
import rings from '../../../../shaders/water/rings.glsl?raw';
import ringsNear from '../../../../shaders/water/ringsNear.glsl?raw';
import sight from '../../../../shaders/water/sight.glsl?raw';
import sounding from '../../../../shaders/water/sounding.glsl?raw';
import surroundings from '../../../../shaders/water/surroundings.glsl?raw';
import {
  attribute,
  buildGraph,
  CubeSourceBlock,
  FloatSourceBlock,
  glslBlock,
  input,
  sum,
  type Wire,
  type Wires,
} from '../../nodeBlocks';

ShaderStore.IncludesShadersStore.mirrorRay = mirrorRay;

/** As in the names of the parameters, and of the input blocks. */
export const WAVE_NUMBERS = [1, 2, 3, 4];

/** Gives `slope` and `ripple` under a pixel, and any `whitewater`, from the wires of the surface and the wind. */
export type Roughen = (wires: Wires) => Wires;

const byWavesAndWind: Roughen = (wires) =>
  glslBlock('surfaceNormal', 'Fragment', normal, { ...wires, facets: new ImageSourceBlock('facets').source });

export function createWaterMaterial(scene: Scene, roughen = byWavesAndWind): Promise<NodeMaterial> {
  const still = layOutMesh();
  const { swell, summed, blurs } = sumWaves(still);
  const surface = { ...still, ...swell, ...moveTo(still, summed), blurred: sum('blurredSteepness', blurs) };
  return buildWater(scene, surface, paint({ ...surface, ...ruffle(surface, roughen) }));
}

export async function buildWater(scene: Scene, surface: Wires, colour: Wire): Promise<NodeMaterial> {
  const vertexOutput = new VertexOutputBlock('vertexOutput');
  glslBlock('projection', 'Vertex', projection, surface).projected.connectTo(vertexOutput.vector);
  const fragmentOutput = new FragmentOutputBlock('fragmentOutput');
  colour.connectTo(fragmentOutput.rgba);

  const material = new NodeMaterial('water', scene);
  material.addOutputNode(vertexOutput).addOutputNode(fragmentOutput);
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  await buildGraph(material);
  return material;
}

/** Where each vertex lies in still water, and how it is seen there. */
export function layOutMesh(): Wires {
  const grid = attribute('position');
  const { rest, spacing } = glslBlock('lens', 'Vertex', lens, { grid, focus: input('focus', Vector2.Zero()) });
  return { grid, rest, spacing, time: input('time', 0), ...glslBlock('sightAtRest', 'Vertex', sight, { place: rest }) };
}

/** `adapt` may put a block between each wave's inputs and its Gerstner block. */
export function sumWaves(
  still: Wires,
  adapt = (_: number, inputs: Wires): Wires => inputs,
): { swell: Wires; summed: Wire; blurs: Wire[] } {
  const swell: Wires = {};
  const waves = WAVE_NUMBERS.map((n) => {
    const inputs = { wave: input(`wave${n}`, new Vector4(0, -1, 1, 0)), phase: input(`phase${n}`, 0) };
    const outputs = glslBlock(`gerstner${n}`, 'Vertex', gerstner, { ...still, ...adapt(n, inputs) });
    Object.assign(swell, { [`wave${n}`]: inputs.wave, [`crest${n}`]: outputs.crest });
    return outputs;
  });
  const summed = sum('gerstner', [still.rest, ...waves.map(({ offset }) => offset)]);
  return { swell, summed, blurs: waves.map(({ blurred }) => blurred) };
}

/** How a vertex is seen where the waves have put it, and how deep the water is there. */
export function moveTo({ grid }: Wires, place: Wire): Wires {
  const moved = { grid, place, ...glslBlock('sight', 'Vertex', sight, { place }) };
  return { ...moved, ...glslBlock('sounding', 'Vertex', sounding, { ...moved, bed: attribute('normal') }) };
}

/** The slope under each pixel, from waves, wind and rings. */
export function ruffle(surface: Wires, roughen: Roughen): Wires {
  const ripples = new ImageSourceBlock('ripples').source;
  const wind = glslBlock('breeze', 'Vertex', breeze, { ...surface, ripples });
  const rough = roughen({ ...surface, ...wind, ripples });
  const { slope, ripple, whitewater } = rough;

  const table = { ...surface, ringCount: input('ringCount', 0), ringTable: new FloatSourceBlock('ringTable').source };
  const { isNear } = glslBlock('ringsNear', 'Vertex', ringsNear, table);
  const ringed = glslBlock('rings', 'Fragment', rings, { ...table, isNear, ripple, waveSlope: slope });
  const froth = whitewater ? addFroth(ringed.froth, whitewater) : ringed.froth;
  return { ...wind, ...rough, slope: ringed.slope, froth };
}

function addFroth(ofRings: Wire, whitewater: Wire): Wire {
  const block = new AddBlock('froth');
  ofRings.connectTo(block.left);
  whitewater.connectTo(block.right);
  return block.output;
}

/** The colour, in layers from the depths up. */
function paint(water: Wires): Wire {
  const mirrored = glslBlock('reflection', 'Fragment', reflection, {
    ...water,
    ...glslBlock('surroundings', 'Vertex', surroundings, water),
    ...mirrorInputs(),
    body: glslBlock('depthColour', 'Vertex', depthColour, { ...water, ...colourInputs() }).colour,
  });
  const foamed = glslBlock('foam', 'Fragment', foam, { ...water, under: addLights(water, mirrored) });
  return finishWater({ ...water, ...glslBlock('mist', 'Vertex', mist, water) }, foamed.colour);
}

export function colourInputs(): Wires {
  return { shallow: input('shallowColour', Color3.Teal()), deep: input('deepColour', Color3.Blue()) };
}

export function mirrorInputs(): Wires {
  return { mirror: new CubeSourceBlock('mirror').source, mirrorCentre: input('mirrorCentre', Vector3.Zero()) };
}

/** Those of the sun, the moon and the lantern, over what the reflection gives. */
export function addLights(water: Wires, mirrored: Wires): Wire {
  const gleam = glslBlock('lanternGleam', 'Vertex', lanternGleam, water);
  return glslBlock('glitter', 'Fragment', glitter, { ...water, ...gleam, ...mirrored, under: mirrored.colour }).colour;
}

export function finishWater(water: Wires, under: Wire): Wire {
  return glslBlock('finish', 'Fragment', finish, { ...water, under }).colour;
}
