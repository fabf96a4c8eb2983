import type { Vec3 } from '../../math/vec3';

/** Something that floats and rides the waves: a boat, or a buoy. */
export interface Mooring {
  craft: 'trawler' | 'dinghy' | 'yacht' | 'sail' | 'bell-buoy';
  /** Of its middle, in still water; and the way that it heads, in radians to the left of −Z. */
  position: Vec3;
  yaw: number;
  /** Metres. */
  length: number;
  /** Of its hull, as 0xRRGGBB. */
  paint: number;
  /** It is under way, round a circle of so many metres' radius. */
  roams?: number;
}

/** A hull's width, as a share of its length. */
export const BEAM_SHARE = 0.34;
