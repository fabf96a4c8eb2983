/** The harbour wall, stone by stone. It is built in the frame of the first stand: x to the right, and z behind. */
import { blend, brighten, type Colour } from '../../../../math/mesh/colour';
import type { MeshBuilder } from '../../../../math/mesh/meshBuilder';
import { addBlock } from '../../../../math/mesh/solids';
import type { Pose } from '../../../../math/pose';
import { fromYawPitch, quat } from '../../../../math/quat';
import { anyOf, uniform } from '../../../../math/random';
import { levelDistance, mix, vec3, type Vec3 } from '../../../../math/vec3';
import { above, occlude, reseed, type Site } from '../../../scenery/site';
import { offsetFrom } from '../../spot';
import { HARBOUR } from '../spots';
import { ARM, QUAY } from '../wall';
import { banded } from './granite';
import { BLUE_STONE, GRANITE, LICHEN, PALE_GRANITE, RED_GRANITE, SAND, WRACK } from './palette';

/** At the water's level. */
const FRAME: Pose = {
  position: above(HARBOUR.floor, -HARBOUR.floor.y),
  rotation: fromYawPitch(quat(), HARBOUR.yaw, 0),
};
const TOP = HARBOUR.floor.y;
/** The heights of the joints between courses. */
const COURSES = [-4.6, -1.6, -0.8, -0.15, 0.34, 0.8, TOP - 0.28, TOP];
/** Metres from the stand: within which stones are cut with bevels, and beyond which they are laid several at a time. */
const CUT_WITHIN = 6.5;
const FINE_WITHIN = 34;
const COPING_WIDTH = 0.95;
const PARAPET = { width: 0.7, height: 0.85 };
const STONES = [GRANITE, GRANITE, PALE_GRANITE, PALE_GRANITE, RED_GRANITE, BLUE_STONE, SAND];
const COPING = blend(SAND, BLUE_STONE, 0.45);
const MORTAR = occlude(blend(GRANITE, WRACK, 0.35), 0.42);

/** Anticlockwise from above. */
// prettier-ignore
const OUTLINE = [
  [QUAY.right, QUAY.front], [ARM.right, QUAY.front], [ARM.right, ARM.front], [ARM.left, ARM.front], [ARM.left, QUAY.back], [QUAY.right, QUAY.back],
].map(([right, ahead]) => vec3(right, 0, -ahead));

export function addWall(site: Site): void {
  const { ground, foreground } = site;
  const { right, ahead } = offsetFrom(HARBOUR, site.stand.floor);
  const feet = vec3(right, 0, -ahead);
  ground.mottle = foreground.mottle = 0.012;
  ground.inFrame(FRAME, () =>
    foreground.inFrame(FRAME, () => {
      for (let i = 1; i < OUTLINE.length; i++) addFace(site, feet, OUTLINE[i - 1], OUTLINE[i], COURSES);
      addPaving(site, feet);
      addParapet(site, feet, QUAY.left, QUAY.right - 12, -QUAY.back - PARAPET.width, -QUAY.back);
      addParapet(site, feet, ARM.left, ARM.left + PARAPET.width, 4.5 - ARM.front, -QUAY.back - PARAPET.width);
    }),
  );
}

/** A stone's colour depends only on where it is. */
function stoneAt(site: Site, point: Vec3): Colour {
  reseed(site, { x: point.x + 7 * point.y, z: point.z });
  return brighten(
    blend(GRANITE, anyOf(site.random, STONES), uniform(site.random, 0.3, 0.85)),
    uniform(site.random, 0.92, 1.05),
  );
}

/** The joints along a row of so many metres, for stones of about `length`. Every other row breaks them. */
function joints(site: Site, metres: number, length: number, row: number): number[] {
  reseed(site, { x: metres, z: row });
  const found = [0];
  for (let at = length * (row % 2 ? 0.5 : 1); at < metres - 0.4 * length; at += length * uniform(site.random, 0.7, 1.3))
    found.push(at);
  return [...found, metres];
}

/** Courses of blocks, seen from the right of the way from `from` to `to`. Each darkens toward its lower joint. */
function addFace(site: Site, feet: Vec3, from: Vec3, to: Vec3, courses: readonly number[]): void {
  const metres = levelDistance(from, to);
  const pointAt = (along: number, y: number): Vec3 => above(mix(vec3(), from, to, along / metres), y);
  for (let row = 1; row < courses.length; row++) {
    const [bottom, top] = [courses[row - 1], courses[row]];
    const ends = joints(site, metres, top < 0 ? 2.4 : 1.1, row);
    for (let i = 0; i < ends.length - 1;) {
      const start = pointAt(ends[i], bottom);
      i = Math.min(ends.length - 1, i + (levelDistance(start, feet) < FINE_WITHIN ? 1 : 4));
      const stone = banded(stoneAt(site, start), top - 0.01);
      const corners = [start, pointAt(ends[i], bottom), pointAt(ends[i], top), above(start, top - bottom)];
      site.ground.polygon(corners, (corner) =>
        occlude(stone, corner === start ? 0.26 : corner.y === bottom ? 0.14 : 0),
      );
    }
  }
}

/** Long coping stones at the edge, and rows of flags behind them, on a bed of mortar. */
function addPaving(site: Site, feet: Vec3): void {
  const rows = [QUAY.front, QUAY.front - COPING_WIDTH];
  while (rows[rows.length - 1] > QUAY.back + PARAPET.width) rows.push(rows[rows.length - 1] - 0.56);
  for (let row = 1; row < rows.length; row++) {
    const ends = joints(site, QUAY.right - QUAY.left, row === 1 ? 1.5 : 0.85, row).map((at) => QUAY.left + at);
    for (let i = 0; i < ends.length - 1;) {
      const start = vec3(ends[i], 0, -rows[row - 1]);
      const range = levelDistance(start, feet);
      i = Math.min(ends.length - 1, i + (range < 0.6 * FINE_WITHIN ? 1 : range < 60 ? 4 : 16));
      const stone = blend(stoneAt(site, start), row === 1 ? COPING : BLUE_STONE, row === 1 ? 0.45 : 0.3);
      addFlag(site, start, vec3(ends[i], 0, -rows[row]), stone, range < CUT_WITHIN);
    }
  }
  for (let z = -ARM.front; z < -ARM.back; z += 1.3) {
    for (let x = ARM.left; x < ARM.right - 0.1; x += 1.1) {
      const start = vec3(x, 0, z);
      addFlag(site, start, vec3(x + 1.1, 0, Math.min(z + 1.3, -ARM.back)), stoneAt(site, start), false);
    }
  }
}

/** Between its least and its greatest corner. One that is cut has worn edges, and perhaps lichen. */
function addFlag(site: Site, least: Vec3, most: Vec3, stone: Colour, isCut: boolean): void {
  const { foreground, random } = site;
  const outline = (inset: number, down: number, stray: number): Vec3[] =>
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ].map(([far, near]) => {
      const [inX, inZ] = [0, 1].map(() => inset + uniform(random, 0, stray));
      return vec3(far ? most.x - inX : least.x + inX, TOP - down, near ? most.z - inZ : least.z + inZ);
    });
  if (!isCut) return foreground.polygon(outline(0, 0, 0), stone);
  const [joint, face] = [outline(0, 0.022, 0), outline(0.016, 0, 0.03)];
  foreground.loft([joint, face], ({ y }) => (y < TOP ? MORTAR : stone));
  const middle = mix(vec3(), face[0], face[2], uniform(random, 0.3, 0.7));
  foreground.cone(face, above(middle, -0.006), (point) => (point.y < TOP ? brighten(stone, 1.04) : stone));
  if (uniform(random) < 0.3) addLichen(foreground, site, mix(vec3(), anyOf(random, face), middle, 0.4), stone);
}

function addLichen(mesh: MeshBuilder, { random }: Site, centre: Vec3, stone: Colour): void {
  for (let i = 1; i <= 3; i++) {
    const [x, z] = [centre.x + uniform(random, -0.08, 0.08), centre.z + uniform(random, -0.06, 0.06)];
    const rim = [0, 1, 2, 3, 4, 5].map((corner) => {
      const radius = uniform(random, 0.035, 0.06) / i;
      return vec3(x + radius * Math.sin(corner * 1.047), TOP + 0.001 * i, z + radius * Math.cos(corner * 1.047));
    });
    mesh.polygon(rim, blend(stone, LICHEN, 0.7));
  }
}

/** On the seaward side, with a pale cap. */
function addParapet(site: Site, feet: Vec3, left: number, right: number, front: number, back: number): void {
  const corners = [vec3(right, 0, front), vec3(left, 0, front), vec3(left, 0, back), vec3(right, 0, back)];
  const top = TOP + PARAPET.height;
  corners.forEach((corner, i) => addFace(site, feet, corner, corners[(i + 1) % 4], [TOP, TOP + 0.36, top - 0.14]));
  const halfSize = vec3((right - left) / 2 + 0.05, 0.07, (back - front) / 2 + 0.05);
  // In lengths, since the air is worked out at the corners.
  const along = halfSize.x > halfSize.z ? 'x' : 'z';
  const count = Math.ceil(halfSize[along] / 2);
  for (let i = 0; i < count; i++) {
    const centre = vec3((left + right) / 2, top - 0.07, (front + back) / 2);
    centre[along] += halfSize[along] * ((2 * i + 1) / count - 1);
    addBlock(
      site.ground,
      centre,
      { ...halfSize, [along]: halfSize[along] / count },
      blend(stoneAt(site, centre), PALE_GRANITE, 0.6),
    );
  }
}
