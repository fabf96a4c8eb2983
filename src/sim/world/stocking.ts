/** Which fish a water holds. */
import type { Giant } from '../../content/places/giant';
import type { Place } from '../../content/places/place';
import { holdingHeight, standardMass, type Species } from '../../content/species/species';
import { uniform, type Random } from '../../math/random';
import { TAU } from '../../math/scalar';
import { add, copy, set } from '../../math/vec3';
import { createFish, type Fish } from './fish';
import { chooseHomes, FAR, soundSites } from './homes';
import { lieFinder, upstreamAt } from './lies';
import { anyAge, anyLength, lengthAfter, trophyLength, youngLength } from './sizes';
import { drawDoubts } from './wariness';

const SECONDS_PER_YEAR = 365.25 * 24 * 3600;
/** A fish's weight, against the standard for its length. */
const CONDITION = [0.9, 1.06] as const;
/** Metres of water. */
const SHALLOWEST_HOME = 0.3;

/** Fish that live together, and the point on the water that they keep near. The first leads. */
export interface Shoal {
  home: { x: number; z: number };
  members: Fish[];
}

/** Every fish of a place, in its water: the shoals that were `kept` from another visit, and whatever those lack. */
export function stockPlace(place: Place, random: Random, kept: readonly Shoal[] = []): Fish[] {
  const shoals = withKept(place, freshShoals(place, random), kept);
  const fishes = membersOf(shoals);
  for (const species of place.species) keepATrophy(random, species, fishes);
  let lastId = Math.max(0, ...fishes.map(({ id }) => id));
  for (const fish of fishes) fish.id ||= ++lastId;
  for (const shoal of shoals) sendHome(place, random, shoal, fishes.indexOf(shoal.members[0]));
  return fishes;
}

/** The same fish, as `stockPlace` takes them. */
export function shoalsOf(fishes: readonly Fish[]): Shoal[] {
  return fishes.flatMap((fish, index) =>
    fish.leader < 0 ? { home: fish.home, members: [fish, ...fishes.filter(({ leader }) => leader === index)] } : [],
  );
}

/**
 * What so many seconds with nobody there do to some shoals: fish grow and forget their frights, and some give way to
 * young ones. A giant never goes, and nor does a fish that `stays`.
 */
export function passTime(
  random: Random,
  shoals: readonly Shoal[],
  seconds: number,
  stays: (fish: Fish) => boolean,
): void {
  const years = seconds / SECONDS_PER_YEAR;
  let lastId = Math.max(0, ...membersOf(shoals).map(({ id }) => id));
  for (const { members } of shoals) {
    members.forEach((fish, i) => {
      const { species } = fish;
      // If its place has changed hands, the newcomer has had it for this long.
      const sinceArrival = anyAge(random);
      if (fish.giant || stays(fish) || sinceArrival > years) {
        resize(fish, lengthAfter(species, fish.length, years));
        fish.wary = Math.max(0, fish.wary - seconds);
      } else {
        members[i] = breed(random, species, lengthAfter(species, youngLength(random, species), sinceArrival));
        members[i].id = ++lastId;
      }
    });
  }
}

function membersOf(shoals: readonly Shoal[]): Fish[] {
  return shoals.flatMap(({ members }) => members);
}

/** A kept shoal takes the place of a fresh one of its kind, and its home too if the shore has moved over its own. */
function withKept({ groundHeight }: Place, fresh: readonly Shoal[], kept: readonly Shoal[]): Shoal[] {
  const isUnderWater = ({ home }: Shoal): boolean => groundHeight(home.x, home.z) < -SHALLOWEST_HOME;
  const unplaced = [...kept];
  const shoals = fresh.map((shoal) => {
    const index = unplaced.findIndex(({ members }) => members[0].species === shoal.members[0].species);
    if (index < 0) return shoal;
    const [old] = unplaced.splice(index, 1);
    // A giant is where its clue says.
    return { home: isUnderWater(old) && !old.members[0].giant ? old.home : shoal.home, members: old.members };
  });
  return [...shoals, ...unplaced.filter(isUnderWater)];
}

export function hasFarStock({ stock }: Place): boolean {
  return stock.some(({ far }) => far);
}

function freshShoals(place: Place, random: Random): Shoal[] {
  const ordinary = place.spots.flatMap((spot) => {
    const sites = soundSites(random, place, spot);
    const claimLies = lieFinder(random, place, spot);
    const farSites = hasFarStock(place) ? soundSites(random, place, spot, FAR) : [];
    return place.stock.flatMap(({ species, shoals, roaming, far }) =>
      [
        ...(species.lie
          ? claimLies(species, species.lie, shoals[spot.id] ?? 0)
          : chooseHomes(random, place, sites, species, shoals[spot.id] ?? 0)),
        ...chooseHomes(random, place, sites, { ...species, cover: [] }, roaming?.[spot.id] ?? 0),
        ...chooseHomes(random, place, farSites, species, far?.[spot.id] ?? 0),
      ].map((home) => ({
        home,
        members: Array.from({ length: species.shoal }, () => breed(random, species, anyLength(random, species))),
      })),
    );
  });
  return [...ordinary, ...place.giants.map((giant) => ({ home: giant.haunt, members: [breedGiant(random, giant)] }))];
}

function breed(random: Random, species: Species, length: number): Fish {
  const fish = createFish(species, length);
  fish.mass *= uniform(random, ...CONDITION);
  fish.doubts = drawDoubts(random, fish);
  return fish;
}

function breedGiant(random: Random, giant: Giant): Fish {
  return Object.assign(breed(random, giant.kind, giant.length), { giant });
}

/** If none is a trophy, the longest is made one. */
function keepATrophy(random: Random, species: Species, fishes: readonly Fish[]): void {
  const [longest] = fishes.filter((fish) => fish.species === species).sort((a, b) => b.length - a.length);
  if (longest.length >= species.lengths.trophy) return;
  resize(longest, trophyLength(random, species));
  longest.doubts = drawDoubts(random, longest);
}

function resize(fish: Fish, length: number): void {
  fish.mass *= standardMass(fish.species, length) / standardMass(fish.species, fish.length);
  fish.length = length;
}

/** `leader` is the number of its first member, among all the fish of the place. */
function sendHome(place: Place, random: Random, { home: { x, z }, members }: Shoal, leader: number): void {
  for (const fish of members) {
    if (fish !== members[0]) {
      const reach = 2.5 * fish.length;
      fish.leader = leader;
      set(fish.station, uniform(random, -reach, reach), uniform(random, -0.1, 0.1), uniform(random, -reach, reach));
    }
    set(fish.home, x, holdingHeight(fish.species, place.groundHeight(x, z)), z);
    copy(fish.goal, add(fish.position, fish.home, fish.station));
    fish.yaw = fish.species.lie ? upstreamAt(place, fish.position) : uniform(random, 0, TAU);
    fish.tailPhase = uniform(random, 0, TAU);
  }
}
