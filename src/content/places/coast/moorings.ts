import { DEGREE } from '../../../math/scalar';
import type { Mooring } from '../mooring';
import { nearSpot, type Spot } from '../spot';
import { BEACH, HARBOUR, HEADLAND } from './spots';
import { ARM } from './wall';

/** So many metres to the right of a spot and ahead of it, and heading so many degrees to the left of straight out. */
function off(spot: Spot, right: number, ahead: number, turn: number): Pick<Mooring, 'position' | 'yaw'> {
  return { position: nearSpot(spot, right, -spot.floor.y, ahead), yaw: spot.yaw + turn * DEGREE };
}

/** They lie clear of every stand's straight cast. */
// prettier-ignore
export const MOORINGS: readonly Mooring[] = [
  { craft: 'trawler', length: 7.4, paint: 0xd8433a, ...off(HARBOUR, ARM.right + 1.75, 15.5, 180) },
  { craft: 'dinghy', length: 3.6, paint: 0xf2b234, ...off(HARBOUR, ARM.right + 1.4, 7.5, 4) },
  { craft: 'yacht', length: 7.5, paint: 0x2452a8, ...off(HARBOUR, 35, 44, 62) },
  { craft: 'trawler', length: 8, paint: 0x1f9488, ...off(HARBOUR, 39, 29, 48) },
  { craft: 'dinghy', length: 3.8, paint: 0xe8683a, ...off(HARBOUR, 31, 17, 55) },
  { craft: 'yacht', length: 6.5, paint: 0xfff5e3, ...off(HARBOUR, 44, 13, 50) },
  { craft: 'bell-buoy', length: 2.2, paint: 0x22a060, ...off(HARBOUR, -21, 58, 0) },
  { craft: 'bell-buoy', length: 2.4, paint: 0xe2402f, ...off(HEADLAND, 21, 40, 0) },
  { craft: 'sail', length: 14, paint: 0x23306a, ...off(BEACH, -75, 290, 80), roams: 45 },
];
