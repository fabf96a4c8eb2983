/** Boats and buoys. Each is built about the middle of its waterline, with its bow toward −Z. A colour's alpha is its glow by night. */
import { brighten, colour, type Colour } from '../../../math/mesh/colour';
import { MeshBuilder, type MeshData } from '../../../math/mesh/meshBuilder';
import { addBar, addBlock, addTurning, ring } from '../../../math/mesh/solids';
import { lerp } from '../../../math/scalar';
import { mix, vec3, ZERO, type Vec3 } from '../../../math/vec3';
import { BEAM_SHARE, type Mooring } from '../../places/mooring';
import { BRASS, CREAM, HEARTWOOD, IRON, WOOD } from '../palette';
import { above, occlude } from '../site';

const WHITE = colour(0xfffaf0);
const BOOT_TOP = colour(0x4a3450);
const TANBARK = colour(0xd8583a);
const PANE = colour(0x3f5f94, 0.7);
const RIDING_LIGHT = colour(0xfff0c0, 1);
/** From the bow to the stern. */
const STATIONS = [0, 0.07, 0.18, 0.34, 0.55, 0.78, 1];

type Builder = (mesh: MeshBuilder, length: number, paint: Colour) => void;

const BUILDERS: Record<Mooring['craft'], Builder> = {
  trawler: addTrawler,
  dinghy: addDinghy,
  yacht: (mesh, length, paint) => addYacht(mesh, length, paint, false),
  sail: (mesh, length, paint) => addYacht(mesh, length, paint, true),
  'bell-buoy': addBellBuoy,
};

export function buildCraft({ craft, length, paint }: Mooring): MeshData {
  const mesh = new MeshBuilder();
  mesh.mottle = 0.015;
  BUILDERS[craft](mesh, length, colour(paint));
  return mesh.build();
}

/** Strakes from the keel up, a transom, and a deck that lies `well` of the freeboard below the rail. */
function addHull(mesh: MeshBuilder, length: number, freeboard: number, well: number, strakes: readonly Colour[]): void {
  /** `rise` is −1 at the keel, 0 on the waterline and 1 at the rail. */
  const onHull = (side: number, station: number, rise: number, inset = 0): Vec3 => {
    const beam = 0.5 * BEAM_SHARE * length * Math.sin(2.25 * station ** 0.72);
    const sheer = freeboard * (1 + 1.7 * (station - 0.65) ** 2);
    const rake = 0.06 * length * (1 - rise) * (1 - station) ** 4;
    const out = Math.max(0, beam * (rise < 0 ? 0.8 * (1 + rise) : lerp(0.8, 1, Math.sqrt(rise))) - inset);
    return vec3(side * out, rise * (rise < 0 ? 0.06 * length : sheer), length * (station - 0.5) + rake);
  };
  const rises = [-1, 0, 0.16, ...strakes.map((_, i) => lerp(0.16, 1, (i + 1) / strakes.length))];
  const paints = [BOOT_TOP, BOOT_TOP, ...strakes];
  const plank = 0.012 * length;
  const skin = (side: number, lower: Vec3[], upper: Vec3[], paint: Colour): void => {
    for (let i = 1; i < lower.length; i++) {
      const face = [lower[i - 1], upper[i - 1], upper[i], lower[i]];
      mesh.polygon(side > 0 ? face : face.toReversed(), paint);
    }
  };
  for (const side of [-1, 1]) {
    // Each line ends on the middle of the transom.
    const line = (rise: number, inset = 0): Vec3[] => {
      const points = STATIONS.map((station) => onHull(side, station, rise, inset));
      points[points.length - 1].z -= inset;
      return [...points, { ...points[points.length - 1], x: 0 }];
    };
    paints.forEach((paint, i) => skin(side, line(rises[i]), line(rises[i + 1]), paint));
    const [rail, deck] = [line(1, plank), line(1 - well, plank)];
    skin(side, line(1), rail, WOOD);
    skin(side, rail, deck, occlude(CREAM, 0.15));
    skin(
      side,
      deck,
      deck.map((point) => ({ ...point, x: 0 })),
      HEARTWOOD,
    );
  }
}

export function addDinghy(mesh: MeshBuilder, length: number, paint: Colour): void {
  const freeboard = 0.11 * length;
  addHull(mesh, length, freeboard, 0.62, [brighten(paint, 0.9), paint, WHITE]);
  for (const [along, half] of [
    [-0.2, 0.12],
    [0.08, 0.155],
    [0.42, 0.125],
  ])
    addBlock(mesh, vec3(0, 0.82 * freeboard, along * length), vec3(half * length, 0.015, 0.12), WOOD);
}

/** An inshore boat, with a wheelhouse aft and a derrick. */
function addTrawler(mesh: MeshBuilder, length: number, paint: Colour): void {
  const unit = length / 7.5;
  const at = (x: number, y: number, z: number): Vec3 => vec3(unit * x, unit * y, unit * z);
  addHull(mesh, length, 0.95 * unit, 0.35, [brighten(paint, 0.9), paint, paint, WHITE]);
  addBlock(mesh, at(0, 1.55, 1.3), at(0.72, 0.95, 0.8), WHITE, 0.06);
  addBlock(mesh, at(0, 2.54, 1.25), at(0.84, 0.06, 0.98), paint, 0.04);
  for (const side of [-1, 1]) {
    addBlock(mesh, at(0.33 * side, 2, 1.3), at(0.25, 0.24, 0.82), PANE);
    addBlock(mesh, at(0, 2, 1.3 + 0.36 * side), at(0.74, 0.24, 0.27), PANE);
    for (const z of [-1, 0.6, 2.2])
      addTurning(
        mesh,
        at(1.27 * side, 0.25, z),
        [
          [0.04, 0],
          [0.15, 0.12],
          [0.15, 0.36],
          [0.03, 0.5],
        ],
        6,
        colour(0xff8a34),
      );
  }
  addTurning(
    mesh,
    at(0.35, 2.6, 1.7),
    [
      [0.1, 0],
      [0.1, 0.6],
    ],
    6,
    IRON,
  );
  const [heel, head] = [at(0, 0.6, -1.1), at(0, 5, -1.1)];
  addBar(mesh, [heel, head], [0.07, 0.045], 5, HEARTWOOD);
  addBar(mesh, [at(0, 1.6, -1.1), at(0, 3.5, 0.9)], 0.04, 4, HEARTWOOD);
  for (const foot of [at(0, 1.6, -3.7), at(0, 3.5, 0.9), at(1.15, 1, -0.8), at(-1.15, 1, -0.8)])
    addBar(mesh, [foot, head], 0.014, 3, IRON);
  addTurning(
    mesh,
    head,
    [
      [0.08, 0],
      [0.08, 0.18],
    ],
    5,
    RIDING_LIGHT,
  );
  addBlock(mesh, at(0.3, 0.85, -0.2), at(0.3, 0.18, 0.4), colour(0x3f7fd0));
  addBlock(mesh, at(-0.35, 0.9, -1.9), at(0.28, 0.16, 0.36), colour(0xf4b63a));
  addBar(mesh, [at(0, 0.7, 3.2), at(0, 3.6, 3.2)], 0.04, 4, HEARTWOOD);
  addSail(mesh, [at(0, 1.7, 3.25), at(0, 3.5, 3.25), at(0, 1.8, 4.3)], 0.06, TANBARK);
}

/** A sloop. At its mooring the sail is stowed on the boom. */
function addYacht(mesh: MeshBuilder, length: number, paint: Colour, isUnderWay: boolean): void {
  const at = (x: number, y: number, z: number): Vec3 => vec3(length * x, length * y, length * z);
  addHull(mesh, length, 0.09 * length, 0.1, [paint, paint, WHITE]);
  addBlock(mesh, at(0, 0.11, 0.02), at(0.09, 0.035, 0.17), WHITE, 0.02 * length);
  addBlock(mesh, at(0, 0.113, 0.02), at(0.093, 0.008, 0.1), PANE);
  const [head, tack, clew, stem] = [
    at(0, 1.25, -0.1),
    at(0, 0.21, -0.1),
    at(isUnderWay ? 0.12 : 0, 0.22, 0.44),
    at(0, 0.16, -0.5),
  ];
  addBar(mesh, [at(0, 0.1, -0.1), head], [0.011 * length, 0.007 * length], 4, HEARTWOOD);
  addTurning(
    mesh,
    head,
    [
      [0.012 * length, 0],
      [0.012 * length, 0.025 * length],
    ],
    4,
    RIDING_LIGHT,
  );
  if (isUnderWay) {
    addSail(mesh, [tack, head, clew], 0.06 * length, WHITE);
    return addSail(mesh, [stem, at(0, 1.1, -0.12), at(0.1, 0.2, -0.1)], 0.06 * length, TANBARK);
  }
  addBar(mesh, [tack, clew], [0.026 * length, 0.012 * length], 5, TANBARK);
  for (const foot of [stem, at(0, 0.11, 0.5), at(0.16, 0.1, -0.05), at(-0.16, 0.1, -0.05)])
    addBar(mesh, [foot, head], 0.018, 3, IRON);
}

/** Seen from both sides, and bellied toward +X. */
function addSail(mesh: MeshBuilder, corners: readonly Vec3[], belly: number, paint: Colour): void {
  const middle = mix(vec3(), mix(vec3(), corners[0], corners[1], 1 / 2), corners[2], 1 / 3);
  middle.x += belly;
  for (const outline of [corners, corners.toReversed()]) mesh.cone(outline, middle, paint);
}

/** A float, and a cage with the bell in it and a light on top. */
// prettier-ignore
function addBellBuoy(mesh: MeshBuilder, width: number, paint: Colour): void {
  const turn = (profile: readonly (readonly [radius: number, height: number])[], tint: Colour): void =>
    addTurning(mesh, ZERO, profile.map(([radius, up]) => [width * radius, width * up]), 8, tint);
  turn([[0.3, -0.35], [0.5, -0.1], [0.5, 0.06]], BOOT_TOP);
  turn([[0.5, 0.06], [0.5, 0.22], [0.38, 0.3]], paint);
  const heads = ring(above(ZERO, 1.3 * width), 0.12 * width, 4);
  ring(above(ZERO, 0.28 * width), 0.36 * width, 4).forEach((foot, i) => addBar(mesh, [foot, heads[i]], 0.03 * width, 4, paint));
  turn([[0.16, 0.55], [0.11, 0.62], [0.09, 0.78], [0.02, 0.85]], BRASS);
  turn([[0.23, 0.9], [0.19, 1.08]], WHITE);
  turn([[0.19, 1.08], [0.14, 1.32]], paint);
  turn([[0.06, 1.32], [0.06, 1.46]], RIDING_LIGHT);
  turn([[0.16, 1.46], [0.01, 1.74]], paint);
}
