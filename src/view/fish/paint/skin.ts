import { createRandom, uniform } from '../../../math/random';
import { bodyPoint, gillEdge, sectionAt, shares } from '../anatomy';
import type { Look } from '../look';
import type { Brush } from './brush';
import { paintHead } from './head';
import { paintMarkings } from './markings';

/** Skin is painted out to this level, past the outline, for a model to wrap over its back and under its belly. */
export const SKIN_LEVEL = 1.2;

const STRIP_WIDTH = 0.5;
/** Columns of scales stand this many scale heights apart, each half a scale higher than the last. */
const SCALE_PITCH = 0.56;

/** The left flank and head, without fins or eye. It runs over the body's outline: clip it, or map it. */
export function paintSkin(brush: Brush, look: Look): void {
  paintCountershading(brush, look);
  paintMarkings(brush, look.markings, (x, level) => bodyPoint(look.body, x, level));
  if (look.scales) paintScales(brush, look, look.scales);
  paintHead(brush, look);
}

/** Dark above and pale below, in upright strips so that the colours follow the profile. */
function paintCountershading(brush: Brush, { body, skin }: Look): void {
  const backToBelly = brush.createLinearGradient(0, 1, 0, -1);
  for (const [index, colour] of skin.entries()) backToBelly.addColorStop(index / (skin.length - 1), colour);
  brush.fillStyle = backToBelly;
  for (let x = -2; x < body.end + 2; x += STRIP_WIDTH) {
    const { middle, halfHeight } = sectionAt(body, Math.max(x, STRIP_WIDTH));
    brush.save();
    brush.translate(x, middle);
    brush.scale(1, halfHeight);
    brush.fillRect(0, -3, 2 * STRIP_WIDTH, 6);
    brush.restore();
  }
}

/** Each scale is a bright crescent with a shadow behind it. The rows close up where the body narrows. */
function paintScales(brush: Brush, look: Look, { size, contrast }: NonNullable<Look['scales']>): void {
  const random = createRandom(1);
  const deepest = Math.max(...shares(20).map((share) => sectionAt(look.body, share * look.body.end).halfHeight));
  const crescent = (x: number, y: number, height: number, width: number, colour: string): void => {
    brush.beginPath();
    brush.ellipse(x, y, 0.62 * size, 0.56 * height, 0, -1.15, 1.15);
    brush.lineWidth = width * size;
    brush.strokeStyle = colour;
    brush.stroke();
  };

  brush.lineCap = 'butt';
  for (let column = 0; column * SCALE_PITCH * size < look.body.end - size; column++) {
    const x = column * SCALE_PITCH * size;
    const { middle, halfHeight } = sectionAt(look.body, x);
    const height = size * Math.sqrt(halfHeight / deepest);
    const rows = Math.ceil((SKIN_LEVEL * halfHeight) / height);
    for (let row = -rows; row <= rows; row++) {
      const rise = (row + (column % 2) / 2) * height;
      const level = rise / halfHeight;
      if (x + 0.3 * size < gillEdge(look, Math.min(Math.abs(level), 1) * Math.sign(level))) continue;
      brush.globalAlpha = contrast * uniform(random, 0.1, 0.42) * (level > 0.6 ? 0.5 : 1);
      crescent(x - 0.2 * size, middle + rise, 0.8 * height, 0.28, '#fff6d8');
      brush.globalAlpha = contrast * uniform(random, 0.4, 0.62) * (level < -0.55 ? 0.5 : 1);
      crescent(x + 0.04 * size, middle + rise, height, 0.13, look.skin[0]);
    }
  }
  brush.globalAlpha = 1;
}
