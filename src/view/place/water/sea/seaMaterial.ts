/** The sea's variant of the water's graph. docs/water.md draws it. */
import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import breakers from '../../../../../shaders/water/sea/breakers.glsl?raw';
import depthColour from '../../../../../shaders/water/sea/depthColour.glsl?raw';
import foam from '../../../../../shaders/water/sea/foam.glsl?raw';
import mist from '../../../../../shaders/water/sea/mist.glsl?raw';
import normal from '../../../../../shaders/water/sea/normal.glsl?raw';
import reflection from '../../../../../shaders/water/sea/reflection.glsl?raw';
import shoal from '../../../../../shaders/water/sea/shoal.glsl?raw';
import site from '../../../../../shaders/water/sea/site.glsl?raw';
import surroundings from '../../../../../shaders/water/sea/surroundings.glsl?raw';
import swellShape from '../../../../../shaders/water/sea/swellShape.glsl?raw';
import type { Shallows } from '../../../../sim/water/shallows';
import { attribute, FloatSourceBlock, glslBlock, input, type Wire, type Wires } from '../../../nodeBlocks';
import {
  addLights,
  buildWater,
  colourInputs,
  finishWater,
  layOutMesh,
  mirrorInputs,
  moveTo,
  ruffle,
  sumWaves,
} from '../waterMaterial';

export function createSeaMaterial(scene: Scene, shallows: Shallows): Promise<NodeMaterial> {
  const surface = shapeSurface(shallows);
  // The ripples, the facets and the foam all go with the surge.
  const ruffled = ruffle({ ...surface, rest: surface.carried }, (wires) =>
    glslBlock('surfaceNormal', 'Fragment', normal, { ...wires, facets: new ImageSourceBlock('facets').source }),
  );
  return buildWater(scene, surface, paint({ ...surface, ...ruffled }));
}

/** The lake's four Gerstner blocks, with a block before each that shoals its wave, and one after their sum that breaks it. */
function shapeSurface({ west, north, spacing }: Shallows): Wires {
  const still = layOutMesh();
  const chart = new FloatSourceBlock('chart').source;
  const chartFrame = input('chartFrame', new Vector3(west, north, 1 / spacing));
  const here = { ...still, ...glslBlock('site', 'Vertex', site, { ...still, chart, chartFrame }) };

  const amplitudes: Wires = {};
  const { swell, summed } = sumWaves(still, (n, { wave, phase }) => {
    const deep = { deepWave: wave, deepPhase: phase, meshSpacing: still.spacing };
    const shoaled = glslBlock(`shoal${n}`, 'Vertex', shoal, { ...here, ...deep });
    amplitudes[`amplitude${n}`] = shoaled.amplitude;
    return shoaled;
  });
  const waves = { ...here, ...swell, ...amplitudes, summed };
  const broken = glslBlock('breakers', 'Vertex', breakers, waves);
  const moved = { ...waves, ...broken, ...moveTo(still, broken.place) };
  return { ...moved, ...glslBlock('swellShape', 'Vertex', swellShape, { ...moved, rocks: attribute('uv') }) };
}

function paint(water: Wires): Wire {
  const lights = glslBlock('surroundings', 'Vertex', surroundings, water);
  const { colour: body, glow } = glslBlock('depthColour', 'Vertex', depthColour, {
    ...water,
    ...lights,
    ...colourInputs(),
  });
  const mirrored = glslBlock('reflection', 'Fragment', reflection, {
    ...water,
    ...lights,
    ...mirrorInputs(),
    body,
    glow,
  });
  const lace = new ImageSourceBlock('lace').source;
  const foamed = glslBlock('foam', 'Fragment', foam, { ...water, lace, under: addLights(water, mirrored) });
  return finishWater({ ...water, ...glslBlock('mist', 'Vertex', mist, water) }, foamed.colour);
}
