import type { Look, Pair } from '../../../content/species/look';
import { isPaired } from '../anatomy';
import { atlasHeight, ATLAS_WIDTH, patchesOf, texturePlace, type Patches } from '../atlasLayout';
import { loftBarbel, loftEyes, loftFin, loftScutes } from './appendages';
import { loftBody, loftGill } from './body';
import { bothSides, mirrored, PARTS, type Corner } from './corner';
import { loftDisc } from './disc';

/** Every fish is drawn with this many triangles. Those that its model does not need have no area. */
const TRIANGLES_PER_FISH = 632;
export const CORNERS_PER_FISH = 3 * TRIANGLES_PER_FISH;
export const TEXELS_PER_CORNER = 3;

/** A species' triangles, three corners each, textured from that cell of the atlas. */
export function buildModel(look: Look, cell: number): Corner[] {
  const patches = patchesOf(look, cell);
  const fins = look.fins.flatMap((fin, index) => {
    const corners = loftFin(look, fin, patches.fins[index]);
    return isPaired(fin) ? bothSides(corners) : corners;
  });
  const { barbels = [] } = look;
  const swatch = (index: number): Pair => texturePlace(patches.swatches, { x: index + 2.5, y: 0.5 });
  const plain = [
    ...barbels.flatMap((barbel, index) => loftBarbel(look, barbel, swatch(index))),
    ...loftScutes(look, swatch(barbels.length)),
  ];
  return [...loftTrunk(look, patches), ...bothSides(plain), ...fins];
}

/** Both sides of the body, with its eyes and gills. */
function loftTrunk(look: Look, patches: Patches): Corner[] {
  const eyes = loftEyes(look, patches.eye);
  const beneath = { ...patches, skin: patches.underside ?? patches.skin };
  switch (look.plan) {
    case 'skate':
      return [...loftDisc(look.body, patches.skin, 1), ...loftDisc(look.body, beneath.skin, -1), ...eyes];
    case 'flatfish':
      return [...loftBody(look, patches), ...eyes, ...mirrored(loftBody(look, beneath))];
    case 'shark':
      return bothSides([...loftBody(look, patches), ...eyes]);
    case undefined:
      return bothSides([...loftBody(look, patches), ...loftGill(look, patches), ...eyes]);
  }
}

/**
 * The models as one RGBA float image, which lets a single instanced draw show any mix of species: a column for each
 * corner, and three rows for each species. Lengths become shares of the fish's own, and pixels shares of the atlas.
 */
export function packModels(models: readonly (readonly Corner[])[]): Float32Array {
  const texels = new Float32Array(4 * CORNERS_PER_FISH * TEXELS_PER_CORNER * models.length);
  for (const [species, corners] of models.entries()) {
    if (corners.length > CORNERS_PER_FISH) {
      throw new Error(`A fish may have ${TRIANGLES_PER_FISH} triangles, not ${corners.length / 3}.`);
    }
    for (const [column, { position, normal, texture, part, gloss, jaw, scull }] of corners.entries()) {
      const rows = [
        [position.x, position.y, position.z, jaw].map((hundredths) => hundredths / 100),
        [normal.x, normal.y, normal.z, scull / 100],
        [texture[0] / ATLAS_WIDTH, texture[1] / atlasHeight(models.length), PARTS[part], gloss],
      ];
      for (const [row, texel] of rows.entries()) {
        texels.set(texel, 4 * (column + CORNERS_PER_FISH * (TEXELS_PER_CORNER * species + row)));
      }
    }
  }
  return texels;
}
