import type { Colour, Look, Pair } from '../../content/species/look';
import { lerp, ramp } from '../../math/scalar';
import { bodyPoint, boundsOf, finOutline, isFringe, shares, SKIN_LEVEL, type Bounds, type Point } from './anatomy';

/** A part of the side view, and the pixels of the atlas that it is stretched over. */
export interface Patch {
  shows: Bounds;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where one species' parts are painted. */
export interface Patches {
  skin: Patch;
  eye: Patch;
  /** Plain colours, in columns one unit wide: the inside of the mouth, the gills, each barbel, and then the scutes. */
  swatches: Patch;
  fins: Patch[];
  /** Only a flat fish has one. */
  underside?: Patch;
}

/** In pixels. A species has a cell: its skin, and beside that two rows of tiles for the smaller parts, narrower if it has many. */
const SKIN_WIDTH = 864;
const TILES_WIDTH = 512;
const TILE_HEIGHT = 150;
const TILES_ACROSS = { usual: 4, most: 5 };
const CELL_WIDTH = SKIN_WIDTH + TILES_WIDTH;
const CELL_HEIGHT = 2 * TILE_HEIGHT;
const CELLS_ACROSS = 2;
const MAX_FINS = 2 * TILES_ACROSS.most - 2;

export const ATLAS_WIDTH = CELLS_ACROSS * CELL_WIDTH;

/** Of an atlas for so many species. */
export function atlasHeight(cells: number): number {
  return Math.ceil(cells / CELLS_ACROSS) * CELL_HEIGHT;
}

/** Clear space around a part, in hundredths of the fish, so that its mesh never reaches a neighbour's paint. */
const MARGIN = 2;

export function patchesOf(look: Look, cell: number): Patches {
  if (look.fins.length > MAX_FINS) throw new Error(`A fish may have ${MAX_FINS} fins, not ${look.fins.length}.`);
  const x = (cell % CELLS_ACROSS) * CELL_WIDTH;
  const y = Math.floor(cell / CELLS_ACROSS) * CELL_HEIGHT;
  const across = Math.max(TILES_ACROSS.usual, Math.ceil(1 + look.fins.length / 2));
  const tileWidth = Math.floor(TILES_WIDTH / across);
  let used = 0;
  const nextTiles = (count: number, shows: Bounds): Patch => {
    const first = used;
    used += count;
    return {
      shows,
      x: x + SKIN_WIDTH + (first % across) * tileWidth,
      y: y + Math.floor(first / across) * TILE_HEIGHT,
      width: count * tileWidth,
      height: TILE_HEIGHT,
    };
  };
  const { body, eye } = look;
  const skin = shares(20).flatMap((share) =>
    [1, -1].map((side) => bodyPoint(body, share * body.end, side * SKIN_LEVEL)),
  );

  const flank = grown(boundsOf(skin), MARGIN / 2);

  return {
    skin: { shows: flank, x, y, width: SKIN_WIDTH, height: CELL_HEIGHT },
    eye: nextTiles(1, grown(boundsOf([eye]), 1.3 * eye.radius)),
    swatches: nextTiles(1, { left: 0, right: 2 + plainColoursOf(look).length, bottom: 0, top: 1 }),
    fins: look.fins.map((fin) =>
      nextTiles(isFringe(look, fin) ? 2 : 1, grown(boundsOf(finOutline(look, fin)), MARGIN)),
    ),
    underside: look.underside && nextTiles(across - (used % across), flank),
  };
}

/** Of its swatches, from the third on. */
export function plainColoursOf({ barbels = [], scutes }: Look): Colour[] {
  return [...barbels, ...(scutes ? [scutes] : [])].map(({ colour }) => colour);
}

/** In pixels from the atlas's top left. */
export function texturePlace({ shows, x, y, width, height }: Patch, point: Point): Pair {
  return [
    lerp(x, x + width, ramp(shows.left, shows.right, point.x)),
    lerp(y, y + height, ramp(shows.top, shows.bottom, point.y)),
  ];
}

function grown({ left, right, bottom, top }: Bounds, margin: number): Bounds {
  return { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin };
}
