import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../shaders/cloth.glsl?raw';
import { NET_BAG, pinToHoop } from '../../sim/cloth/netBag';
import type { Pattern } from '../../sim/cloth/pattern';
import { PENNANT } from '../../sim/cloth/pennant';
import { useAlphaAsCoverage } from '../coverage';
import { createLitMaterial } from '../litMaterial';
import type { Stage, View } from '../view';

/** The pennant and the net's bag, in one draw. */
export async function createClothView(stage: Stage): Promise<View> {
  const position = new Float32Array(3 * (PENNANT.count + NET_BAG.count));
  const normal = new Float32Array(position.length);
  const bagPosition = position.subarray(3 * PENNANT.count);
  const indices = [...PENNANT.triangles, ...NET_BAG.triangles.map((corner) => corner + PENNANT.count)];

  const mesh = new Mesh('cloth', stage.scene);
  mesh.setVerticesData(VertexBuffer.PositionKind, position, true);
  mesh.setVerticesData(VertexBuffer.NormalKind, normal, true);
  mesh.setVerticesData('weave', [...weaveOf(PENNANT, 0), ...weaveOf(NET_BAG, 1)], false, 3);
  mesh.setIndices(indices);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isPickable = false;
  mesh.material = createLitMaterial(stage, 'cloth', source, { attributes: ['position', 'normal', 'weave'] });
  mesh.material.backFaceCulling = false;

  // This cuts the netting's holes.
  useAlphaAsCoverage(mesh);

  const positionBuffer = mesh.getVertexBuffer(VertexBuffer.PositionKind)!;
  const normalBuffer = mesh.getVertexBuffer(VertexBuffer.NormalKind)!;
  return {
    update({ cloths, input }) {
      position.set(cloths.position);
      normal.set(cloths.normal);
      // The hoop is drawn at the hand's newest pose, which the cloth's last step may not have seen.
      pinToHoop(bagPosition, input.otherHand);
      positionBuffer.updateDirectly(position, 0);
      normalBuffer.updateDirectly(normal, 0);
      mesh.subMeshes[0].indexCount = cloths.bag.out ? indices.length : PENNANT.triangles.length;
    },
  };
}

function weaveOf({ count, weave }: Pattern, netting: 0 | 1): number[] {
  return Array.from({ length: count }, (_, i) => [weave[2 * i], weave[2 * i + 1], netting]).flat();
}
