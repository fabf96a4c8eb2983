import { fromTo, quat, rotate } from '../quat';
import { uniform, type Random } from '../random';
import { TAU } from '../scalar';
import { add, addScaled, normalize, subtract, UP, vec3, type Vec3 } from '../vec3';
import type { MeshBuilder, Paint } from './meshBuilder';

/** A level ring, anticlockwise from above. Its first point lies `turn` radians round from +Z. */
export function ring(centre: Vec3, radius: number, sides: number, turn = 0): Vec3[] {
  const points: Vec3[] = [];
  for (let i = 0; i < sides; i++) {
    const angle = turn + (TAU * i) / sides;
    points.push(vec3(centre.x + radius * Math.sin(angle), centre.y, centre.z + radius * Math.cos(angle)));
  }
  return points;
}

/** A closed, round bar through `path`, with one radius or one for each point. */
export function addBar(
  mesh: MeshBuilder,
  path: readonly Vec3[],
  radii: number | readonly number[],
  sides: number,
  paint: Paint,
): void {
  const section = ring(vec3(), 1, sides);
  let facing: Vec3 = UP;
  const rings = path.map((centre, i) => {
    // Each ring is the last one turned the least way onto the path, so the bar never twists.
    const along = subtract(vec3(), path[Math.min(i + 1, path.length - 1)], path[Math.max(i - 1, 0)]);
    const turn = fromTo(quat(), facing, normalize(along, along));
    facing = along;
    const radius = typeof radii === 'number' ? radii : radii[i];
    return section.map((spoke) => addScaled(vec3(), centre, rotate(spoke, turn, spoke), radius));
  });
  mesh.solid(rings, paint);
}

/** A closed, upright turning. Its profile runs upward, as radius and height above `base`. */
export function addTurning(
  mesh: MeshBuilder,
  base: Vec3,
  profile: readonly (readonly [radius: number, height: number])[],
  sides: number,
  paint: Paint,
): void {
  const rings = profile.map(([radius, height]) =>
    ring(vec3(base.x, base.y + height, base.z), radius, sides, Math.PI / sides),
  );
  mesh.solid(rings, paint);
}

/** A box along the axes. With a `bevel`, its upright edges and those round its top are cut back by that much. */
export function addBlock(mesh: MeshBuilder, centre: Vec3, halfSize: Vec3, paint: Paint, bevel = 0): void {
  const outline = (y: number, inset: number): Vec3[] => {
    const x = halfSize.x - inset;
    const z = halfSize.z - inset;
    const half =
      bevel === 0
        ? [
            [x, z],
            [x, -z],
          ]
        : [
            [x - bevel, z],
            [x, z - bevel],
            [x, bevel - z],
            [x - bevel, -z],
          ];
    return [1, -1].flatMap((side) => half.map(([dx, dz]) => add(vec3(), centre, vec3(side * dx, y, side * dz))));
  };
  const shoulder = bevel === 0 ? [] : [outline(halfSize.y - bevel, 0)];
  mesh.solid([outline(-halfSize.y, 0), ...shoulder, outline(halfSize.y, bevel)], paint);
}

/** A rough ellipsoid of near-equal triangles, `sides` of them round its waist: a rock, a bush, a cloud. */
export function addLump(
  mesh: MeshBuilder,
  random: Random,
  centre: Vec3,
  radii: Vec3,
  sides: number,
  paint: Paint,
): void {
  const rows = Math.max(2, Math.floor(sides / 2));
  const start = uniform(random, 0, TAU);
  const stray = (): number => uniform(random, -0.22, 0.22);
  const point = (latitude: number, longitude: number): Vec3 => {
    const reach = 1 + 0.5 * stray();
    const out = reach * Math.cos(latitude);
    return vec3(
      centre.x + radii.x * out * Math.sin(longitude),
      centre.y + radii.y * reach * Math.sin(latitude),
      centre.z + radii.z * out * Math.cos(longitude),
    );
  };
  const rings: Vec3[][] = [];
  for (let row = 0; row < rows; row++) {
    const points: Vec3[] = [];
    for (let i = 0; i < sides; i++) {
      const latitude = Math.PI * ((row + 1 + stray()) / (rows + 1) - 0.5);
      points.push(point(latitude, start + (TAU * (i - row / 2 + stray())) / sides));
    }
    rings.push(points);
  }
  mesh.cone(rings[0].toReversed(), vec3(centre.x, centre.y - 0.92 * radii.y, centre.z), paint);
  mesh.loft(rings, paint);
  mesh.cone(rings[rows - 1], vec3(centre.x, centre.y + 0.92 * radii.y, centre.z), paint);
}
