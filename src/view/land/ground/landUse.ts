import { clamp, smoothstep } from '../../../math/scalar';
import { distanceInland } from '../../../sim/lake/bed';
import { nearSpot, SPOTS } from '../../../sim/lake/spots';
import { patches } from '../noise';

/** Where the cabins stand, and which way their porches face, in radians from +Z toward +X. */
export const CABINS = [
  { x: -7.5, z: 24, facing: 2.75 },
  { x: -41, z: -86, facing: 0.6 },
] as const;

export const BOAT = { x: 3.4, z: 10 } as const;
export const TENT = { x: 72.6, z: -60.4, facing: -2.1 } as const;

/** Nothing grows or lies where something stands. */
const FOOTPRINTS = [
  ...CABINS.map(({ x, z }) => ({ x, z, radius: 4.6 })),
  { ...BOAT, radius: 2 },
  { ...TENT, radius: 1.6 },
  { ...nearSpot(SPOTS.point, 0, 0, -1.8), radius: 2.3 },
];

/** Open grass: around each cabin, and behind each spot. */
const CLEARINGS = [
  { x: -5, z: 18, radius: 8.5 },
  { x: -40, z: -84, radius: 8 },
  { x: -87, z: -6, radius: 5 },
  { x: 70, z: -62, radius: 7 },
] as const;

/** The path from the dock to the near cabin's steps. */
const PATH = [
  { x: 0, z: 10.5 },
  { x: -0.3, z: 13.5 },
  { x: -2.4, z: 16.5 },
  { x: -5.4, z: 19 },
] as const;

/** From 0 on open ground to 1 in thick forest. */
export function woodedness(x: number, z: number): number {
  const inland = distanceInland(x, z);
  let wooded = smoothstep(1.5, 5, inland) * smoothstep(-0.55, -0.15, patches(x, z, 17) + Math.min(inland / 130, 0.3));
  for (const clearing of CLEARINGS) {
    wooded *= smoothstep(
      clearing.radius,
      clearing.radius + 3,
      Math.sqrt((x - clearing.x) ** 2 + (z - clearing.z) ** 2),
    );
  }
  return wooded;
}

/** From 0 to 1 on the bare rock of the point. */
export function stoniness(x: number, z: number): number {
  const { floor } = SPOTS.point;
  const range = Math.sqrt((x - floor.x) ** 2 + (z - floor.z) ** 2);
  return range > 12 ? 0 : smoothstep(1.2, 0.8, (range + distanceInland(x, z) + 2 * patches(x, z, 1.1)) / 6.5);
}

/** Whether a stone or a plant may be put here: it would be neither on the path nor in anything. */
export function isVacant(x: number, z: number): boolean {
  return (
    trodden(x, z) === 0 && FOOTPRINTS.every((taken) => (x - taken.x) ** 2 + (z - taken.z) ** 2 > taken.radius ** 2)
  );
}

/** From 0 to 1 where the near cabin's windows light the grass after dark. */
export function lamplit(x: number, z: number): number {
  const [{ x: cabinX, z: cabinZ, facing }] = CABINS;
  return smoothstep(
    6,
    0,
    Math.sqrt((x - cabinX - 5 * Math.sin(facing)) ** 2 + (z - cabinZ - 5 * Math.cos(facing)) ** 2),
  );
}

/** From 0 to 1 on the path. */
export function trodden(x: number, z: number): number {
  let nearest = Infinity;
  for (let i = 1; i < PATH.length; i++) {
    const from = PATH[i - 1];
    const alongX = PATH[i].x - from.x;
    const alongZ = PATH[i].z - from.z;
    const t = clamp(((x - from.x) * alongX + (z - from.z) * alongZ) / (alongX ** 2 + alongZ ** 2), 0, 1);
    nearest = Math.min(nearest, (x - from.x - t * alongX) ** 2 + (z - from.z - t * alongZ) ** 2);
  }
  return smoothstep(1.3, 0.5, Math.sqrt(nearest));
}
