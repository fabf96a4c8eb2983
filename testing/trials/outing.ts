import type { Rig } from '../../src/content/rigs/rig';
import { anyOf, createRandom, uniform, type Random } from '../../src/math/random';
import { addScaled, levelDistance, stride, vec3, type Vec3 } from '../../src/math/vec3';
import { defaultParams, type Params } from '../../src/params/table';
import type { Angler } from '../../src/sim/angler/angler';
import { happened } from '../../src/sim/events';
import { createGame, type Game } from '../../src/sim/game';
import { play } from '../../src/sim/scripts/script';
import type { Fish } from '../../src/sim/world/fish';
import type { World } from '../../src/sim/world/world';
import { competent } from '../anglers/competent';

export interface Outing {
  /** `fish` tells one individual from another, and `seconds` is when it was landed. */
  catches: { fish: number; species: string; length: number; seconds: number }[];
  casts: number;
  /** Fish that were hooked and got away, that came to the bait and turned away, and that stole it. */
  lost: number;
  swirls: number;
  thefts: number;
}

/** How many metres the casts go, and within what angle of straight out. A far one is the cast that a newcomer makes. */
const REACHES = {
  any: { metres: [10, 34], halfFan: 0.9 },
  near: { metres: [6, 14], halfFan: 0.9 },
  fly: { metres: [9, 17], halfFan: 0.9 },
  ledger: { metres: [30, 72], halfFan: 0.6 },
  spoon: { metres: [30, 52], halfFan: 0.7 },
  far: { metres: [28, 36], halfFan: 0.15 },
} as const;
/** Metres of water. */
const SHALLOWEST = 1;

/** A fly is put down this many seconds' drift upstream of a fish. */
const LEAD_SECONDS = 4;

type Reach = keyof typeof REACHES;

/** A competent angler casts round a spot of a freshly stocked water, in the whole simulation. */
export function outing(params: Partial<Params>, minutes: number, seed: number, reach: Reach = 'any'): Outing {
  const game = createGame({ ...defaultParams(), ...params }, seed);
  const { world } = game;
  const random = createRandom(seed + 1);
  const result: Outing = { catches: [], casts: 0, lost: 0, swirls: 0, thefts: 0 };
  const note = ({ events, fishOn, time }: Angler): boolean => {
    result.casts += Number(happened(events, 'cast'));
    result.lost += Number(happened(events, 'thrown') || happened(events, 'snap'));
    result.swirls += Number(happened(world.events, 'swirl'));
    result.thefts += Number(happened(events, 'stolen'));
    if (fishOn && happened(events, 'landed'))
      result.catches.push({ fish: fishOn.id, species: fishOn.species.id, length: fishOn.length, seconds: time });
    return false;
  };
  play(
    game,
    competent(() => chooseTarget(random, game, reach)),
    60 * minutes,
    { until: note },
  );
  return result;
}

/** A dry fly goes to a fish that has been seen rising, if there is one. */
function chooseTarget(random: Random, { world, player: { tackle, stand } }: Game, reach: Reach): Vec3 {
  const isInReach = ({ position }: Fish): boolean => levelDistance(stand.floor, position) < REACHES.fly.metres[1];
  const risers =
    tackle.rig.insect === 'on top' ? world.fishes.filter((fish) => fish.lookingUp > 0 && isInReach(fish)) : [];
  if (risers.length === 0) return anyWater(random, world, reachOf(tackle.rig) ?? reach);
  const { position, flow } = anyOf(random, risers);
  return addScaled(vec3(), position, flow, -LEAD_SECONDS);
}

function reachOf({ outfit, lead }: Rig): Reach | undefined {
  return ({ spinning: undefined, fly: 'fly', surf: lead ? 'ledger' : 'spoon' } as const)[outfit];
}

function anyWater(random: Random, { place, spot }: World, reach: Reach): Vec3 {
  const { metres, halfFan } = REACHES[reach];
  const target = vec3();
  do stride(target, spot.floor, spot.yaw + uniform(random, -halfFan, halfFan), uniform(random, metres[0], metres[1]));
  while (place.ground(target) > -SHALLOWEST);
  return target;
}
