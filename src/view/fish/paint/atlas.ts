import type { Look } from '../../../content/species/look';
import { patchesOf, plainColoursOf, type Patch } from '../atlasLayout';
import { fillEllipse, type Brush } from './brush';
import { paintFin } from './fin';
import { paintEye, paintUnderside } from './head';
import { paintSkin } from './skin';

const INSIDE_OF_MOUTH = '#d9a89c';
const GILLS = '#84242e';

/** Paints every part of one species into its cell of the models' texture. */
export function paintCell(brush: Brush, look: Look, cell: number): void {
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
