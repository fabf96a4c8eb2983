import type { Pose } from '../../math/pose';
import { fromYawPitch, quat } from '../../math/quat';
import { DEGREE } from '../../math/scalar';
import { stride, vec3, type Vec3 } from '../../math/vec3';
import type { Design } from '../keepsakes/keepsake';

/** Somewhere to put one's feet, and a way to face. */
export interface Footing {
  /** The point between the feet. */
  floor: Vec3;
  /** The way to open water, in radians to the left of −Z. */
  yaw: number;
}

/** How a fish that is too heavy to lift is got out: with a net, with a long one from a height, or up a beach on a wave. */
export type LandingWay = 'net' | 'long-net' | 'wave';

/** Where one angler stands, on a floor of their own, and where their things go. Ranges are measured from here. */
export interface Stand extends Footing {
  landing: LandingWay;
  /** The top of the pennant's pole, which stands in the water to one side, within the rod's reach. */
  pennant: Vec3;
  /** The middle of the tackle box's underside. Its latches are on its own +Z side, toward the player. */
  tackleBox: Pose;
  /** The flame of the lantern, which stands on the front right post, or on a cairn. */
  lantern: Vec3;
}

/** A ring that floats at anchor, for a fly to be cast into. */
export interface Hoop {
  centre: Vec3;
  /** Metres, to the inside of its rim. */
  radius: number;
}

export const MOST_HOOPS = 8;

/** Somewhere to fish from. Its own footing is that of its first stand. */
export interface Spot extends Footing {
  /** It is stored in journals and links, and no two places share one: never rename one. */
  id: string;
  label: string;
  /** What is on the pennant here, for a player who flies none of their own. */
  flag: Design;
  /** Settings and recordings store a stand by its number, from 1: add to the end. */
  stands: readonly Stand[];
  /** From the nearest to the furthest. They are put out by `fly.hoops`, and the first spot that has any holds the casting lesson. */
  hoops?: readonly Hoop[];
}

/** What a place's own folder says of a spot. */
export interface SpotPlan extends Omit<Spot, 'stands'> {
  /** By default, 'net'. */
  landing?: LandingWay;
  /** The top of each stand's pole, in metres from its feet. */
  pole: readonly [right: number, up: number, ahead: number];
  /** The stands after the first: metres from it, and degrees turned to its left. */
  others: readonly (readonly [right: number, ahead: number, turn: number])[];
}

/** Metres. */
export const PENNANT_POLE_RADIUS = 0.018;
/** Its width, height and depth, in metres. */
export const TACKLE_BOX_SIZE: Readonly<Vec3> = vec3(0.46, 0.24, 0.26);

export function defineSpot({ pole, others, landing = 'net', ...spot }: SpotPlan): Spot {
  const stands = [[0, 0, 0], ...others].map(([right, ahead, turn]): Stand => {
    const footing = { floor: nearSpot(spot, right, 0, ahead), yaw: spot.yaw + turn * DEGREE };
    const rotation = fromYawPitch(quat(), footing.yaw + 0.6, 0);
    return {
      ...footing,
      landing,
      pennant: nearSpot(footing, ...pole),
      tackleBox: { position: nearSpot(footing, -0.85, 0, 0.25), rotation },
      lantern: nearSpot(footing, 1.3, 0.5, 0.55),
    };
  });
  return { ...spot, stands };
}

/** Each hoop is given by metres from the first stand, degrees to its left, and its radius. */
export function withHoops(
  spot: Spot,
  plans: readonly (readonly [range: number, turn: number, radius: number])[],
): Spot {
  const hoops = plans.map(([range, turn, radius]) => ({
    centre: stride(vec3(), vec3(spot.floor.x, 0, spot.floor.z), spot.yaw + turn * DEGREE, range),
    radius,
  }));
  return { ...spot, hoops };
}

/** Numbers start at 1, and go round again at a spot that has too few stands. */
export function standNumbered({ stands }: Spot, number: number): Stand {
  return stands[(number - 1) % stands.length];
}

export function numberOfStand({ stands }: Spot, stand: Stand): number {
  return stands.indexOf(stand) + 1;
}

/** As they lie along the shore, for one who faces the spot's water. */
export function standsFromLeft(spot: Spot): Stand[] {
  return spot.stands.toSorted((one, other) => offsetFrom(spot, one.floor).right - offsetFrom(spot, other.floor).right);
}

/** How many metres a point lies to the right of a footing, and ahead of it. */
export function offsetFrom(
  { floor, yaw }: Footing,
  { x, z }: Pick<Vec3, 'x' | 'z'>,
): Record<'right' | 'ahead', number> {
  const [east, south] = [x - floor.x, z - floor.z];
  return { right: east * Math.cos(yaw) - south * Math.sin(yaw), ahead: -east * Math.sin(yaw) - south * Math.cos(yaw) };
}

/** The point that lies so many metres to the right of a stand's floor, above it, and ahead of it. */
export function nearSpot({ floor, yaw }: Footing, right: number, up: number, ahead: number): Vec3 {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return vec3(floor.x + right * cos - ahead * sin, floor.y + up, floor.z - right * sin - ahead * cos);
}
