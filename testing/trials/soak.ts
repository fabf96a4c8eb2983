import { length, levelDistance, load, vec3 } from '../../src/math/vec3';
import { defaultParams, type Params } from '../../src/params/table';
import type { Angler, Phase } from '../../src/sim/angler/angler';
import { secondsInPhase } from '../../src/sim/angler/phases';
import { GRAVITY } from '../../src/sim/constants';
import { createGame, type Game } from '../../src/sim/game';
import { play } from '../../src/sim/scripts/script';
import { BUTT, endNode, linkLength, TIP } from '../../src/sim/tackle/chain';
import { nodeSpeed } from '../../src/sim/tackle/readings';
import { surfaceHeight, waveReach } from '../../src/sim/water/waves';
import { middleOf, type Fish } from '../../src/sim/world/fish';
import { randomPlayer } from '../anglers/randomPlayer';

export interface Soak {
  /** The first thing that went wrong, or null. */
  fault: string | null;
  /** The longest stay in each phase, in seconds. A fly flies for as long as its rod is waved, so its flight is timed from the last stroke. */
  longest: Record<Phase, number>;
  /**
   * The longest that any fish's middle was out of the water, in seconds: one that was swimming, one that was leaping or
   * finding its way back, and one on the line that neither the line nor the ground bore up.
   */
  aloft: Record<'swimming' | 'loose' | 'hooked', number>;
  catches: number;
  /** Fish at the start, and those that at the end are in the water and within a cast of home. */
  stocked: number;
  stillAtHome: number;
}

/** m/s: the tip of a cracked whip is slower. */
const ABSURD_SPEED = 400;
/** No bone is ever further than this share from its length. */
const BONE_TOLERANCE = 0.02;
/** A rod that is becoming another closes this share of the gap in a tick, and its bones follow in the next step. */
const GROWTH_SHARE = 0.034;
/** m/s, at the tip. */
const WAVING_SPEED = 3;
const HOME_RANGE = 40;

const point = vec3();

/** Random play for so many seconds: anywhere, or only at `spots`. */
export function soak(seed: number, seconds: number, params: Partial<Params> = {}, spots?: readonly string[]): Soak {
  const game = createGame({ ...defaultParams(), ...params, ...(spots && { 'world.spot': spots[0] }) }, seed);
  const aloft = { swimming: 0, loose: 0, hooked: 0 };
  const lookUp = watchTheAir(game, aloft);
  const longest = { ready: 0, flying: 0, fishing: 0, fighting: 0, landed: 0 };
  let wavedAt = 0;
  const until = (): boolean => {
    const { phase, tackle } = game.player;
    if (phase === 'flying' && tackle.rig.outfit === 'fly' && nodeSpeed(tackle) > WAVING_SPEED)
      wavedAt = game.world.time;
    longest[phase] = Math.max(longest[phase], Math.min(secondsInPhase(game.player), game.world.time - wavedAt));
    lookUp();
    return faultIn(game) !== null;
  };
  play(game, randomPlayer(seed, spots), seconds, { until });
  const atHome = game.world.fishes.filter(
    ({ position, home }) =>
      game.world.place.groundHeight(position.x, position.z) < 0 && levelDistance(position, home) < HOME_RANGE,
  );
  return {
    fault: faultIn(game),
    longest,
    aloft,
    catches: game.player.catches,
    stocked: game.world.fishes.length,
    stillAtHome: atHome.length,
  };
}

/** Returns the function that looks at every fish, and keeps `longest` up to date. */
function watchTheAir({ world, player }: Game, longest: Soak['aloft']): () => void {
  const lastWet = new Map<Fish, number>();
  let { place } = world;
  return () => {
    if (place !== world.place) lastWet.clear();
    place = world.place;
    for (const fish of world.fishes) {
      const { x, y, z } = middleOf(point, fish);
      const isHeld = fish === player.fishOn && (player.phase === 'landed' || isBorneUp(player, fish));
      const isWet = fish.dormant || isHeld || y < -waveReach(world.waves) || y < surfaceHeight(world.waves, x, z);
      if (isWet || !lastWet.has(fish)) lastWet.set(fish, world.time);
      const kind =
        fish === player.fishOn ? 'hooked' : fish.outOfWater || fish.mode === 'leaping' ? 'loose' : 'swimming';
      longest[kind] = Math.max(longest[kind], world.time - lastWet.get(fish)!);
    }
  };
}

function isBorneUp({ tackle: { chain } }: Angler, { position, mass, length: metres }: Fish): boolean {
  const end = endNode(chain);
  return chain.tension[end] > 0.5 * GRAVITY * mass || position.y - chain.groundLevel[end] < 0.5 * metres;
}

/** What shows that the simulation has blown up, or null. Each comparison is written so that NaN fails it. */
export function faultIn({ player, world: { fishes, time } }: Game): string | null {
  const { chain, keys } = player.tackle;
  const growth = GROWTH_SHARE * Math.abs(player.params[keys.length] / chain.blank.length - 1);
  for (let node = BUTT + 1; node < chain.count; node++) {
    const speed = length(load(point, chain.velocity, node));
    if (!(speed < ABSURD_SPEED)) return `Node ${node} moves at ${speed} m/s after ${time} s.`;
    const strain = node <= TIP ? linkLength(chain, node) / chain.restLength[node] - 1 : 0;
    if (!(Math.abs(strain) < BONE_TOLERANCE + growth))
      return `The bone at node ${node} is strained by ${strain} after ${time} s.`;
    if (!(chain.restLength[node] > 0)) return `Link ${node} has a length of ${chain.restLength[node]} after ${time} s.`;
  }
  const lost = fishes.find(({ position }) => !Number.isFinite(length(position)));
  return lost ? `A ${lost.species.id} is nowhere after ${time} s.` : null;
}
