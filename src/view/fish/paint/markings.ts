import type { Bars, Line, Marking, Outline, Plates, Spots, Streak } from '../../../content/species/look';
import { createRandom, uniform, type Random } from '../../../math/random';
import { lerp, TAU } from '../../../math/scalar';
import { shares, type Point } from '../anatomy';
import { fillEllipse, fillSoftEllipse, strokeLine, strokePath, trace, type Brush } from './brush';

/** Takes a marking's two coordinates to the side view. */
type Placer = (first: number, second: number) => Point;

/** Each spot is the loneliest of this many tries. */
const SPOT_TRIES = 4;
/** A streak is stippled, this many dabs to a unit of area, each this faint. */
const DABS_PER_AREA = 6;
const DAB_OPACITY = 0.45;
const DAB_RADIUS = 0.45;
const RIM_WIDTH = 0.8;

/** The same markings always fall the same way, so the journal's picture is of the fish that swims. */
export function paintMarkings(brush: Brush, markings: readonly Marking[], place: Placer): void {
  const random = createRandom(markings.length);
  for (const marking of markings) {
    switch (marking.kind) {
      case 'wash':
        fillSoftEllipse(brush, place(...marking.at), marking.radii, marking.colour, marking.sharp ? 0.8 : 0.25);
        break;
      case 'spots':
        paintSpots(brush, marking, place, random);
        break;
      case 'worms':
        paintWorms(brush, marking, place, random);
        break;
      case 'streak':
        paintStreak(brush, marking, place, random);
        break;
      case 'bars':
        paintBars(brush, marking, place, random);
        break;
      case 'plates':
        paintPlates(brush, marking, place, random);
        break;
      case 'line':
        paintLine(brush, marking, place);
        break;
      case 'outline':
        paintOutline(brush, marking, place);
    }
  }
}

function paintSpots(brush: Brush, spots: Spots, place: Placer, random: Random): void {
  for (const at of scatter(spots, place, random)) {
    const size = uniform(random, 0.65, 1.2);
    const [width, height] = spots.radii.map((radius) => radius * size);
    if (spots.halo) fillSoftEllipse(brush, at, [2.1 * width, 2.1 * height], spots.halo, 0.65);
    // Three overlapping dabs, because no spot on a fish is a true ellipse.
    for (let dab = 0; dab < 3; dab++) {
      const shifted = { x: at.x + width * uniform(random, -0.35, 0.35), y: at.y + height * uniform(random, -0.3, 0.3) };
      brush.globalAlpha = 0.7;
      fillEllipse(brush, shifted, [0.85 * width, 0.85 * height], spots.colour, uniform(random, -0.3, 0.3));
    }
    brush.globalAlpha = 1;
  }
}

function paintWorms(brush: Brush, worms: Spots, place: Placer, random: Random): void {
  const [reach, radius] = worms.radii;
  for (const { x, y } of scatter({ ...worms, radii: [1, 1] }, place, random)) {
    const [lie, phase] = [uniform(random, -1.2, 1.2), uniform(random, 0, TAU)];
    const track = shares(8).map((share) => {
      const along = reach * (2 * share - 1);
      const aside = 0.36 * reach * Math.sin(phase + 5 * share);
      return {
        x: x + along * Math.cos(lie) - aside * Math.sin(lie),
        y: y + along * Math.sin(lie) + aside * Math.cos(lie),
      };
    });
    strokeLine(brush, track, 2 * radius * uniform(random, 0.75, 1.15), worms.colour);
  }
}

/** Mitchell's best-candidate sampling, with distance measured in the spots' own proportions. */
function scatter({ count, from, to, radii }: Spots, place: Placer, random: Random): Point[] {
  const placed: Point[] = [];
  const roomAround = ({ x, y }: Point): number =>
    placed.reduce(
      (room, other) => Math.min(room, ((other.x - x) / radii[0]) ** 2 + ((other.y - y) / radii[1]) ** 2),
      1e9,
    );
  while (placed.length < count) {
    const tries = Array.from({ length: SPOT_TRIES }, () =>
      place(uniform(random, from[0], to[0]), uniform(random, from[1], to[1])),
    );
    const rooms = tries.map(roomAround);
    placed.push(tries[rooms.indexOf(Math.max(...rooms))]);
  }
  return placed;
}

function paintPlates(brush: Brush, plates: Plates, place: Placer, random: Random): void {
  const { count, from, to, heights } = plates;
  for (const share of shares(count - 1).toReversed()) {
    const { x, y } = place(lerp(from[0], to[0], share), lerp(from[1], to[1], share) + uniform(random, -0.03, 0.03));
    const radius = 0.5 * lerp(...heights, share) * uniform(random, 0.85, 1.1);
    (plates.keeled ? paintDiamond : paintDisc)(brush, { x, y }, radius, plates);
  }
}

function paintDisc(brush: Brush, { x, y }: Point, radius: number, { colour, rim }: Plates): void {
  fillEllipse(brush, { x: x + 0.3, y }, [0.72 * radius + 0.25, radius + 0.3], rim);
  fillEllipse(brush, { x, y }, [0.72 * radius, radius], colour);
  fillSoftEllipse(brush, { x: x - 0.3 * radius, y }, [0.55 * radius, 0.9 * radius], `#${rim.slice(1, 7)}66`, 0);
}

/** The half below its ridge is in shade. */
function paintDiamond(brush: Brush, { x, y }: Point, radius: number, { colour, rim }: Plates): void {
  const front = { x: x - 0.5 * radius, y };
  const rear = { x: x + 0.6 * radius, y };
  const foot = { x: x + 0.15 * radius, y: y - radius };
  strokeLine(brush, [front, { x: x - 0.15 * radius, y: y + radius }, rear, foot, front], 0.3, rim);
  brush.fillStyle = colour;
  brush.fill();
  trace(brush, [front, rear, foot]);
  brush.fillStyle = `${rim.slice(0, 7)}33`;
  brush.fill();
}

/** A quadratic B-spline, which passes through the middle of each side. */
function paintOutline(brush: Brush, { corners, colour, rim }: Outline, place: Placer): void {
  const points = corners.map((corner) => place(...corner));
  const middleAfter = (index: number): [number, number] => {
    const [here, next] = [points.at(index)!, points[(index + 1) % points.length]];
    return [(here.x + next.x) / 2, (here.y + next.y) / 2];
  };
  brush.beginPath();
  brush.moveTo(...middleAfter(-1));
  for (const [index, { x, y }] of points.entries()) brush.quadraticCurveTo(x, y, ...middleAfter(index));
  brush.lineJoin = 'round';
  brush.lineWidth = RIM_WIDTH;
  brush.strokeStyle = rim ?? 'transparent';
  brush.stroke();
  brush.fillStyle = colour;
  brush.fill();
}

/** The same spline, held to its ends. */
function paintLine(brush: Brush, line: Line, place: Placer): void {
  const points = line.points.map((point) => place(...point));
  trace(brush, points.slice(0, 1));
  for (let i = 1; i < points.length; i++) {
    const [here, next] = [points[i], points[Math.min(i + 1, points.length - 1)]];
    brush.quadraticCurveTo(here.x, here.y, (here.x + next.x) / 2, (here.y + next.y) / 2);
  }
  strokePath(brush, line.width, line.colour);
}

function paintBars(brush: Brush, bars: Bars, place: Placer, random: Random): void {
  for (const share of shares(bars.count - 1)) {
    const x = lerp(bars.from[0], bars.to[0], share) + uniform(random, -0.6, 0.6);
    const end = bars.to[1] + uniform(random, 0, 0.15);
    paintStreak(brush, { ...bars, kind: 'streak', from: [x, bars.from[1]], to: [x + bars.slant, end] }, place, random);
  }
}

function paintStreak(brush: Brush, streak: Streak, place: Placer, random: Random): void {
  const { from, to, widths, ragged } = streak;
  const start = place(...from);
  const end = place(...to);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const meanWidth = (widths[0] + widths[1]) / 2;
  const dabRadius = Math.min(DAB_RADIUS, 0.2 * meanWidth);
  const dabs = DABS_PER_AREA * length * meanWidth * (DAB_RADIUS / dabRadius) ** 2;
  const phase = uniform(random, 0, TAU);

  brush.globalAlpha = DAB_OPACITY;
  brush.fillStyle = streak.colour;
  for (let dab = 0; dab < dabs; dab++) {
    const share = uniform(random);
    const beat = phase + (share * length * 2.4) / Math.sqrt(meanWidth);
    const width = lerp(...widths, share) * (1 - ragged * (0.5 + 0.5 * Math.sin(beat + Math.sin(0.43 * beat))));
    if (uniform(random, 0, Math.max(...widths)) > width) continue;
    const aside =
      0.32 * width * (uniform(random, -1, 1) + uniform(random, -1, 1)) + ragged * 0.5 * Math.sin(0.7 * beat);
    const { x, y } = place(lerp(from[0], to[0], share), lerp(from[1], to[1], share));
    const at = { x: x + (aside * (start.y - end.y)) / length, y: y + (aside * (end.x - start.x)) / length };
    brush.fillRect(at.x - dabRadius, at.y - dabRadius, 2 * dabRadius, 2 * dabRadius);
  }
  brush.globalAlpha = 1;
}
