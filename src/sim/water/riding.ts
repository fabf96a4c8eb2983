/** How a boat or a buoy lies on the waves. */
import { BEAM_SHARE, type Mooring } from '../../content/places/mooring';
import { TAU } from '../../math/scalar';
import { copy, stride, vec3, type Vec3 } from '../../math/vec3';
import { createSurface, sampleSurface, type Wave } from './waves';

/** Where its middle is; and in radians, how far it heads to the left of −Z, lifts its bow, and leans to its left. */
export interface Ride {
  position: Vec3;
  yaw: number;
  pitch: number;
  roll: number;
}

/** Of one that is under way: in m/s, and how far it heels, in radians. */
const SAILING = { speed: 1.6, heel: -0.16 };
/** Its bow, its stern and its two sides: the turn from its heading to each, and their distance as a share of its length. */
const SOUNDED = [0, 1, 2, 3].map((i) => ({ turn: (TAU * i) / 4, reach: i % 2 ? BEAM_SHARE : 0.4 }));

const surface = createSurface();
const point = vec3();
const heights = new Float64Array(SOUNDED.length);

export function createRide(): Ride {
  return { position: vec3(), yaw: 0, pitch: 0, roll: 0 };
}

/** It lies in the plane that fits the surface at four points round it, and so takes little notice of waves shorter than itself. */
export function ride(out: Ride, mooring: Mooring, waves: readonly Wave[], time: number): Ride {
  const { length, roams } = mooring;
  out.yaw = mooring.yaw + (roams ? (SAILING.speed * time) / roams : 0);
  if (roams) stride(out.position, mooring.position, out.yaw - TAU / 4, roams);
  else copy(out.position, mooring.position);
  for (let i = 0; i < SOUNDED.length; i++) {
    stride(point, out.position, out.yaw + SOUNDED[i].turn, SOUNDED[i].reach * length);
    heights[i] = sampleSurface(surface, waves, point).height;
  }
  out.position.y = (heights[0] + heights[1] + heights[2] + heights[3]) / 4;
  out.pitch = Math.atan((heights[0] - heights[2]) / (2 * SOUNDED[0].reach * length));
  out.roll = Math.atan((heights[3] - heights[1]) / (2 * SOUNDED[1].reach * length)) + (roams ? SAILING.heel : 0);
  return out;
}
