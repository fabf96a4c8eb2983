import { idsOf } from '../../src/content/ids';
import { PLACES } from '../../src/content/places';
import { OFFERINGS, RIGS } from '../../src/content/rigs';
import { tasteFor, type Species } from '../../src/content/species/species';
import { TIMES_OF_DAY } from '../../src/content/species/timesOfDay';
import { createRandom } from '../../src/math/random';
import { clamp, wrapAngle } from '../../src/math/scalar';
import { levelDistance, yawTo } from '../../src/math/vec3';
import type { Params } from '../../src/params/table';
import { stockPlace } from '../../src/sim/world/stocking';

/** Where, when, with what and how deep. */
export interface Method {
  /** The id of the species that is fished for. */
  quarry?: string;
  spot: string;
  /** Where the rig is put: metres out, and radians to the left of straight out. With none, it is put to a fish's lie. */
  place?: readonly [metres: number, aside: number];
  hour: number;
  offering: string;
  /** Of a bait under a float, in metres. */
  depth?: number;
}

/** A method, and an offering that the fish does not want. */
type Trial = Method & { wrong: string };

/** For each species, the method that its page in the journal suggests. */
// prettier-ignore
const METHODS: Partial<Record<string, Trial>> = {
  'largemouth-bass': { spot: 'bay',   place: [24, 0.25], hour: 19, offering: 'popper',             wrong: 'corn' },
  'smallmouth-bass': { spot: 'point', place: [15, 0.45], hour: 12, offering: 'jig',                wrong: 'cheese' },
  'bluegill':        { spot: 'dock',  place: [7, 0.4],   hour: 12, offering: 'worm',   depth: 0.7, wrong: 'jig' },
  'black-crappie':   { spot: 'dock',  place: [20, 0.3],  hour: 21, offering: 'minnow', depth: 1.1, wrong: 'corn' },
  'yellow-perch':    { spot: 'dock',  place: [25, 0],    hour: 12, offering: 'worm',   depth: 1.5, wrong: 'cheese' },
  'walleye':         { spot: 'point', place: [28, 0],    hour: 22, offering: 'jig',                wrong: 'popper' },
  'northern-pike':   { spot: 'bay',   place: [26, 0.25], hour: 12, offering: 'spinner',            wrong: 'worm' },
  'muskellunge':     { spot: 'bay',   place: [30, -0.2], hour: 15, offering: 'spinner',            wrong: 'worm' },
  'rainbow-trout':   { spot: 'point', place: [30, 0],    hour: 6,  offering: 'spinner',            wrong: 'minnow' },
  'brown-trout':     { spot: 'point', place: [14, 0.45], hour: 22, offering: 'minnow', depth: 2,   wrong: 'corn' },
  'channel-catfish': { spot: 'dock',  place: [22, 0],    hour: 0,  offering: 'cheese', depth: 3,   wrong: 'spinner' },
  'common-carp':     { spot: 'bay',   place: [13, 0],    hour: 6,  offering: 'corn',   depth: 1.3, wrong: 'popper' },

  'brook-trout':        { spot: 'meadow', hour: 12, offering: 'dry-fly',              wrong: 'popper' },
  'cutthroat-trout':    { spot: 'meadow', hour: 12, offering: 'dry-fly',              wrong: 'jig' },
  'golden-trout':       { spot: 'falls',  hour: 12, offering: 'nymph',    depth: 0.6, wrong: 'streamer' },
  'bull-trout':         { spot: 'falls',  hour: 19, offering: 'streamer',             wrong: 'dry-fly' },
  'arctic-grayling':    { spot: 'meadow', hour: 12, offering: 'nymph',    depth: 0.8, wrong: 'streamer' },
  'mountain-whitefish': { spot: 'gorge',  hour: 12, offering: 'nymph',    depth: 1.6, wrong: 'streamer' },
  'kokanee':            { spot: 'falls',  hour: 12, offering: 'streamer',             wrong: 'dry-fly' },
  'chinook-salmon':     { spot: 'gorge',  hour: 6,  offering: 'spinner',              wrong: 'dry-fly' },
  'burbot':             { spot: 'gorge',  hour: 0,  offering: 'minnow',   depth: 2.5, wrong: 'nymph' },
  'white-sturgeon':     { spot: 'gorge',  hour: 22, offering: 'minnow',   depth: 4,   wrong: 'spinner' },

  'striped-bass':      { spot: 'beach',    place: [38, 0],    hour: 3,  offering: 'spoon',   wrong: 'crab' },
  'bluefish':          { spot: 'beach',    place: [38, 0],    hour: 10, offering: 'spoon',   wrong: 'ragworm' },
  'atlantic-mackerel': { spot: 'harbour',  place: [38, 0],    hour: 16, offering: 'spoon',   wrong: 'crab' },
  'pollock':           { spot: 'headland', place: [48, 0.4],  hour: 10, offering: 'spoon',   wrong: 'crab' },
  'atlantic-cod':      { spot: 'headland',                    hour: 3,  offering: 'squid',   wrong: 'spoon' },
  'black-sea-bass':    { spot: 'headland', place: [24, 0],    hour: 10, offering: 'squid',   wrong: 'popper' },
  'scup':              { spot: 'harbour',  place: [50, 0],    hour: 16, offering: 'ragworm', wrong: 'spoon' },
  'tautog':            { spot: 'harbour',  place: [14, 0.5],  hour: 13, offering: 'crab',    wrong: 'squid' },
  'summer-flounder':   { spot: 'beach',    place: [26, 0],    hour: 10, offering: 'squid',   wrong: 'crab' },
  'sea-raven':         { spot: 'headland',                    hour: 1,  offering: 'crab',    wrong: 'spoon' },
  'spiny-dogfish':     { spot: 'headland', place: [60, 0],    hour: 22, offering: 'squid',   wrong: 'spoon' },
  'little-skate':      { spot: 'beach',    place: [58, 0],    hour: 13, offering: 'crab',    wrong: 'spoon' },
};

/** A species that is not in the table is tried as its record suggests, at the home of one of its kind. */
export function methodFor(species: Species): Trial {
  return { quarry: species.id, ...(METHODS[species.id] ?? suggestMethod(species)) };
}

export function suggestMethod(species: Species): Trial {
  const place = PLACES.find((each) => each.species.includes(species))!;
  const { home } = stockPlace(place, createRandom(0)).find((fish) => fish.species === species)!;
  const [spot] = place.spots.toSorted((a, b) => levelDistance(a.floor, home) - levelDistance(b.floor, home));
  const offerings = OFFERINGS.toSorted((a, b) => tasteFor(species, b) - tasteFor(species, a));
  return {
    spot: spot.id,
    place: [levelDistance(spot.floor, home), wrapAngle(yawTo(spot.floor, home) - spot.yaw)],
    hour: TIMES_OF_DAY[species.feeds[0]].hour,
    offering: offerings[0].id,
    depth: clamp(-home.y, 0.3, 6),
    wrong: offerings[offerings.length - 1].id,
  };
}

/** In the sea a bait is ledgered. */
export function paramsFor({ spot, hour, offering, depth = 1 }: Method): Partial<Params> {
  const isLure = idsOf(RIGS).includes(offering);
  const isAtSea = PLACES.some(({ tidal, spots }) => tidal && idsOf(spots).includes(spot));
  const baited: Partial<Params> = isAtSea ? { 'rig.kind': 'ledger', 'rig.bait': offering } : { 'rig.bait': offering };
  const rig: Partial<Params> = isLure ? { 'rig.kind': offering } : baited;
  return { 'world.spot': spot, 'world.hour': hour, 'rig.depth': depth, ...rig };
}
