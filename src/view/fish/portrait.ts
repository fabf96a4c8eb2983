import type { Colour, Look } from '../../content/species/look';
import {
  barbelPoint,
  bodyOutline,
  boundsOfFish,
  eyesOf,
  finOutline,
  scuteOutlines,
  shares,
  type Bounds,
} from './anatomy';
import { strokeLine, strokeTapered, trace, type Brush } from './paint/brush';
import { paintFin } from './paint/fin';
import { paintEye } from './paint/head';
import { paintSkin } from './paint/skin';

/** In a canvas's own units, from its top left. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Paints a species side-on, facing left, as large as fits in the middle of the box; given a colour, only its
 * silhouette. A full picture is thousands of strokes: paint it once and keep it.
 */
export function paintFish(brush: Brush, look: Look, box: Box, silhouette?: Colour): void {
  brush.save();
  fit(brush, boundsOfFish(look), box);
  if (silhouette) paintSilhouette(brush, look, silhouette);
  else paintInColour(brush, look);
  for (const barbel of look.barbels ?? []) {
    const curve = shares(10).map((along) => barbelPoint(look.body, barbel, along));
    strokeTapered(brush, curve, 2 * barbel.radius, silhouette ?? barbel.colour);
  }
  brush.restore();
}

function fit(brush: Brush, { left, right, bottom, top }: Bounds, box: Box): void {
  const scale = Math.min(box.width / (right - left), box.height / (top - bottom));
  brush.translate(box.x + box.width / 2, box.y + box.height / 2);
  brush.scale(scale, -scale);
  brush.translate(-(left + right) / 2, -(bottom + top) / 2);
}

function paintSilhouette(brush: Brush, look: Look, colour: Colour): void {
  // One path, with every part wound the same way, so that a translucent colour is even where they overlap.
  const fins = look.fins.map((fin) => {
    const outline = finOutline(look, fin);
    return fin.kind === 'anal' || fin.kind === 'pelvic' ? outline.toReversed() : outline;
  });
  brush.beginPath();
  for (const part of [bodyOutline(look.body), ...fins, ...scuteOutlines(look)]) {
    brush.moveTo(part[0].x, part[0].y);
    for (const { x, y } of part) brush.lineTo(x, y);
  }
  brush.fillStyle = colour;
  brush.fill();
}

function paintInColour(brush: Brush, look: Look): void {
  for (const fin of look.fins) if (fin.kind !== 'pectoral') paintFin(brush, look, fin);
  brush.save();
  trace(brush, bodyOutline(look.body));
  brush.clip();
  paintSkin(brush, look);
  // A model is shaded by the lights; a picture needs its rim darkened to look round.
  trace(brush, bodyOutline(look.body));
  brush.strokeStyle = '#20203012';
  for (const width of [5, 3, 1.6, 0.5]) {
    brush.lineWidth = width;
    brush.stroke();
  }
  brush.restore();
  for (const fin of look.fins) if (fin.kind === 'pectoral') paintFin(brush, look, fin);
  if (look.scutes) paintScutes(brush, look, look.scutes.colour);
  for (const eye of eyesOf(look)) paintEye(brush, look, eye);
}

function paintScutes(brush: Brush, look: Look, colour: Colour): void {
  for (const outline of scuteOutlines(look)) {
    strokeLine(brush, outline, 0.3, look.skin[0]);
    brush.fillStyle = colour;
    brush.fill();
  }
}
