/** The painted houses and huts, and the two lights. */
import { blend, brighten, colour, withAlpha, type Colour } from '../../../../math/mesh/colour';
import type { MeshBuilder } from '../../../../math/mesh/meshBuilder';
import { addBar, addBlock, addTurning, ring } from '../../../../math/mesh/solids';
import { fromYawPitch, quat } from '../../../../math/quat';
import { lerp } from '../../../../math/scalar';
import { vec3, type Vec3 } from '../../../../math/vec3';
import { BRASS, IRON } from '../../../scenery/palette';
import { above, occlude, onGround, rangeOf, type Site } from '../../../scenery/site';
import { LIGHTHOUSE } from '../bed';
import { BEACH_HUTS, HOUSES, type House } from './landUse';
import { BLUE_STONE, GRANITE, SIGNAL_RED, SLATE, WHITEWASH } from './palette';

const PANE = colour(0x4f6fa0, 0.6);
const LAMP = colour(0xbfe4ec, 1);
/** Metres: within this, walls are boarded. */
const BOARDED_WITHIN = 60;
/** A building narrower than this, in metres, is a hut. */
const HUT_WIDTH = 3.5;

export function addBuildings(site: Site): void {
  site.ground.mottle = 0.02;
  for (const house of [...HOUSES, ...BEACH_HUTS])
    addHouse(site, house, site.place.groundHeight(house.x, house.z) + 0.06 * house.width);
  const foot = onGround(site.place, LIGHTHOUSE.x, LIGHTHOUSE.z);
  addTurning(
    site.ground,
    foot,
    [
      [6.2, -4],
      [5.6, 1.2],
    ],
    10,
    blend(GRANITE, WHITEWASH, 0.5),
  );
  addLight(site.ground, foot, LIGHTHOUSE.y - foot.y, SIGNAL_RED);
}

export function addHouse(site: Site, house: House, floor: number): void {
  const { ground } = site;
  const { width, depth, walls, roof } = house;
  const isHut = width < HUT_WIDTH;
  const [x, z] = [width / 2, depth / 2];
  const eaves = isHut ? 2 : 0.6 * width;
  const ridge = eaves + (isHut ? 0.8 : 1) * x;
  const heightAt = (across: number): number => lerp(ridge, eaves, Math.abs(across) / x);
  const isNear = rangeOf(site, house) < BOARDED_WITHIN;

  ground.inFrame({ position: vec3(house.x, floor, house.z), rotation: fromYawPitch(quat(), house.facing, 0) }, () => {
    addBlock(ground, vec3(0, -0.3 * width, 0), vec3(0.98 * x, 0.3 * width, 0.98 * z), occlude(BLUE_STONE, 0.15));
    addWalls(ground, x, z, isNear ? 10 : 2, heightAt, (board) =>
      board % 2 && isNear ? (isHut && walls.g > 0.6 ? WHITEWASH : brighten(walls, 0.9)) : walls,
    );
    addRoof(ground, 1.14 * x, z + 0.06 * width, ridge, heightAt(1.14 * x), roof);
    addOpening(ground, vec3(isHut ? 0 : -0.4 * x, 0.9, z), 0.4, 0.88, isHut ? occlude(walls, 0.25) : SLATE);
    if (isHut) return addOpening(ground, vec3(0, 2.25, z), 0.16, 0.14, PANE);
    addOpening(ground, vec3(0.42 * x, 1.6, z), 0.55, 0.6, PANE);
    addOpening(ground, vec3(0, eaves + 0.5, z), 0.5, 0.55, PANE);
    for (const along of [-0.45, 0.45]) {
      addBlock(ground, vec3(0, 1.7, along * z), vec3(x + 0.04, 0.75, 0.7), WHITEWASH);
      addBlock(ground, vec3(0, 1.7, along * z), vec3(x + 0.1, 0.6, 0.55), PANE);
    }
    addBlock(ground, vec3(0, ridge + 0.2, -0.4 * z), vec3(0.35, 0.7, 0.4), WHITEWASH);
  });
}

/** So many upright boards to a side, and white posts at the corners. */
function addWalls(
  mesh: MeshBuilder,
  x: number,
  z: number,
  boards: number,
  heightAt: (across: number) => number,
  paintOf: (board: number) => Colour,
): void {
  const corners = [vec3(-x, 0, z), vec3(x, 0, z), vec3(x, 0, -z), vec3(-x, 0, -z)];
  corners.forEach((corner, side) => {
    const next = corners[(side + 1) % 4];
    const footAt = (board: number): Vec3 =>
      vec3(lerp(corner.x, next.x, board / boards), 0, lerp(corner.z, next.z, board / boards));
    for (let board = 0; board < boards; board++) {
      const [from, to] = [footAt(board), footAt(board + 1)];
      mesh.polygon(
        [from, to, above(to, heightAt(to.x)), above(from, heightAt(from.x))],
        withAlpha(paintOf(board), 0.05),
      );
    }
    mesh.loft(
      [0, heightAt(x)].map((y) => ring(above(corner, y), 0.06 * x, 4, Math.PI / 4)),
      WHITEWASH,
    );
  });
}

/** Two slabs, whose ends are the white bargeboards. */
function addRoof(mesh: MeshBuilder, x: number, z: number, ridge: number, eaves: number, paint: Colour): void {
  const thickness = 0.1 * x;
  for (const side of [-1, 1]) {
    const ends = [-side * z, side * z].map((along) => [
      vec3(0, ridge, along),
      vec3(side * x, eaves, along),
      vec3(side * x, eaves + thickness, along),
      vec3(0, ridge + thickness, along),
    ]);
    mesh.solid(ends, (_, normal) => (normal.y > 0.3 && Math.abs(normal.z) < 0.5 ? paint : WHITEWASH));
  }
}

/** A door or a window in the front gable, in a white frame. */
function addOpening(mesh: MeshBuilder, { x, y, z }: Vec3, halfWidth: number, halfHeight: number, paint: Colour): void {
  const panel = (margin: number, out: number): Vec3[] =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([across, up]) => vec3(x + across * (halfWidth + margin), y + up * (halfHeight + margin), z + out));
  mesh.polygon(panel(0.24 * halfWidth, 0.12 * halfWidth), WHITEWASH);
  mesh.polygon(panel(0, 0.24 * halfWidth), paint);
}

/** A banded tower with a gallery, and a lamp so many metres above its foot. */
// prettier-ignore
export function addLight(mesh: MeshBuilder, foot: Vec3, height: number, band: Colour): void {
  const unit = height / 10;
  const turn = (profile: readonly (readonly [radius: number, height: number])[], paint: Colour): void =>
    addTurning(mesh, foot, profile.map(([radius, up]) => [unit * radius, unit * up]), 12, paint);
  const girthAt = (up: number): number => 0.92 + 0.62 * (1 - up / 8.6) ** 1.4;
  for (let i = 0; i < 5; i++) {
    const [from, to] = [1.72 * i, Math.min(8.6, 1.72 * (i + 1))];
    turn([[girthAt(from), from], [girthAt(to), to]], withAlpha(i % 2 ? band : WHITEWASH, 0.02 * i));
  }
  turn([[0.92, 8.5], [1.4, 9], [1.4, 9.15]], WHITEWASH);
  turn([[0.8, 9.15], [0.8, 9.55]], band);
  turn([[0.7, 9.55], [0.7, 10.5]], LAMP);
  turn([[0.95, 10.5], [0.62, 11], [0.14, 11.4]], band);
  turn([[0.08, 11.4], [0.17, 11.6], [0.02, 12]], BRASS);
  const rail = ring(above(foot, 9.65 * unit), 1.33 * unit, 8);
  addBar(mesh, [...rail, rail[0]], 0.035 * unit, 3, IRON);
  for (const top of rail) addBar(mesh, [above(top, -0.5 * unit), top], 0.03 * unit, 3, IRON);
  for (const top of ring(above(foot, 10.5 * unit), 0.72 * unit, 6)) addBar(mesh, [above(top, -unit), top], 0.04 * unit, 3, IRON);
  for (const up of [2.6, 6])
    for (const middle of ring(above(foot, up * unit), (girthAt(up) - 0.16) * unit, 4))
      addBlock(mesh, middle, vec3(0.17 * unit, 0.28 * unit, 0.17 * unit), PANE);
}
