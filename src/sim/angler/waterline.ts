/** A fish on the line where the water ends: it keeps under the waves, and lies on a bank that it is dragged up. */
import type { Terrain } from '../../content/places/place';
import { moveToward, ramp } from '../../math/scalar';
import { normalize, span, stride, vec3 } from '../../math/vec3';
import { GRAVITY, TICK } from '../constants';
import { endImmersion, endNode, type Chain } from '../tackle/chain';
import type { Wave } from '../water/waves';
import type { Fish } from '../world/fish';
import { gaitOf } from '../world/gaits';
import { exposureOf, HALF_WIDTH } from '../world/underWaves';
import type { World } from '../world/world';
import type { Angler } from './angler';

/** Within this many metres of the surface its fins hold it down, as a damped spring of this many rad/s. */
const HEADROOM = 0.05;
const DUCKING_RATE = 25;
/** They give way to a line that lifts it with between these shares of its weight. */
const LIFTED = [0.5, 0.9] as const;
/** In less water than this many of its lengths, and as near to the ground, it is aground. */
const DRAUGHT = 0.2;
/** On the bed in less than this many, it cannot get its back under, and does not try. */
const WALLOWS = 0.45;
/** It falls over at this many rad/s, and the ground stops its sliding in this many seconds. */
const TOPPLING_RATE = 8;
const SLIDING_SECONDS = 0.04;

const tail = vec3();
const pull = vec3();

/** Follows the fight's own tick, and adds to the force that it has set. */
export function keepToWaterline({ tackle: { chain }, fight, phase }: Angler, world: World, fish: Fish): void {
  const ground = chain.groundLevel[endNode(chain)];
  const isOnBed = fish.position.y - ground < DRAUGHT * fish.length;
  const isAground = isOnBed && -ground < DRAUGHT * fish.length;
  const isWallowing = isOnBed && -ground < WALLOWS * fish.length;
  const isLeaping = phase === 'fighting' && fight.struggle.move === 'jump';
  chain.end.clearance = isAground ? HALF_WIDTH * fish.length : 0;
  if (isAground) lieOnBank(chain, world.place, fish);
  else if (!isLeaping && !isWallowing && endImmersion(chain) > 0) duck(chain, world.waves, fish);
}

function lieOnBank(chain: Chain, terrain: Terrain, fish: Fish): void {
  const { position, velocity } = fish;
  const rise = terrain.ground(position) - terrain.ground(stride(tail, position, fish.yaw, -fish.length));
  fish.pitch = moveToward(fish.pitch, Math.atan2(rise, fish.length), 2 * TOPPLING_RATE * TICK);
  fish.roll = moveToward(fish.roll, gaitOf(fish.species).stranded, TOPPLING_RATE * TICK);
  const friction = (fish.mass * (1 - endImmersion(chain))) / SLIDING_SECONDS;
  chain.end.force.x -= friction * velocity.x;
  chain.end.force.z -= friction * velocity.z;
}

/** a = −ω²·(how far it is into the headroom) − ω·(how fast it is rising through the water) */
function duck(chain: Chain, waves: readonly Wave[], fish: Fish): void {
  if (exposureOf(fish, waves) < -HEADROOM) return;
  if (fish.pitch < 0) fish.pitch = Math.min(0, fish.pitch + Math.max(0, exposureOf(fish, waves, 'tail')) / fish.length);

  const end = endNode(chain);
  const lift = chain.tension[end] * normalize(pull, span(pull, chain.position, end, end - 1)).y;
  const rising = fish.velocity.y - chain.current[3 * end + 1];
  const down = DUCKING_RATE * (DUCKING_RATE * (exposureOf(fish, waves) + HEADROOM) + rising);
  const share = 1 - ramp(LIFTED[0], LIFTED[1], lift / (fish.mass * GRAVITY));
  chain.end.force.y -= share * fish.mass * Math.min(Math.max(0, down), GRAVITY);
}
