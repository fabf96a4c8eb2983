import type { Colour, Look, Marking } from '../../../content/species/look';
import { lerp, TAU } from '../../../math/scalar';
import { bodyPoint, eyesOf, gillEdge, mouthPoint, shares, type Point } from '../anatomy';
import { fillEllipse, fillSoftEllipse, strokeLine, trace, type Brush } from './brush';
import { paintMarkings } from './markings';

/** A shark and a skate have this many gill slits on each side. */
const GILL_SLITS = 5;

export function paintHead(brush: Brush, look: Look): void {
  const { radius } = look.eye;
  if (look.plan === 'shark') paintSharkFace(brush, look);
  else if (look.plan !== 'skate') paintBonyFace(brush, look);
  for (const eye of eyesOf(look)) fillSoftEllipse(brush, eye, [1.6 * radius, 1.5 * radius], '#1a180e77', 0.55);
}

/** The bones of the face, as creases with a lit edge. */
function paintBonyFace(brush: Brush, look: Look): void {
  const { body, eye } = look;
  const gillCover = shares(24).map((share) => {
    const level = lerp(0.62, -1.15, share);
    return bodyPoint(body, gillEdge(look, level), level);
  });
  const cheek = shares(16).map((share) => {
    const level = lerp(0.35, -0.8, share);
    return bodyPoint(body, lerp(eye.x, gillEdge(look, 1.2 * level + 0.2), 0.58), level);
  });
  paintMottling(brush, look);
  paintCrease(brush, gillCover, 1);
  paintCrease(brush, cheek, 0.45);
  if (look.mouth.sucker) paintSucker(brush, look);
  else paintMouth(brush, look);
  fillEllipse(brush, bodyPoint(body, eye.x - 2 * eye.radius, 0.55), [0.3, 0.2], '#14120caa');
}

/** A row of slits, a spiracle behind the eye, and a crescent of a mouth under the snout. */
function paintSharkFace(brush: Brush, { body, eye, mouth, gill }: Look): void {
  for (let slit = 0; slit < GILL_SLITS; slit++) {
    const edge = shares(6).map((share) =>
      bodyPoint(body, gill - 1.15 * slit - (share - 0.6) ** 2, lerp(0.12, -0.5, share)),
    );
    strokeLine(brush, shifted(edge, -0.25, 0), 0.3, '#ffffff44');
    strokeLine(brush, edge, 0.28, '#1a1c24cc');
  }
  fillEllipse(brush, { x: eye.x + 2.4 * eye.radius, y: eye.y + 0.4 * eye.radius }, [0.3, 0.45], '#1a1c24aa');
  fillEllipse(brush, bodyPoint(body, 0.55 * eye.x, -0.55), [0.55, 0.16], '#1a1c24aa');
  const lips = shares(8).map((share) =>
    bodyPoint(body, mouth.x - 3 * (1 - share) ** 0.7, lerp(-1.25, -0.5, share ** 2)),
  );
  strokeLine(brush, lips, mouth.lips, '#3a2428dd');
}

/** The side that a flat fish lies on. A skate has its nostrils, mouth and gill slits there, which make a kind of face. */
export function paintUnderside(brush: Brush, look: Look, colour: Colour): void {
  const { body, mouth, gill } = look;
  fillEllipse(brush, { x: 50, y: 0 }, [200, 200], colour);
  fillSoftEllipse(brush, bodyPoint(body, gill + 9, 0), [13, 9], '#e0a09866', 0.2);
  if (look.plan !== 'skate') return paintBonyFace(brush, { ...look, skin: [colour, colour, colour, colour, colour] });
  const lips = shares(8).map((share) => ({ x: mouth.x + 6 * (share - 0.5) ** 2, y: lerp(-4, 4, share) }));
  strokeLine(brush, lips, 3 * mouth.lips, '#e0a098');
  strokeLine(brush, lips, mouth.lips, '#4a2c2c');
  for (const side of [-1, 1]) {
    fillEllipse(brush, { x: mouth.x - 3, y: 3.4 * side }, [0.8, 0.9], '#4a2c2c');
    for (let slit = 0; slit < GILL_SLITS; slit++) {
      const ends = [4, 6].map((out) => ({ x: gill - 1.5 * slit, y: side * (out + 0.5 * slit) }));
      strokeLine(brush, ends, 0.45, '#8a5450');
    }
  }
}

/** The bare skin of the head is finely freckled, dark toward the crown and pearly on the cheek. */
function paintMottling(brush: Brush, { body, gill, skin }: Look): void {
  const freckles: Marking[] = [
    { kind: 'spots', count: 150, from: [1, -0.2], to: [0.9 * gill, 1.15], radii: [0.3, 0.22], colour: `${skin[0]}30` },
    {
      kind: 'spots',
      count: 90,
      from: [0.4 * gill, -0.6],
      to: [0.9 * gill, 0.5],
      radii: [0.32, 0.26],
      colour: '#fff6d81c',
    },
  ];
  paintMarkings(brush, freckles, (x, level) => bodyPoint(body, x, level));
}

function paintCrease(brush: Brush, edge: readonly Point[], depth: number): void {
  brush.globalAlpha = depth;
  strokeLine(brush, shifted(edge, 0.7, 0), 1.5, '#1a140a1c');
  strokeLine(brush, shifted(edge, 0.35, 0), 0.7, '#1a140a30');
  strokeLine(brush, shifted(edge, -0.35, 0), 0.55, '#fff6d844');
  strokeLine(brush, edge, 0.18, '#1a140a88');
  brush.globalAlpha = 1;
}

function paintMouth(brush: Brush, look: Look): void {
  const { x: corner, lips } = look.mouth;
  const line = shares(12).map((share) => mouthPoint(look, share * corner));
  // The upper jaw's bone is a plate that widens to the corner and curls round it.
  const plate = line.map(({ x, y }) => ({ x, y: y + lips * lerp(0.9, 1.9, (x / corner) ** 2) }));
  const end = line[line.length - 1];
  const curl = [
    { x: end.x + 0.6 * lips, y: end.y + 1.2 * lips },
    { x: end.x + 0.55 * lips, y: end.y + 0.4 * lips },
    end,
  ];
  strokeLine(brush, shifted(line, 0, 0.55 * lips), lips, '#fff0c830');
  strokeLine(brush, shifted(line, 0, -0.55 * lips), lips, '#fff0d850');
  strokeLine(brush, [...plate, ...curl], 0.18, '#1a140a77');
  strokeLine(brush, shifted(line, 0, -1.15 * lips), 0.16, '#1a140a33');
  strokeLine(brush, line, 0.3, '#1a100acc');
  paintTeeth(brush, look);
}

/** Half of it shows on each side, and the two meet under the head. */
function paintSucker(brush: Brush, { body, mouth: { x, lips } }: Look): void {
  const middle = bodyPoint(body, x, -1.1);
  fillEllipse(brush, middle, [3 * lips, 2 * lips], '#1a140a55');
  fillEllipse(brush, middle, [2.7 * lips, 1.75 * lips], '#e8c4b8');
  fillEllipse(brush, middle, [1.3 * lips, 1.1 * lips], '#4a2c2c');
}

/** Needles that cross the line of the lips, from each jaw in turn. */
function paintTeeth(brush: Brush, look: Look): void {
  const { x: corner, lips, teeth = 0 } = look.mouth;
  brush.fillStyle = '#fffbea';
  for (let tooth = 0; tooth < teeth; tooth++) {
    const { x, y } = mouthPoint(look, (corner * (tooth + 1)) / (teeth + 2));
    const reach = tooth % 2 === 0 ? lips : -lips;
    trace(brush, [
      { x: x - 0.7 * lips, y: y + reach },
      { x: x + 0.7 * lips, y: y + reach },
      { x, y: y - 1.6 * reach },
    ]);
    brush.fill();
  }
}

function shifted(points: readonly Point[], aft: number, up: number): Point[] {
  return points.map(({ x, y }) => ({ x: x + aft, y: y + up }));
}

export function paintEye(brush: Brush, { eye }: Look, { x, y }: Point = eye): void {
  const { radius } = eye;
  const iris = brush.createRadialGradient(x, y, 0.55 * radius, x, y, radius);
  iris.addColorStop(0, '#fbeab0');
  iris.addColorStop(0.2, eye.iris);
  iris.addColorStop(0.65, eye.iris);
  iris.addColorStop(1, '#1c160c');
  brush.beginPath();
  brush.arc(x, y, radius, 0, TAU);
  brush.fillStyle = iris;
  brush.fill();
  fillSoftEllipse(brush, { x, y: y + 0.55 * radius }, [0.75 * radius, 0.42 * radius], '#1c160c55', 0.3);
  fillEllipse(brush, { x: x - 0.03 * radius, y }, [0.6 * radius, 0.56 * radius], eye.pupil ?? '#07090c');
  fillSoftEllipse(
    brush,
    { x: x - 0.2 * radius, y: y + 0.28 * radius },
    [0.22 * radius, 0.16 * radius],
    '#ffffffdd',
    0.5,
  );
}
