import { distance, store, type Vec3 } from '../../math/vec3';

/** What a cloth is made of. Its drags are coefficients on the dynamic pressure, ½ρv², over its area. */
export interface Fabric {
  /** kg/m² */
  arealDensity: number;
  /** Of the flow across a triangle. */
  pressureDrag: number;
  /** Of the flow in any direction. */
  frictionDrag: number;
}

/** Two particles that never part by more than their distance at rest. */
export interface Link {
  a: number;
  b: number;
  /** The share of a squeeze that one pass undoes: 1 for a strut, 0 for a string. */
  push: number;
}

/** How a cloth is cut and sewn, in the frame that holds it. It never changes, so it is no part of the game's state. */
export interface Pattern {
  fabric: Fabric;
  /** Each correction is made this many times too large: a little over 1, fewer passes do the same work. */
  overRelaxation: number;
  count: number;
  /** The first so many particles follow the frame. */
  pinned: number;
  rest: Float64Array;
  /** For each particle, the two coordinates on the flat material by which it is drawn. */
  weave: Float32Array;
  triangles: Uint16Array;
  /** For each particle, one over the number of triangles that meet at it. */
  cornerShares: Float64Array;
  /** For each link: its two particles, the lower first. */
  linkEnds: Uint16Array;
  linkLengths: Float64Array;
  linkPushes: Float64Array;
}

export interface Cut {
  fabric: Fabric;
  overRelaxation?: number;
  pinned: number;
  points: { rest: Vec3; weave: [u: number, v: number] }[];
  triangles: number[];
  /** Solved in this order, which should run from the pins outward. */
  links: Link[];
}

export function sew({ fabric, overRelaxation = 1, pinned, points, triangles, links }: Cut): Pattern {
  const rest = new Float64Array(3 * points.length);
  points.forEach((point, index) => store(rest, index, point.rest));
  const loose = interleave(links.filter(({ a, b }) => Math.max(a, b) >= pinned));
  const corners = new Float64Array(points.length);
  for (const corner of triangles) corners[corner]++;
  return {
    fabric,
    overRelaxation,
    count: points.length,
    pinned,
    rest,
    weave: Float32Array.from(points.flatMap((point) => point.weave)),
    triangles: Uint16Array.from(triangles),
    cornerShares: corners.map((count) => 1 / count),
    linkEnds: Uint16Array.from(loose.flatMap(({ a, b }) => [Math.min(a, b), Math.max(a, b)])),
    linkLengths: Float64Array.from(loose, ({ a, b }) => distance(points[a].rest, points[b].rest)),
    linkPushes: Float64Array.from(loose, ({ push }) => push),
  };
}

/**
 * Brings forward each link that shares no particle with those that it passes. A pass then gives the very same result,
 * and the processor can work on several links at once, where it would have waited for each in turn.
 */
function interleave(links: Link[]): Link[] {
  const lastTurns: number[] = [];
  const turns = links.map((link) => {
    const turn = 1 + Math.max(lastTurns[link.a] ?? 0, lastTurns[link.b] ?? 0);
    lastTurns[link.a] = lastTurns[link.b] = turn;
    return { link, turn };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ link }) => link);
}
