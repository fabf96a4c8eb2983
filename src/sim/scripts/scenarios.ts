/** Moments of play that tests, measurements and fixed views start from. */
import type { Species } from '../../content/species/species';
import { copy, distance, load, mix, stride, vec3, ZERO, type Vec3 } from '../../math/vec3';
import type { Angler } from '../angler/angler';
import { setHook, take } from '../angler/fight/fight';
import { enterPhase } from '../angler/phases';
import { appendLink, FIRST_LINE_LINK, TIP } from '../tackle/chain';
import { stowLeader } from '../tackle/leader';
import { measureLine } from '../tackle/tackle';
import { createFish, isCaught, type Fish } from '../world/fish';
import { feelCurrent } from '../world/swimming';
import type { World } from '../world/world';

/** Metres. */
const LINK_LENGTH = 0.45;
const MAX_LINKS = 48;
const HOOKED_DEPTH = 0.8;

/** The point on the water that is so many metres from an angler, at an angle to the left of straight out. */
export function outOnWater({ stand }: Angler, metres: number, aside = 0): Vec3 {
  const point = stride(vec3(), stand.floor, stand.yaw + aside, metres);
  point.y = 0;
  return point;
}

/** As if it had just been cast there with no slack: the rig lies at `point`, on a straight line. */
export function layLine(angler: Angler, point: Vec3): void {
  const { tackle } = angler;
  const { chain } = tackle;
  const tip = load(vec3(), chain.position, TIP);
  const reach = distance(tip, point);
  const links = Math.min(MAX_LINKS, Math.ceil(reach / LINK_LENGTH));
  chain.count = FIRST_LINE_LINK;
  for (let link = 1; link <= links; link++)
    appendLink(chain, mix(vec3(), tip, point, link / links), ZERO, reach / links);
  tackle.reel.bailOpen = true;
  measureLine(tackle);
  stowLeader(tackle.leader, tackle.hook, copy(tackle.lure, point));
  enterPhase(angler, 'fishing');
}

/** A fresh fish, facing away, has just been firmly hooked at `point`. It takes the place of the first free fish. */
export function hookFish(world: World, angler: Angler, species: Species, length: number, point: Vec3): Fish {
  const { fishes } = world;
  const fish = createFish(species, length);
  layLine(angler, point);
  angler.tackle.hook.y = -HOOKED_DEPTH;
  fish.yaw = angler.stand.yaw;
  copy(fish.home, copy(fish.position, angler.tackle.hook));
  const free = fishes.findIndex((other) => !isCaught(other));
  fishes[free < 0 ? fishes.length : free] = fish;
  feelCurrent(world, fish);
  take(angler, fish);
  setHook(angler, fish);
  angler.fight.firmness = 1;
  return fish;
}
