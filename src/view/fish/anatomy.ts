import { stationsOf, type Barbel, type Body, type Fin, type Look } from '../../content/species/look';
import { clamp, DEGREE, lerp } from '../../math/scalar';

/** A place in the side view, in hundredths of the fish's length. */
export interface Point {
  x: number;
  y: number;
}

/** A cut across the body is an ellipse. */
interface Section {
  middle: number;
  halfHeight: number;
  halfWidth: number;
}

export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Skin is painted out to this level, past the outline, for a model to wrap over its back and under its belly. */
export const SKIN_LEVEL = 1.2;

/** A fin's roots lie this level deep, so that no gap shows between it and a faceted body. */
const ROOT_LEVEL = 0.88;
const SCUTE_LEVEL = 0.96;
/** How far the tail fin reaches forward into the body. */
const TAIL_OVERLAP = 3.5;

const rootStations = new WeakMap<Body, number[]>();

/** The profile is interpolated in √x, which rounds the snout as a parabola does. */
export function sectionAt(body: Body, x: number): Section {
  if (!rootStations.has(body)) rootStations.set(body, stationsOf(body).map(Math.sqrt));
  const knots = rootStations.get(body)!;
  const place = Math.sqrt(clamp(x / body.end, 0, 1));
  const back = spline(knots, body.back, place);
  const belly = spline(knots, body.belly, place);
  return {
    middle: (back + belly) / 2,
    halfHeight: (back - belly) / 2,
    halfWidth: spline(knots, body.halfWidth, place),
  };
}

export function bodyPoint(body: Body, x: number, level: number): Point {
  const { middle, halfHeight } = sectionAt(body, x);
  return { x, y: middle + level * halfHeight };
}

export function levelOf(body: Body, { x, y }: Point): number {
  const { middle, halfHeight } = sectionAt(body, x);
  return halfHeight > 0 ? (y - middle) / halfHeight : 0;
}

/** Where the lips meet, drooping a little more toward the corner. */
export function mouthPoint({ mouth }: Look, x: number): Point {
  const share = x / mouth.x;
  return { x, y: mouth.y * share ** 1.1 + (mouth.arch ?? 0) * 4 * share * (1 - share) };
}

/** Those that show in the side view. */
export function eyesOf({ eye }: Look): Point[] {
  return eye.other ? [eye, { x: eye.other[0], y: eye.other[1] }] : [eye];
}

/** The free edge of the gill cover: furthest aft on the flank, and sweeping forward to the throat. */
export function gillEdge({ gill }: Look, level: number): number {
  return gill * (1 - (level > 0 ? 0.3 : 0.36) * level * level);
}

/** `across` runs from 0 at the first ray to 1 at the last, and `along` from 0 at the root to 1 at the edge. */
export function finPoint(look: Look, fin: Fin, across: number, along: number): Point {
  const root = finRoot(look, fin, lerp(...fin.base, across));
  const knots = fin.lengths.map((_, index) => index / (fin.lengths.length - 1));
  const reach = along * spline(knots, fin.lengths, across);
  const direction = lerp(...fin.rake, across) * DEGREE;
  return { x: root.x + reach * Math.cos(direction), y: root.y + reach * Math.sin(direction) };
}

function finRoot({ body, gill }: Look, fin: Fin, base: number): Point {
  switch (fin.kind) {
    case 'dorsal':
      return bodyPoint(body, base, ROOT_LEVEL);
    case 'anal':
    case 'pelvic':
      return bodyPoint(body, base, -ROOT_LEVEL);
    case 'tail':
      return bodyPoint(body, body.end - TAIL_OVERLAP, base);
    case 'pectoral':
      return bodyPoint(body, gill - 0.5, base);
  }
}

/** One of the two fins that run all round a flatfish, and ripple. */
export function isFringe({ plan }: Look, { kind }: Fin): boolean {
  return plan === 'flatfish' && (kind === 'dorsal' || kind === 'anal');
}

export function isPaired(fin: Fin): boolean {
  return fin.kind === 'pectoral' || fin.kind === 'pelvic';
}

/** `along` runs from 0 at the root to 1 at the tip. It leaves the skin outward, and then trails and droops. */
export function barbelPoint(body: Body, barbel: Barbel, along: number): Point & { out: number } {
  const root = bodyPoint(body, ...barbel.root);
  const [aft, up, out] = barbel.reach;
  return {
    x: root.x + aft * along ** 1.5,
    y: root.y + up * along * (up < 0 ? along : 2 - along),
    out: out * along * (2 - along),
  };
}

/** Each thorn on the back, by its front, its tip and its rear. It leans aft, and they dwindle toward the tail. */
export function scuteOutlines({ body, scutes }: Look): (readonly [Point, Point, Point])[] {
  if (!scutes) return [];
  const pitch = (scutes.to - scutes.from) / scutes.count;
  return Array.from({ length: scutes.count }, (_, index) => {
    const front = scutes.from + index * pitch;
    const tip = bodyPoint(body, front + 0.8 * pitch, 1);
    tip.y += scutes.height * lerp(1, 0.7, index / scutes.count);
    return [bodyPoint(body, front, SCUTE_LEVEL), tip, bodyPoint(body, front + pitch, SCUTE_LEVEL)];
  });
}

/** The values `0, 1/steps, … 1`. */
export function shares(steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => step / steps);
}

export function bodyOutline(body: Body): Point[] {
  const places = shares(body.stations ? 144 : 48).map((share) => body.end * share * share);
  return [...places.map((x) => bodyPoint(body, x, 1)), ...places.toReversed().map((x) => bodyPoint(body, x, -1))];
}

export function finOutline(look: Look, fin: Fin): Point[] {
  const steps = fin.spiny ? 4 * (fin.rays - 1) : 40;
  const web = fin.spiny ? (fin.web ?? WEB) : 1;
  const edge = shares(steps).map((across, step) => finPoint(look, fin, across, lerp(1, web, SCALLOP[step % 4])));
  return [...edge, ...shares(isFringe(look, fin) ? 16 : 4).map((back) => finPoint(look, fin, 1 - back, 0))];
}

/** The usual `web`, and how far the membrane has fallen to that, from one spine toward the next. */
const WEB = 0.73;
const SCALLOP = [0, 0.67, 0.96, 1];

/** Of everything in the side view. */
export function boundsOfFish(look: Look): Bounds {
  const barbels = (look.barbels ?? []).map((barbel) => barbelPoint(look.body, barbel, 1));
  return boundsOf([...bodyOutline(look.body), ...look.fins.flatMap((fin) => finOutline(look, fin)), ...barbels]);
}

export function boundsOf(points: readonly Point[]): Bounds {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

/** A cubic Hermite curve through the values, whose slope at a knot is that of the chord between its neighbours. */
function spline(knots: readonly number[], values: readonly number[], place: number): number {
  const last = knots.length - 1;
  let i = 0;
  while (i < last - 1 && place > knots[i + 1]) i++;
  const slope = (knot: number): number => {
    const before = Math.max(knot - 1, 0);
    const after = Math.min(knot + 1, last);
    return (values[after] - values[before]) / (knots[after] - knots[before]);
  };
  const span = knots[i + 1] - knots[i];
  const t = (place - knots[i]) / span;
  const eased = t * t * (3 - 2 * t);
  return lerp(values[i], values[i + 1], eased) + span * t * (1 - t) * ((1 - t) * slope(i) - t * slope(i + 1));
}
