import type { Params } from '../../../params/table';
import type { Offering } from '../../fish/species';
import type { SpeciesId } from '../../fish/speciesNames';
import type { SpotName } from '../../lake/spots';

/** Where, when, with what and how deep. */
export interface Method {
  spot: SpotName;
  /** Where the rig is put: metres out, and radians to the left of straight out. */
  place: readonly [metres: number, aside: number];
  hour: number;
  offering: Offering;
  /** Of a bait under a float, in metres. */
  depth?: number;
}

/** For each species, the method that its page in the journal suggests, and an offering that it does not want. */
// prettier-ignore
export const METHODS: Record<SpeciesId, Method & { wrong: Offering }> = {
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
};

export function paramsFor({ spot, hour, offering, depth = 1 }: Method): Partial<Params> {
  const isLure = offering === 'spinner' || offering === 'popper' || offering === 'jig';
  const rig: Partial<Params> = isLure ? { 'rig.kind': offering } : { 'rig.bait': offering, 'rig.depth': depth };
  return { 'world.spot': spot, 'world.hour': hour, ...rig };
}
