import { scale, store, vec3 } from '../../math/vec3';
import { STEP } from '../constants';
import { groundHeight } from '../lake/bed';
import { createSurface, sampleSurface, waveReach, type Wave } from '../water/waves';
import { endNode, FIRST_LINE_LINK, type Chain } from './chain';

/** Each node of line looks at the lake once in this many steps, and between them follows the water's last motion. */
const STEPS_BETWEEN_LOOKS = 12;
/** Metres clear of every crest or trough at which a node needs no exact surface. */
const CLEARANCE = 0.4;
/** The water's motion falls by a factor of e at this depth, in metres. */
const CURRENT_DEPTH = 0.5;

const NO_WAVES: readonly Wave[] = [];
const surface = createSurface();
const current = vec3();

/** Keeps each node's water level, current and ground level up to date. The end of the line looks at every step. */
export function senseSurroundings(chain: Chain, waves: readonly Wave[], step: number): void {
  const reach = waveReach(waves) + CLEARANCE;
  for (let node = FIRST_LINE_LINK; node < chain.count; node++) {
    if (node === endNode(chain) || (node + step) % STEPS_BETWEEN_LOOKS === 0) look(chain, waves, node, reach);
    else chain.waterLevel[node] += chain.current[3 * node + 1] * STEP;
  }
}

function look(chain: Chain, waves: readonly Wave[], node: number, reach: number): void {
  const x = chain.position[3 * node];
  const y = chain.position[3 * node + 1];
  const z = chain.position[3 * node + 2];
  chain.groundLevel[node] = groundHeight(x, z);
  const isNear = Math.abs(y) < reach;
  sampleSurface(surface, isNear ? waves : NO_WAVES, x, z);
  const motionShare = Math.exp(Math.min(0, y - surface.height) / CURRENT_DEPTH);
  chain.waterLevel[node] = surface.height;
  store(chain.current, node, scale(current, surface.velocity, motionShare));
  if (node === endNode(chain)) scale(chain.end.surge, surface.acceleration, motionShare);
}
