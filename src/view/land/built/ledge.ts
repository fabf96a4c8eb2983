import { addLump } from '../../../math/mesh/solids';
import { uniform } from '../../../math/random';
import { vec3, type Vec3 } from '../../../math/vec3';
import { LANTERNS } from '../../../sim/lake/furniture';
import { LEDGE } from '../../../sim/lake/obstacles';
import { SPOTS } from '../../../sim/lake/spots';
import { rockPaint } from '../ground/rocks';
import { PALE_ROCK, ROCK } from '../palette';
import { occlude, type Site } from '../site';
import { blend, brighten } from '../../../math/mesh/colour';
import { LANTERN_FLAME_HEIGHT } from './lantern';

const COLUMNS = 4;
const ROWS = 5;
/** Metres. */
const CRACK = 0.02;

/** The rocky point's ledge, split by frost into level-topped columns, and the cairn that its lantern stands on. */
export function addLedge(site: Site): void {
  const { foreground, random } = site;
  const { centre, rotation, halfSize } = LEDGE;
  const joints = Array.from({ length: COLUMNS + 1 }, (_, column) =>
    Array.from({ length: ROWS + 1 }, (__, row) => {
      const stray = (isEdge: boolean): number => uniform(random, -1, 1) * (isEdge ? 0.07 : 0.27);
      const x = halfSize.x * ((2 * column) / COLUMNS - 1) + stray(column % COLUMNS === 0);
      return vec3(x, 0, halfSize.z * ((2 * row) / ROWS - 1) + stray(row % ROWS === 0));
    }),
  );
  foreground.mottle = 0.03;
  foreground.inFrame({ position: centre, rotation }, () => {
    for (let column = 0; column < COLUMNS; column++) {
      const [left, right] = [joints[column], joints[column + 1]];
      for (let row = 0; row < ROWS; row++) addColumn(site, [left[row], left[row + 1], right[row + 1], right[row]]);
    }
  });
  addCairn(site);
}

function addColumn({ foreground, random }: Site, corners: Vec3[]): void {
  const top = LEDGE.halfSize.y - uniform(random, 0, 0.035);
  const middleX = corners.reduce((sum, { x }) => sum + x / corners.length, 0);
  const middleZ = corners.reduce((sum, { z }) => sum + z / corners.length, 0);
  // Each corner is knocked off, which makes eight sides of four.
  const outline = corners.flatMap((corner, i) =>
    [corners.at(i - 1)!, corners[(i + 1) % corners.length]].map((neighbour) => {
      const cut = uniform(random, 0.04, 0.2);
      return vec3(corner.x + cut * (neighbour.x - corner.x), 0, corner.z + cut * (neighbour.z - corner.z));
    }),
  );
  const ringAt = (y: number, inset: number): Vec3[] =>
    outline.map(({ x, z }) => {
      const share = 1 - inset / Math.hypot(x - middleX, z - middleZ);
      return vec3(middleX + share * (x - middleX), y, middleZ + share * (z - middleZ));
    });
  const stone = brighten(blend(ROCK, PALE_ROCK, uniform(random, 0.4, 1)), 1.05);
  const rim = ringAt(top, CRACK + 0.045);
  foreground.loft([ringAt(-3, -0.15), ringAt(top - 0.05, CRACK), rim], (point) =>
    occlude(stone, point.y === top ? 0 : 0.35),
  );
  foreground.cone(rim, vec3(middleX + uniform(random, -0.1, 0.1), top + 0.012, middleZ), stone);
}

function addCairn({ foreground, random }: Site): void {
  const { x, y, z } = LANTERNS.point;
  const floor = SPOTS.point.floor.y;
  const course = (y - LANTERN_FLAME_HEIGHT - floor) / 3;
  [0.21, 0.18, 0.16].forEach((radius, i) => {
    const centre = vec3(x, floor + (i + 0.45) * course, z);
    addLump(foreground, random, centre, vec3(radius, 0.68 * course, radius), 7, rockPaint(floor + i * course, course));
  });
}
