import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { createLitMaterial } from './litMaterial';
import { BLEND_ORDER, type Frame, type Stage } from './view';

export interface SpecksDesign {
  name: string;
  /** A shader that places and shapes each speck from its seed (`position`), `uv`, `speck` and `pixelAngle`. */
  source: string;
  /** Three numbers for each speck. */
  seeds: number[][];
  /** The `uv` of each corner of one speck, and its triangles. */
  corners: number[][];
  triangles: number[];
  uniforms?: string[];
  defines?: string[];
}

/** Small, blended things in the air that their shader moves: rain and spray. */
export class Specks {
  readonly material: ShaderMaterial;
  private readonly mesh: Mesh;
  private readonly indicesEach: number;

  constructor(stage: Stage, { name, source, seeds, corners, triangles, uniforms = [], defines = [] }: SpecksDesign) {
    this.indicesEach = triangles.length;
    this.material = createLitMaterial(stage, name, source, {
      attributes: ['position', 'uv', 'speck'],
      uniforms: ['pixelAngle', ...uniforms],
      defines,
      needAlphaBlending: true,
    });
    this.material.backFaceCulling = false;

    const mesh = (this.mesh = new Mesh(name, stage.scene));
    const attribute = (kind: string, size: number, of: (speck: number, corner: number) => number[]): void => {
      const values = seeds.flatMap((_, speck) => corners.flatMap((_, corner) => of(speck, corner)));
      mesh.setVerticesData(kind, values, false, size);
    };
    attribute('position', 3, (speck) => seeds[speck]);
    attribute('uv', 2, (_, corner) => corners[corner]);
    attribute('speck', 1, (speck) => [speck]);
    mesh.setIndices(seeds.flatMap((_, speck) => triangles.map((corner) => speck * corners.length + corner)));
    mesh.material = this.material;
    mesh.alphaIndex = BLEND_ORDER.air;
    mesh.alwaysSelectAsActiveMesh = true;
    // A part that is less than the whole mesh is sorted by bounds of its own, and has none unless it is given them.
    mesh.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
  }

  showFirst(count: number, frame: Frame): void {
    this.mesh.isVisible = count > 0;
    this.mesh.subMeshes[0].indexCount = count * this.indicesEach;
    this.material.setFloat('pixelAngle', frame.pixelAngle);
  }
}
