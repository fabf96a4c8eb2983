import type { Look } from '../../../content/species/look';
import { ATLAS_WIDTH, atlasHeight, patchesOf, plainColoursOf, type Patch } from '../atlasLayout';
import { fillEllipse, type Brush } from './brush';
import { paintFin } from './fin';
import { paintEye, paintUnderside } from './head';
import { paintSkin } from './skin';

const INSIDE_OF_MOUTH = '#d9a89c';
const GILLS = '#84242e';

/** Paints every part of one species into its cell of the models' texture. */
function paintCell(brush: Brush, look: Look, cell: number): void {
  const patches = patchesOf(look, cell);
  within(brush, patches.skin, () => paintSkin(brush, look));
  const { underside } = look;
  if (underside) within(brush, patches.underside!, () => paintUnderside(brush, look, underside));
  within(brush, patches.eye, () => {
    fillEllipse(brush, look.eye, [2 * look.eye.radius, 2 * look.eye.radius], look.skin[0]);
    paintEye(brush, look);
  });
  for (const [index, fin] of look.fins.entries()) within(brush, patches.fins[index], () => paintFin(brush, look, fin));
  within(brush, patches.swatches, () => {
    for (const [column, colour] of [INSIDE_OF_MOUTH, GILLS, ...plainColoursOf(look)].entries()) {
      brush.fillStyle = colour;
      brush.fillRect(column, 0, 2, 1);
    }
  });
}

function within(brush: Brush, { shows, x, y, width, height }: Patch, paint: () => void): void {
  brush.save();
  brush.beginPath();
  brush.rect(x, y, width, height);
  brush.clip();
  brush.translate(x, y);
  brush.scale(width / (shows.right - shows.left), height / (shows.bottom - shows.top));
  brush.translate(-shows.left, -shows.top);
  paint();
  brush.restore();
}

/** A cell for each look, as RGBA bytes. They are premultiplied, or the clear space round a fin would darken its edge in the smaller mipmaps. */
export function paintAtlas(looks: readonly Look[]): Uint8Array {
  const canvas = new OffscreenCanvas(ATLAS_WIDTH, atlasHeight(looks.length));
  const brush = canvas.getContext('2d', { willReadFrequently: true })!;
  for (const [cell, look] of looks.entries()) paintCell(brush, look, cell);
  const { data } = brush.getImageData(0, 0, canvas.width, canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4)
    if (data[alpha] % 255 !== 0) for (let i = alpha - 3; i < alpha; i++) data[i] *= data[alpha] / 255;
  return new Uint8Array(data.buffer);
}
