import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';

/**
 * The same model in fewer triangles, by Rossignac and Borrel's clustering: the vertices of one bone in each cube of
 * `cell` metres move to their middle, and a triangle that so loses a corner is left out. Each keeps its colour and normal.
 */
export function coarsen(model: VertexData, cell: number): VertexData {
  const positions = Float32Array.from(model.positions!);
  const clusters = new Map<string, { sum: number[]; count: number }>();
  const clusterOf = Array.from({ length: positions.length / 3 }, (_, vertex) => {
    const point = [0, 1, 2].map((axis) => positions[3 * vertex + axis]);
    const key = `${model.matricesIndices![4 * vertex]} ${point.map((value) => Math.round(value / cell)).join(' ')}`;
    const cluster = clusters.get(key) ?? { sum: [0, 0, 0], count: 0 };
    clusters.set(key, cluster);
    cluster.count++;
    for (let axis = 0; axis < 3; axis++) cluster.sum[axis] += point[axis];
    return cluster;
  });
  for (let at = 0; at < positions.length; at++) {
    const { sum, count } = clusterOf[Math.floor(at / 3)];
    positions[at] = sum[at % 3] / count;
  }

  const indices: number[] = [];
  for (let first = 0; first < model.indices!.length; first += 3) {
    const corners = [0, 1, 2].map((corner) => model.indices![first + corner]);
    if (new Set(corners.map((vertex) => clusterOf[vertex])).size === 3) indices.push(...corners);
  }
  return Object.assign(new VertexData(), model, { positions, indices });
}
