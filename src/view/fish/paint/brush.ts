import type { Colour, Pair } from '../../../content/species/look';
import { TAU } from '../../../math/scalar';
import type { Point } from '../anatomy';

/** The painters expect its transform to take the side view, with y up, to wherever the picture goes. */
export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function trace(brush: Brush, points: readonly Point[]): void {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
}

export function strokeLine(brush: Brush, points: readonly Point[], width: number, colour: Colour): void {
  trace(brush, points);
  strokePath(brush, width, colour);
}

export function strokePath(brush: Brush, width: number, colour: Colour): void {
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.strokeStyle = colour;
  brush.stroke();
}

/** A line that comes to a point: each piece is stroked narrower than the last. */
export function strokeTapered(brush: Brush, points: readonly Point[], width: number, colour: Colour): void {
  for (let i = 1; i < points.length; i++) {
    strokeLine(brush, points.slice(i - 1, i + 1), width * (1 - (0.8 * i) / points.length), colour);
  }
}

export function fillEllipse(brush: Brush, at: Point, radii: Pair, colour: Colour, tilt = 0): void {
  brush.beginPath();
  brush.ellipse(at.x, at.y, ...radii, tilt, 0, TAU);
  brush.fillStyle = colour;
  brush.fill();
}

/** An ellipse that is solid out to the share `core` of its radii, and fades from there. */
export function fillSoftEllipse(brush: Brush, at: Point, radii: Pair, colour: Colour, core: number): void {
  const fade = brush.createRadialGradient(0, 0, core, 0, 0, 1);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour.slice(0, 7)}00`);
  brush.save();
  brush.translate(at.x, at.y);
  brush.scale(...radii);
  brush.fillStyle = fade;
  brush.fillRect(-1, -1, 2, 2);
  brush.restore();
}
