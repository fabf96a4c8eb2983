import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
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
  const positions = new Float32Array(3 * (PENNANT.count + NET_BAG.count));
  const normals = new Float32Array(positions.length);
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
  mesh.setVerticesData(VertexBuffer.PositionKind, positions, true);
  mesh.setVerticesData(VertexBuffer.NormalKind, normals, true);
  mesh.setVerticesData('weave', [...weaveOf(PENNANT, 0), ...weaveOf(NET_BAG, 1)], false, 3);
  mesh.setIndices(indices);

  const positionBuffer = mesh.getVertexBuffer(VertexBuffer.PositionKind)!;
  const normalBuffer = mesh.getVertexBuffer(VertexBuffer.NormalKind)!;
  return {
    update({ cloths, input }) {
      positions.set(cloths.position);
      findNormals(pennantNormals, cloths.pennant, PENNANT);
      if (cloths.bag.out) {
        findNormals(bagNormals, cloths.bag, NET_BAG);
        // The hoop is drawn at the hand's newest pose, which the cloth's last step may not have seen.
        pinToHoop(bagPositions, input.otherHand);
      }
      positionBuffer.updateDirectly(positions, 0);
      normalBuffer.updateDirectly(normals, 0);
      mesh.subMeshes[0].indexCount = cloths.bag.out ? indices.length : PENNANT.triangles.length;
    },
  };
}

function weaveOf({ count, weave }: Pattern, netting: 0 | 1): number[] {
  return Array.from({ length: count }, (_, i) => [weave[2 * i], weave[2 * i + 1], netting]).flat();
}
