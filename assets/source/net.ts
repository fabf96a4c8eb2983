import { BRASS, CORK, paint, PINE, RUBBER } from '../../src/content/modelling/paint';
import { Part } from '../../src/content/modelling/part';
import { MM_PER_METRE } from '../../src/content/modelling/point';
import { curve, lathe, sweep, torus } from '../../src/content/modelling/shapes';
import { NET_HINGE, NET_RADIUS, NET_REACH } from '../../src/sim/tackle/dimensions';
import { NET_GRIP, NET_HEAD } from '../../src/view/angler/hands/layout';
import { FORWARD, HAND } from './rod/blank';

const ASH = paint(0xc79a62, 'satin');

/** The landing net's handle and hoop. Its bag is cloth. */
// prettier-ignore
export function netFrame(): Part {
  const part = new Part('frame');
  const reach = NET_REACH * MM_PER_METRE;
  const radius = NET_RADIUS * MM_PER_METRE;
  const yoke = NET_HINGE * MM_PER_METRE + 45;
  // The shaft runs from one joint to the other, and so is drawn out for a long net.
  part.follow(([, , z]) => [[-z < yoke / 2 ? NET_GRIP : NET_HEAD, 1]]);
  lathe(part, HAND, FORWARD, { sides: 12, coat: RUBBER }, [
    [-150, 0], [-148, 12], [-140, 15], [-128, 15, CORK], [-60, 13], [40, 12.5], [110, 13.5, BRASS], [118, 12], [122, 10, PINE],
    [yoke - 45, 9, BRASS], [yoke - 44, 11], [yoke + 5, 12], [yoke + 12, 0],
  ]);
  torus(part, [0, 0, -reach], [0, 1, 0], radius, 9, { sides: 32, coat: ASH });
  for (const side of [-1, 1]) {
    sweep(part, { sides: 6, coat: ASH }, curve([
      [side * 4, 0, -yoke, 7], [side * 34, 0, -yoke - 80, 7], [side * radius * 0.5, 0, radius * Math.sqrt(0.75) - reach, 7],
    ], 3));
  }
  return part;
}
