import type { Terrain } from '../../content/places/place';
import { copy, load, vec3, type Vec3 } from '../../math/vec3';
import { STEP } from '../constants';
import { createSurface, sampleWater, shallowsUnder, waveReach, type Wave } from '../water/waves';
import { endNode, FIRST_LINE_LINK, type Chain } from './chain';

/** All that the tackle feels of the world. */
export interface Surroundings {
  place: Terrain;
  waves: readonly Wave[];
  weather: { wind: Vec3; hour: number };
  /** The steps taken so far. */
  steps: number;
}

/** Each node of line looks round once in this many steps, and between them follows the water's last motion. */
const STEPS_BETWEEN_LOOKS = 12;
/** Metres clear of every crest or trough at which a node needs no exact surface. A swell is felt at any depth. */
const CLEARANCE = 0.4;

const STILL_WATER = createSurface();
const surface = createSurface();
const point = vec3();
const flow = vec3();

/** Keeps each node's water level, current and ground level up to date. The end of the line looks at every step. */
export function senseSurroundings(chain: Chain, surroundings: Surroundings): void {
  const { waterLevel, current } = chain;
  const end = endNode(chain);
  let turn = (FIRST_LINE_LINK + surroundings.steps) % STEPS_BETWEEN_LOOKS;
  for (let node = FIRST_LINE_LINK; node <= end; node++) {
    if (turn === 0 || node === end) look(chain, surroundings, node);
    else waterLevel[node] += current[3 * node + 1] * STEP;
    if (++turn === STEPS_BETWEEN_LOOKS) turn = 0;
  }
}

function look(chain: Chain, { place, waves, weather }: Surroundings, node: number): void {
  const { y } = load(point, chain.position, node);
  chain.groundLevel[node] = place.ground(point);
  const isNear = (shallowsUnder(waves) ? y : Math.abs(y)) < waveReach(waves) + CLEARANCE;
  const { height, velocity, acceleration } = isNear ? sampleWater(surface, waves, point) : STILL_WATER;
  place.current(flow, point, weather.hour);
  chain.waterLevel[node] = height;
  chain.current[3 * node] = flow.x + velocity.x;
  chain.current[3 * node + 1] = flow.y + velocity.y;
  chain.current[3 * node + 2] = flow.z + velocity.z;
  if (node !== endNode(chain)) return;
  copy(chain.end.surge, acceleration);
  chain.end.swell = shallowsUnder(waves) ? height : 0;
}
