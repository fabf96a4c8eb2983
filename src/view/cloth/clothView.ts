import { Buffer } from '@babylonjs/core/Buffers/buffer';
import source from '../../../shaders/cloth.glsl?raw';
import { NET_BAG, pinToHoop } from '../../sim/cloth/netBag';
import type { Pattern } from '../../sim/cloth/pattern';
import { PENNANT } from '../../sim/cloth/pennant';
import { findNormals } from '../../sim/cloth/solver';
import { LitMaterial } from '../litMaterial';
import { createMesh } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';

/** The pennant and the net's bag, in one draw. */
export async function createClothView(stage: Stage): Promise<View> {
  // Every position and then every normal, so that one upload sends both.
  const floats = new Float32Array(6 * (PENNANT.count + NET_BAG.count));
  const positions = floats.subarray(0, floats.length / 2);
  const normals = floats.subarray(floats.length / 2);
  const bagPositions = positions.subarray(3 * PENNANT.count);
  const bagNormals = normals.subarray(3 * PENNANT.count);
  const pennantNormals = normals.subarray(0, 3 * PENNANT.count);
  const indices = [...PENNANT.triangles, ...NET_BAG.triangles.map((corner) => corner + PENNANT.count)];

  const material = new LitMaterial(stage.scene, 'cloth', source, {
    attributes: ['position', 'normal', 'weave'],
    twoSided: true,
    // This cuts the netting's holes.
    alphaIsCoverage: true,
  });
  const mesh = createMesh(material, DRAW_ORDER.held);
  const buffer = new Buffer(stage.scene.getEngine(), floats, true, 3);
  mesh.setVerticesBuffer(buffer.createVertexBuffer('position', 0, 3));
  mesh.setVerticesBuffer(buffer.createVertexBuffer('normal', positions.length, 3));
  mesh.setVerticesData('weave', [...weaveOf(PENNANT, 0), ...weaveOf(NET_BAG, 1)], false, 3);
  mesh.setIndices(indices);

  return {
    update({ cloths, input }) {
      positions.set(cloths.position);
      findNormals(pennantNormals, cloths.pennant, PENNANT);
      if (cloths.bag.out) {
        findNormals(bagNormals, cloths.bag, NET_BAG);
        // The hoop is drawn at the hand's newest pose, which the cloth's last step may not have seen.
        pinToHoop(bagPositions, input.otherHand);
      }
      buffer.updateDirectly(floats, 0);
      mesh.subMeshes[0].indexCount = cloths.bag.out ? indices.length : PENNANT.triangles.length;
    },
  };
}

function weaveOf({ count, weave }: Pattern, netting: 0 | 1): number[] {
  return Array.from({ length: count }, (_, i) => [weave[2 * i], weave[2 * i + 1], netting]).flat();
}
