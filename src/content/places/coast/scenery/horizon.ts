import { colour } from '../../../../math/mesh/colour';
import { DEGREE } from '../../../../math/scalar';
import { vec3 } from '../../../../math/vec3';
import type { SkyLine } from '../../../scenery/skyLine';

const FELL = colour(0x6f6c9c);
const ISLAND = colour(0x4f6c84);

/** Downs and fells behind, which sink into the sea on either hand; and out at sea, islands. */
export const SKY_LINE: SkyLine = {
  middle: vec3(0, 0, 0),
  ridges: [
    { radius: 420, height: 75, spacing: 90, colour: colour(0x5c8c4c) },
    { radius: 760, height: 190, spacing: 120, colour: colour(0x56708a) },
    { radius: 1300, height: 400, spacing: 170, colour: FELL },
  ],
  valleys: [{ bearing: 180 * DEGREE, width: 134 * DEGREE, depth: 2.1 }],
  peaks: [
    { foot: vec3(-345, 0, -1150), radius: 170, height: 105, colour: ISLAND },
    { foot: vec3(-240, 0, -1190), radius: 150, height: 52, colour: ISLAND },
  ],
  snowLine: 330,
};
