import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import drift from '../../../../../shaders/drift.glsl?raw';
import flow from '../../../../../shaders/flow.glsl?raw';
import flowNormal from '../../../../../shaders/water/flowNormal.glsl?raw';
import stream from '../../../../../shaders/water/stream.glsl?raw';
import type { Place } from '../../../../content/places/place';
import { lerp } from '../../../../math/scalar';
import { glslBlock, input } from '../../../nodeBlocks';
import { Specks } from '../../../specks';
import { DRAW_ORDER, type Stage } from '../../../view';
import type { WaterVariant } from '../variant';
import { createWaterMaterial, type Roughen } from '../waterMaterial';
import { LEAF_COUNT, Leaves, STREAK_COUNT } from './drift';
import { CHART_SIZE } from './flowChart';
import { createWaterfall } from './waterfall';

ShaderStore.IncludesShadersStore.flow = flow;

/** All that shows a current. */
export async function createFlowView(stage: Stage, place: Place): Promise<WaterVariant> {
  const texels = new Uint8Array((await stage.build('flow', place)).buffer);
  const chart = RawTexture.CreateRGBATexture(texels, CHART_SIZE, CHART_SIZE, stage.scene, false);
  const chartFrame = new Vector3(place.charted.west, place.charted.north, 1 / place.charted.side);
  const leaves = new Leaves(place);
  const leafSeeds = Array.from({ length: LEAF_COUNT }, () => [0, 0, 0]);
  const specks = new Specks(stage, {
    name: 'drift',
    source: drift,
    seeds: Array.from({ length: LEAF_COUNT + STREAK_COUNT }, () => [0, 0, 0]),
    // prettier-ignore
    corners: [[-1, -1], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 1]],
    triangles: [0, 2, 1, 1, 2, 3, 2, 4, 3, 3, 4, 5],
    drawOrder: DRAW_ORDER.onWater,
    textures: { flowChart: chart },
    uniforms: ['chartFrame', 'leaves'],
    defines: [`LEAF_COUNT ${LEAF_COUNT}`],
    bind: (effect) => effect.setVector3('chartFrame', chartFrame).setFloatArray4('leaves', leaves.values),
  });
  const fall = place.waterfall && createWaterfall(stage, place.waterfall);

  const roughen: Roughen = (wires) => {
    const charted = {
      flowChart: new ImageSourceBlock('flowChart').source,
      chartFrame: input('chartFrame', chartFrame),
    };
    const carried = glslBlock('stream', 'Vertex', stream, { ...wires, ...charted });
    return glslBlock('surfaceNormal', 'Fragment', flowNormal, { ...wires, ...carried });
  };

  return {
    textures: { flowChart: chart },
    createMaterial: () => createWaterMaterial(stage.scene, roughen),
    async settleAt(stand) {
      specks.reseed([...leafSeeds, ...(await stage.build('streaks', place, stand))]);
      leaves.strew(stand);
    },
    update({ stand }, _, frame) {
      leaves.step(stand, frame.dt);
      specks.showFirst(LEAF_COUNT + Math.round(STREAK_COUNT * lerp(0.5, 1, frame.detail)));
    },
    dispose() {
      specks.dispose();
      fall?.dispose();
    },
  };
}
