import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Params } from '../../params/table';
import { COLOURS } from '../kit/theme';
import { drawing } from '../kit/widgets/drawing';

/** SVG paths on a field of 80 by 36 points: the wire and hook, then each coloured part. */
interface Sketch {
  wire: string;
  parts: [colour: string, path: string][];
}

const FLOAT_RED = '#F0472F';
const STEEL = '#DDE3EA';

// prettier-ignore
const SKETCHES: Record<Params['rig.kind'], Sketch> = {
  float: {
    wire: 'M4 18H66h5a5 5 0 0 1 0 10h-4',
    parts: [[FLOAT_RED, 'M28 9C20 9 15 14 12 18c3 4 8 9 16 9z'], [COLOURS.cream, 'M28 9c9 0 16 5 21 9-5 4-12 9-21 9z']],
  },
  spinner: {
    wire: 'M6 22H66h3a5 5 0 0 1 0 10h-4M69 22a5 5 0 0 0 0-10h-4',
    parts: [[STEEL, 'M14 21C20 7 34 2 46 5 42 15 28 20 14 21z'], ['#C98A2B', 'M32 22l8-4h14l4 4-4 4H40z']],
  },
  popper: {
    wire: 'M6 15H68h3a4.5 4.5 0 0 1 0 9h-3M34 22v7a4 4 0 0 1-8 0',
    parts: [
      ['#93A84A', 'M14 6C34 4 52 9 64 15H18q0-5-4-9z'],
      [COLOURS.cream, 'M14 24C34 26 52 21 64 15H18q0 5-4 9z'],
      [COLOURS.sunk, 'M23 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0'],
    ],
  },
  jig: {
    wire: 'M16 16V9M22 22H40a7 7 0 0 0 0-14h-5',
    parts: [
      ['#B79AD9', 'M22 17h24c10 0 14-9 22-7s8 13-2 16c5-5 2-10-3-8s-8 9-17 9H22z'],
      [STEEL, 'M9 22a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0'],
    ],
  },
};

export function rigPicture(kind: Params['rig.kind']): Control {
  const { wire, parts } = SKETCHES[kind];
  return drawing(80, 36, (context) => {
    context.strokeStyle = STEEL;
    context.lineWidth = 1.5;
    context.stroke(new Path2D(wire));
    for (const [colour, path] of parts) {
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    }
  });
}
