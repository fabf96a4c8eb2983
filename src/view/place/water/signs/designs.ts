/** What each move and event throws up. Each has an outline or a colour of its own, since at 35 m little else shows. */
import type { Move } from '../../../../sim/angler/fight/state';
import type { EventKind } from '../../../../sim/events';
import { spoutsOf, type Spout } from './pieces';

const WHITE = [1, 0.98, 0.94] as const;
const SWELL = [0.5, 0.66, 0.84] as const;
const DARK = [0.13, 0.34, 0.3] as const;
const AIR = [0.8, 0.93, 1] as const;
const WEED = [0.55, 0.8, 0.2] as const;
const MUD = [0.72, 0.57, 0.38] as const;
const BACK = [0.1, 0.17, 0.17] as const;
const SILVER = [1.05, 1.08, 1.1] as const;

// prettier-ignore
export const MOVE_SPOUTS: Record<Move, Spout[]> = {
  // A lazy swirl, which shows where to watch.
  hold: spoutsOf([
    { count: 5, shape: 'mound', colour: SWELL, radius: 0.3, height: 0.07, seconds: 1.1, ahead: -0.3, ring: 0.15 },
    { count: 5, shape: 'mound', colour: WHITE, radius: 0.09, height: 0.05, seconds: 0.9, outward: 0.3, ring: 0.25 },
  ]),
  // One tall plume that streams back from a hump, and a V of foam.
  run: spoutsOf([
    { count: 12, shape: 'mound', colour: SWELL, radius: 0.42, height: 0.24, seconds: 0.45, ahead: 0.35 },
    { count: 34, shape: 'jet', colour: WHITE, radius: 0.1, height: 0.85, seconds: 0.5, ahead: -0.75, aside: 0.12 },
    { count: 30, shape: 'drop', colour: WHITE, radius: 0.04, height: 1.05, seconds: 0.7, ahead: -1.3, outward: 0.25 },
    { count: 26, shape: 'mound', colour: WHITE, radius: 0.19, height: 0.1, seconds: 1.5, ahead: -0.8, aside: 0.7 },
  ]),
  // A dark bulge that ploughs up weed.
  cover: spoutsOf([
    { count: 14, shape: 'mound', colour: DARK, radius: 0.55, height: 0.4, seconds: 0.5, ahead: 0.5 },
    { count: 22, shape: 'jet', colour: WEED, radius: 0.08, height: 0.8, seconds: 0.6, ahead: -1.2, ring: 0.15 },
    { count: 16, shape: 'drop', colour: WEED, radius: 0.06, height: 0.85, seconds: 0.8, ahead: -1.5, outward: 0.25 },
    { count: 26, shape: 'mound', colour: WHITE, radius: 0.18, height: 0.11, seconds: 1.4, ahead: -1.6, aside: 0.3, ring: 0.2 },
  ]),
  // A bow wave: two low wings.
  rush: spoutsOf([
    { count: 12, shape: 'mound', colour: SWELL, radius: 0.4, height: 0.26, seconds: 0.45, ahead: 0.6 },
    { count: 50, shape: 'jet', colour: WHITE, radius: 0.11, height: 0.45, seconds: 0.5, ahead: -0.2, aside: 1.5 },
    { count: 24, shape: 'drop', colour: WHITE, radius: 0.035, height: 0.5, seconds: 0.55, aside: 2 },
    { count: 22, shape: 'mound', colour: WHITE, radius: 0.2, height: 0.09, seconds: 1.2, aside: 1.6 },
  ]),
  sulk: spoutsOf([
    { count: 8, shape: 'mound', colour: MUD, radius: 0.3, height: 0.13, seconds: 2.4, outward: 0.9, ring: 0.15 },
    { count: 4, shape: 'bubble', colour: AIR, radius: 0.13, height: 0.75, seconds: 1.3, ring: 0.12 },
  ]),
  // The collar of the boil.
  gather: spoutsOf([
    { count: 60, shape: 'mound', colour: WHITE, radius: 0.17, height: 0.09, seconds: 0.6, outward: 0.3, ring: 0.95 },
    { count: 36, shape: 'drop', colour: WHITE, radius: 0.03, height: 0.3, seconds: 0.45, outward: 0.5, ring: 0.9 },
  ]),
  // The source points to one side and then to the other.
  shake: spoutsOf([
    { count: 46, shape: 'jet', colour: WHITE, radius: 0.13, height: 0.95, seconds: 0.42, ahead: 1.5, outward: 0.2, ring: 0.15 },
    { count: 80, shape: 'drop', colour: WHITE, radius: 0.04, height: 1.15, seconds: 0.7, ahead: 2.1, outward: 0.4 },
    { count: 36, shape: 'mound', colour: WHITE, radius: 0.24, height: 0.12, seconds: 1.1, outward: 0.8, ring: 0.25 },
  ]),
  // What streams from it in the air.
  jump: spoutsOf([
    { count: 60, shape: 'drop', colour: WHITE, radius: 0.035, height: 0.25, seconds: 0.55, outward: 0.45, ring: 0.12 },
  ]),
  spent: spoutsOf([
    { count: 7, shape: 'mound', colour: WHITE, radius: 0.09, height: 0.035, seconds: 1.6, outward: 0.25, ring: 0.4 },
  ]),
};

/** Where the line cuts the water: a small fin of spray, which leans back from the way that it is going. */
// prettier-ignore
export const CUT_SPOUTS = spoutsOf([
  { count: 22, shape: 'jet', colour: WHITE, radius: 0.13, height: 1, seconds: 0.3, ahead: -1.1 },
  { count: 12, shape: 'mound', colour: WHITE, radius: 0.24, height: 0.13, seconds: 0.6, ahead: -1.8, outward: 0.3 },
]);

// prettier-ignore
const CROWN = spoutsOf([
  { count: 16, shape: 'jet', colour: WHITE, radius: 0.11, height: 0.55, seconds: 0.7, outward: 0.9, ring: 0.22 },
  { count: 26, shape: 'drop', colour: WHITE, radius: 0.04, height: 1.1, seconds: 0.95, outward: 1.2, ring: 0.15 },
  { count: 14, shape: 'mound', colour: WHITE, radius: 0.25, height: 0.14, seconds: 1.6, outward: 0.8, ring: 0.3 },
]);

// prettier-ignore
export const EVENT_SPOUTS: Partial<Record<EventKind, Spout[]>> = {
  // It drags a sheet of water up after it, which also sets it off from the far shore.
  jump: spoutsOf([...CROWN, { count: 9, shape: 'jet', colour: WHITE, radius: 0.14, height: 1.25, seconds: 0.7, ahead: 0.6, outward: 0.35, ring: 0.1 }]),
  // The hollow that it leaves closes, and throws up a column.
  splash: spoutsOf([...CROWN, { count: 5, shape: 'jet', colour: WHITE, radius: 0.16, height: 1.5, seconds: 0.95, outward: 0.2, ring: 0.08 }]),
  turned: spoutsOf([
    { count: 8, shape: 'jet', colour: WHITE, radius: 0.1, height: 0.45, seconds: 0.55, ahead: -0.7, outward: 0.4, ring: 0.2 },
    { count: 10, shape: 'mound', colour: WHITE, radius: 0.2, height: 0.1, seconds: 1.3, outward: 0.6, ring: 0.3 },
  ]),
};

/** Thirteen arcs close a ring. */
const RING = { count: 13, shape: 'ripple', radius: 0.035, height: 0.05 } as const;

/** What free fish show. These are low and slow, and last some seconds, so that an eye can come round to them. */
// prettier-ignore
export const FEEDING_SPOUTS: Partial<Record<EventKind, Spout[]>> = {
  // A dark back rolls through the surface, and leaves two bright rings.
  rise: spoutsOf([
    { count: 2, shape: 'mound', colour: BACK, radius: 0.22, height: 0.24, seconds: 1.1, ahead: 0.35 },
    { ...RING, colour: WHITE, seconds: 3.6, outward: 1.25 },
    { ...RING, colour: AIR, seconds: 3.2, outward: 0.7, after: [0.7, 0.7] },
  ]),
  // A patch that fizzes.
  bubbles: spoutsOf([
    { count: 4, shape: 'bubble', colour: WHITE, radius: 0.12, height: 0.22, seconds: 1.2, ring: 0.3 },
    { count: 16, shape: 'bubble', colour: AIR, radius: 0.09, height: 0.14, seconds: 1.3, ring: 0.5, after: [0, 4] },
    { count: 10, shape: 'bubble', colour: WHITE, radius: 0.12, height: 0.28, seconds: 1.3, ring: 0.2, after: [0, 4] },
  ]),
  // Slivers of silver shower out from a bulge, twice.
  fry: spoutsOf([
    { count: 2, shape: 'mound', colour: SWELL, radius: 0.36, height: 0.14, seconds: 1.2, ahead: 0.6 },
    { count: 18, shape: 'fry', colour: SILVER, radius: 0.075, height: 0.42, seconds: 1.3, outward: 1.6, ring: 0.2, after: [0, 0.35] },
    { count: 12, shape: 'fry', colour: SILVER, radius: 0.075, height: 0.34, seconds: 1.2, ahead: 0.7, outward: 1.2, ring: 0.4, after: [1.3, 1.9] },
  ]),
  // One slash of many: white water, a back, and bait in the air.
  boil: spoutsOf([
    { count: 3, shape: 'jet', colour: WHITE, radius: 0.15, height: 1.1, seconds: 0.8, ahead: 0.5, outward: 0.5, ring: 0.1 },
    { count: 10, shape: 'jet', colour: WHITE, radius: 0.12, height: 0.6, seconds: 0.6, outward: 0.4, ring: 0.9, after: [0.1, 2] },
    { count: 10, shape: 'mound', colour: WHITE, radius: 0.3, height: 0.14, seconds: 1.6, outward: 0.4, ring: 0.7, after: [0, 1.4] },
    { count: 2, shape: 'mound', colour: BACK, radius: 0.24, height: 0.28, seconds: 0.6, ahead: 1.2, ring: 0.5, after: [0, 1.2] },
    { count: 16, shape: 'fry', colour: SILVER, radius: 0.075, height: 0.7, seconds: 1.1, outward: 1.5, ring: 0.5, after: [0, 1.6] },
  ]),
  // A broad, smooth heave with a collar, and the tip of the tail that made it.
  swirl: spoutsOf([
    { count: 3, shape: 'mound', colour: SWELL, radius: 0.55, height: 0.2, seconds: 1.5, ahead: 0.5, ring: 0.15 },
    { count: 9, shape: 'mound', colour: WHITE, radius: 0.13, height: 0.07, seconds: 1.6, aside: 0.4, outward: 0.3, ring: 0.55, after: [0, 0.5] },
    { count: 1, shape: 'jet', colour: BACK, radius: 0.16, height: 0.5, seconds: 1, ahead: 0.5 },
    { ...RING, colour: AIR, seconds: 2.8, outward: 1.4, after: [0.3, 0.3] },
  ]),
  breach: CROWN,
  // Its rings outlast the leap, to show where it was.
  splash: spoutsOf([
    ...EVENT_SPOUTS.splash!,
    { ...RING, colour: WHITE, seconds: 5.5, outward: 1.9, after: [0.4, 0.4] },
    { ...RING, colour: AIR, seconds: 5, outward: 1.2, after: [1.3, 1.3] },
  ]),
};

/** Crumbs of a stolen bait, which float up round the line. */
// prettier-ignore
export const CRUMBS = spoutsOf([
  { count: 9, shape: 'mound', colour: MUD, radius: 0.07, height: 0.06, seconds: 2.4, outward: 0.5, ring: 0.1, after: [0, 0.8] },
]);

/** Where a bird has dived. */
// prettier-ignore
export const PLUNGE = spoutsOf([
  { count: 5, shape: 'jet', colour: WHITE, radius: 0.1, height: 0.8, seconds: 0.7, outward: 0.3, ring: 0.06 },
  { ...RING, colour: WHITE, seconds: 2.4, outward: 0.9 },
]);
