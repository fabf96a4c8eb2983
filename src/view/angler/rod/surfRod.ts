/** The surf rod is the spinning rod made stouter, on a long butt, with a bright tip to watch. Its rest is a tripod. */
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { BRASS, GRAPHITE, linearOf, paint, RUBBER, STEEL } from '../../../content/modelling/paint';
import { Part } from '../../../content/modelling/part';
import { MM_PER_METRE, plus, type Point } from '../../../content/modelling/point';
import { lathe, strut, torus } from '../../../content/modelling/shapes';
import { vec3 } from '../../../math/vec3';
import { REST } from '../../../sim/angler/rodRest';
import { BUTT_AHEAD_OF_HAND, SURF_REEL_SIZE } from '../../../sim/tackle/dimensions';
import { guideAt } from '../line/threading';
import { toVertexData } from '../model';
import { GUIDES, HANDLE, MODELLED_LENGTH } from './layout';
import type { RodBuild } from './rodView';

/** Its blank and guides are this many times as thick. */
const STOUTNESS = 1.8;
/** This share of it, at the tip, is painted to stand out from the sky, and shines enough to be seen at night. */
const TIP_SHARE = 0.2;
const TIP_COLOUR = linearOf(paint(0xff5a2a, 'glow'));
const SHRINK_TUBE = paint(0x27456b, 'cloth');
const ALLOY = paint(0x3f8fd0, 'satin');
const FORWARD: Point = [0, 0, -1];

export const SURF_BUILD: RodBuild = {
  parts: ['blank', 'guides', 'reel'],
  guides: GUIDES.map(({ centre: { x, y, z } }) => guideAt(vec3(x, STOUTNESS * y, z))),
  handleSize: SURF_REEL_SIZE,
  finish: (rod) => thicken(rod).merge(toVertexData(handle()), true),
};

function thicken(rod: VertexData): VertexData {
  const positions = Float32Array.from(rod.positions!);
  const colours = Float32Array.from(rod.colors!);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const along = -positions[3 * vertex + 2] - BUTT_AHEAD_OF_HAND;
    if (along < -0.005) continue;
    positions[3 * vertex] *= STOUTNESS;
    positions[3 * vertex + 1] *= STOUTNESS;
    if (along > (1 - TIP_SHARE) * MODELLED_LENGTH) colours.set(TIP_COLOUR, 4 * vertex);
  }
  return Object.assign(rod, { positions, colors: colours });
}

/** It is drawn as much larger than this as the reel is. */
// prettier-ignore
function handle(): Part {
  const part = new Part('handle');
  part.follow(HANDLE);
  lathe(part, [0, 0, 0], FORWARD, { sides: 12, coat: RUBBER }, [
    [-440, 0], [-439, 10], [-434, 12.5], [-415, 12, BRASS], [-412, 10.5, SHRINK_TUBE], [-310, 10.5, BRASS], [-306, 8.6, GRAPHITE],
    [-150, 8.6, BRASS], [-146, 10.5, SHRINK_TUBE], [-50, 10.5, STEEL], [-46, 11.4, GRAPHITE], [-30, 11.4], [-26, 9.6], [26, 9.6, STEEL],
    [30, 11.4, GRAPHITE], [46, 11.4, SHRINK_TUBE], [50, 10.5], [114, 10.2, BRASS], [120, 9.6], [124, 8.4],
  ]);
  return part;
}

/** In the frame of a rod that lies in it: a cup for the butt, a cradle ahead of the reel, and three legs. */
export function modelRest(): Part {
  const part = new Part('rest');
  const [sin, cos] = [Math.sin(REST.pitch), Math.cos(REST.pitch)];
  const onFloor = (aside: number, ahead: number): Point =>
    plus(plus([aside, 0, 0], [0, -cos, sin], REST.up * MM_PER_METRE), [0, -sin, -cos], ahead);
  const crown: Point = [0, -60, -260];
  const cup: Point = [0, -30, 540];
  torus(part, [0, 0, -260], [0, 0, 1], 24, 5, { sides: 10, coat: RUBBER });
  // prettier-ignore
  lathe(part, [0, 0, 0], FORWARD, { sides: 10, coat: RUBBER }, [[-590, 0], [-588, 22], [-520, 24], [-520, 19], [-580, 0]]);
  strut(part, [0, -24, -260], crown, 9, GRAPHITE);
  for (const side of [-1, 1]) strut(part, crown, onFloor(260 * side, 250), 8, ALLOY);
  strut(part, crown, onFloor(0, -520), 8, ALLOY);
  strut(part, cup, plus(crown, plus(onFloor(0, -520), crown, -1), 0.72), 6, STEEL);
  return part;
}
