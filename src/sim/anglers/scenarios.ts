/** Moments of play that tests, measurements and fixed views start from. */
import { copy, distance, load, mix, stride, vec3, ZERO, type Vec3 } from '../../math/vec3';
import { createFish, type Fish } from '../fish/fish';
import type { SpeciesId } from '../fish/speciesNames';
import { SPOTS } from '../lake/spots';
import { setHook, take } from '../rules/fight';
import { enterPhase } from '../rules/phases';
import type { Game } from '../state';
import { appendLink, FIRST_LINE_LINK, TIP } from '../tackle/chain';
import { stowLeader } from '../tackle/leader';
import { measureLine } from '../tackle/tackle';

/** Metres. */
const LINK_LENGTH = 0.45;
const MAX_LINKS = 48;
const HOOKED_DEPTH = 0.8;

/** The point on the water that is so many metres from the player, at an angle to the left of straight out. */
export function outFromSpot(game: Game, metres: number, aside = 0): Vec3 {
  const spot = SPOTS[game.spot];
  const point = stride(vec3(), spot.floor, spot.yaw + aside, metres);
  point.y = 0;
  return point;
}

/** As if it had been just been cast there with no slack: the rig lies at `place`, on a straight line. */
export function layLine(game: Game, place: Vec3): void {
  const { tackle } = game;
  const { chain } = tackle;
  const tip = load(vec3(), chain.position, TIP);
  const reach = distance(tip, place);
  const links = Math.min(MAX_LINKS, Math.ceil(reach / LINK_LENGTH));
  chain.count = FIRST_LINE_LINK;
  for (let link = 1; link <= links; link++)
    appendLink(chain, mix(vec3(), tip, place, link / links), ZERO, reach / links);
  tackle.reel.bailOpen = true;
  measureLine(tackle);
  stowLeader(tackle.leader, tackle.hook, copy(tackle.lure, place));
  enterPhase(game, 'fishing');
}

/** A fresh fish, facing away, has just been firmly hooked at `place`. It takes the first fish's place in the lake. */
export function hookFish(game: Game, species: SpeciesId, length: number, place: Vec3): Fish {
  const fish = createFish(species, length);
  layLine(game, place);
  game.tackle.hook.y = -HOOKED_DEPTH;
  fish.yaw = SPOTS[game.spot].yaw;
  copy(fish.home, copy(fish.position, game.tackle.hook));
  game.fishes[0] = fish;
  take(game, fish);
  setHook(game, fish);
  game.fight.hookHold = 1;
  return fish;
}
