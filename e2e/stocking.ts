/**
 * Waters in which it is known what will bite, whatever a seed would give. Each is stored as if from an earlier visit, so
 * open the page with no seed in its address. The time is then the seed, and it is fixed here.
 */
import { byId } from '../src/content/ids';
import { COAST } from '../src/content/places/coast';
import { LAKE } from '../src/content/places/lake';
import type { Place } from '../src/content/places/place';
import { RIVER } from '../src/content/places/river';
import { createRandom } from '../src/math/random';
import { set, stride } from '../src/math/vec3';
import { writeWater } from '../src/save/waterFormat';
import { createFish, type Fish } from '../src/sim/world/fish';
import { stockPlace } from '../src/sim/world/stocking';
import { LANDED_SHY_SECONDS } from '../src/sim/world/wariness';
import type { GamePage } from './support';

const NOW = Date.UTC(2026, 7, 10, 12);
/** Metres from the stand. */
const SHORT_CAST = 11;
/** Kilograms: such a fish takes no line, and is simply wound in. */
const SMALL = 0.3;

export function stockSmallFish(game: GamePage): Promise<void> {
  return store(game, LAKE, stockPlace(LAKE, createRandom(1)), ({ mass }) => mass < SMALL);
}

export function stockLoneFish(game: GamePage, species: string, length: number): Promise<void> {
  const others = stockPlace(LAKE, createRandom(1));
  const lone = Object.assign(createFish(byId(LAKE.species, species), length), { id: others.length + 1 });
  set(lone.home, 0, 0, -SHORT_CAST);
  return store(game, LAKE, [...others, lone], (fish) => fish === lone);
}

/** Perch that are too big to steal a bait lie all over the water off the dock's first two stands, so any cast has a bite. */
function perchOffTheDock(): Fish[] {
  return Array.from({ length: 36 }, (_, i) => {
    const perch = Object.assign(createFish(byId(LAKE.species, 'yellow-perch'), 0.3), { id: 1000 + i });
    set(perch.home, 2.5 * (i % 3), -1, -9 - 1.5 * Math.floor(i / 3));
    return perch;
  });
}

export function stockPerch(game: GamePage): Promise<void> {
  const perch = perchOffTheDock();
  return store(game, LAKE, [...stockPlace(LAKE, createRandom(1)), ...perch], (fish) => perch.includes(fish));
}

/** A row of trout, each just too heavy to be lifted out, lies a short cast off the meadow. */
export function troutOffTheMeadow(): Fish[] {
  const { floor, yaw } = byId(RIVER.spots, 'meadow');
  return Array.from({ length: 14 }, (_, i) => {
    const trout = Object.assign(createFish(byId(RIVER.species, 'cutthroat-trout'), 0.4), { id: 1000 + i });
    stride(trout.home, floor, yaw - 0.035 * i, SHORT_CAST + (i % 3));
    return trout;
  });
}

export function stockSmallTrout(game: GamePage): Promise<void> {
  const trout = troutOffTheMeadow();
  return store(game, RIVER, [...stockPlace(RIVER, createRandom(1)), ...trout], (fish) => trout.includes(fish));
}

/** Flounders, each just too heavy to be lifted out. */
export function stockFlounders(game: GamePage, spot: string, metres: number): Promise<void> {
  return stockRow(game, COAST, { spot, metres, species: 'summer-flounder', length: 0.4 });
}

interface Row {
  spot: string;
  /** From the spot to its middle. */
  metres: number;
  species: string;
  length: number;
}

/** Nine fish live over the bed, in a row straight out from a spot. */
export function stockRow(game: GamePage, place: Place, { spot, metres, species, length }: Row): Promise<void> {
  const { floor, yaw } = byId(place.spots, spot);
  const row = Array.from({ length: 9 }, (_, i) => {
    const fish = Object.assign(createFish(byId(place.species, species), length), { id: 1000 + i });
    stride(fish.home, floor, yaw, metres + 2 * (i - 4));
    fish.home.y = place.ground(fish.home);
    return fish;
  });
  return store(game, place, [...stockPlace(place, createRandom(1)), ...row], (fish) => row.includes(fish));
}

async function store({ page }: GamePage, place: Place, fishes: Fish[], feeds: (fish: Fish) => boolean): Promise<void> {
  for (const fish of fishes) fish.wary = feeds(fish) ? 0 : LANDED_SHY_SECONDS;
  await page.addInitScript(
    ({ now, key, water }) => {
      Date.now = () => now;
      localStorage.setItem(key, water);
    },
    { now: NOW, key: `tightline-water-${place.id}`, water: writeWater(fishes, new WeakMap(), NOW) },
  );
}
