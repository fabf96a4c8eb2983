import { describe, expect, it } from 'vitest';
import { fromYawPitch, quat } from '../quat';
import { createRandom } from '../random';
import { cross, dot, load, vec3 } from '../vec3';
import { colour } from './colour';
import { MeshBuilder, type MeshData } from './meshBuilder';
import { addBar, addBlock, addLump, addTurning } from './solids';

const RED = colour(0xff0000, 0.5);
const OFF_CENTRE = vec3(3, -2, 5);

/** The divergence theorem: V = Σ a·(b × c) / 6, which comes out right only for a closed skin that faces outward. */
function volume({ positions }: MeshData): number {
  let sum = 0;
  for (let i = 0; i < positions.length / 3; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => load(vec3(), positions, i + corner));
    sum += dot(a, cross(vec3(), b, c)) / 6;
  }
  return sum;
}

function built(add: (mesh: MeshBuilder) => void): MeshData {
  const mesh = new MeshBuilder();
  add(mesh);
  return mesh.build();
}

describe('solids enclose the volume that geometry gives', () => {
  it('a block, and a little less with a bevel', () => {
    const block = (bevel: number): number =>
      volume(built((mesh) => addBlock(mesh, OFF_CENTRE, vec3(1, 2, 3), RED, bevel)));
    expect(block(0)).toBeCloseTo(48, 3);
    expect(block(0.1)).toBeLessThan(47.9);
    expect(block(0.1)).toBeGreaterThan(47.7);
  });

  it('a bar', () => {
    const bar = built((mesh) => addBar(mesh, [OFF_CENTRE, vec3(6, -2, 9)], [1, 1], 400, RED));
    expect(volume(bar)).toBeCloseTo(5 * Math.PI, 2);
  });

  it('a turned cone', () => {
    const cone = built((mesh) =>
      addTurning(
        mesh,
        OFF_CENTRE,
        [
          [1, 0],
          [0, 3],
        ],
        400,
        RED,
      ),
    );
    expect(volume(cone)).toBeCloseTo(Math.PI, 2);
  });

  it('a lump', () => {
    const lump = built((mesh) => addLump(mesh, createRandom(1), OFF_CENTRE, vec3(1, 2, 3), 40, RED));
    expect(volume(lump) / (8 * Math.PI)).toBeCloseTo(1, 1);
  });
});

it('carries points and normals into a frame, and paints them as they were given', () => {
  const frame = { position: vec3(10, 0, 0), rotation: fromYawPitch(quat(), Math.PI / 2, 0) };
  const { positions, normals, colours } = built((mesh) =>
    mesh.inFrame(frame, () => mesh.triangle(vec3(1, 0, 0), vec3(0, 1, 0), vec3(), ({ x }) => colour(0xff0000, x))),
  );
  [10, 0, -1].forEach((value, i) => expect(positions[i]).toBeCloseTo(value));
  [1, 0, 0].forEach((value, i) => expect(normals[i]).toBeCloseTo(value));
  expect([...colours.subarray(0, 8)]).toEqual([1, 0, 0, 1, 1, 0, 0, 0]);
});
