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
  valleys: [{ bearing: 184 * DEGREE, width: 122 * DEGREE, depth: 1.9 }],
  peaks: [
    { foot: vec3(-420, 0, -800), radius: 190, height: 125, colour: ISLAND },
    { foot: vec3(-290, 0, -850), radius: 170, height: 70, colour: ISLAND },
    { foot: vec3(900, 0, -800), radius: 380, height: 260, colour: FELL },
  ],
  snowLine: 330,
};
