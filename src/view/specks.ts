import { Constants } from '@babylonjs/core/Engines/constants';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { joinFloats } from '../math/mesh/meshBuilder';
import { LitMaterial, type LitMaterialOptions } from './litMaterial';
import { createMesh, discard } from './meshes';
import { DRAW_ORDER, type Stage } from './view';

export interface SpecksDesign extends Pick<LitMaterialOptions, 'uniforms' | 'defines' | 'bind' | 'blend' | 'textures'> {
  name: string;
  /** A shader that places and shapes each speck from its seed (`position`), `uv` and `speck`. */
  source: string;
  /** Three numbers for each speck. */
  seeds: number[][];
  /** The `uv` of each corner of one speck, and its triangles. */
  corners: number[][];
  triangles: number[];
  /** Among what is in the air, unless this says otherwise. */
  drawOrder?: number;
}

// prettier-ignore
export const SQUARE = { corners: [[-1, -1], [1, -1], [1, 1], [-1, 1]], triangles: [0, 1, 2, 0, 2, 3] };

/** Small, blended things that their shader moves: rain, its rings and spray. */
export class Specks {
  readonly mesh: Mesh;
  private readonly indicesEach: number;

  constructor(stage: Pick<Stage, 'scene'>, design: SpecksDesign) {
    const { name, source, seeds, corners, triangles, drawOrder = DRAW_ORDER.air, ...options } = design;
    this.indicesEach = triangles.length;
    const material = new LitMaterial(stage.scene, name, source, {
      attributes: ['position', 'uv', 'speck'],
      blend: Constants.ALPHA_COMBINE,
      twoSided: true,
      ...options,
    });

    const mesh = (this.mesh = createMesh(material, drawOrder));
    const each = corners.length;
    mesh.setVerticesData('position', atEachCorner(seeds, each), false, 3);
    mesh.setVerticesData('uv', joinFloats(Array<Float32Array>(seeds.length).fill(Float32Array.from(corners.flat()))));
    mesh.setVerticesData(
      'speck',
      new Float32Array(seeds.length * each).map((_, i) => Math.floor(i / each)),
      false,
      1,
    );
    const { length } = triangles;
    mesh.setIndices(
      new Uint32Array(seeds.length * length).map((_, i) => Math.floor(i / length) * each + triangles[i % length]),
    );
  }

  /** As many seeds as it was made with. */
  reseed(seeds: number[][]): void {
    this.mesh.setVerticesData('position', atEachCorner(seeds, this.mesh.getTotalVertices() / seeds.length), false, 3);
  }

  showFirst(count: number): void {
    this.mesh.isVisible = count > 0;
    this.mesh.subMeshes[0].indexCount = count * this.indicesEach;
  }

  dispose(): void {
    discard(this.mesh);
  }
}

function atEachCorner(seeds: readonly number[][], corners: number): Float32Array {
  return new Float32Array(3 * corners * seeds.length).map((_, i) => seeds[Math.floor(i / (3 * corners))][i % 3]);
}
