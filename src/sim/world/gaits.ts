/** How each body plan carries itself. */
import type { Plan } from '../../content/species/look';
import type { Species } from '../../content/species/species';

export interface Gait {
  /** Its roll as it swims and as it lies on land, and how far it heels from the first when it is spent, in radians. */
  roll: number;
  stranded: number;
  spentHeel: number;
  /** Against a bony fish's: how fast its tail beats or its wings ripple, and how far it curls in a kick. */
  beat: number;
  curl: number;
  /** The effort of its slowest swimming. */
  idle: number;
  /** Its spine keeps this many of its lengths off the bed. */
  clearance: number;
  /** Turns a second that it makes about its own length when it thrashes. */
  spin: number;
}

const BONY: Gait = {
  roll: 0,
  stranded: Math.PI / 2,
  spentHeel: 1.1,
  beat: 1,
  curl: 1,
  idle: 0.12,
  clearance: 0.15,
  spin: 0,
};

/** On its blind side, the wave that runs down any fish's body runs up and down. */
const FLAT: Gait = { ...BONY, roll: -Math.PI / 2, stranded: -Math.PI / 2, spentHeel: 0.45, clearance: 0.04 };

const GAITS: Record<Plan, Gait> = {
  flatfish: { ...FLAT, beat: 0.7, idle: 0.3 },
  skate: { ...FLAT, beat: 0.65, curl: 2.2, idle: 0.2 },
  // It never hovers, and its whole body goes into long, slow sweeps.
  shark: { ...BONY, beat: 0.35, curl: 2, idle: 0.6, spin: 2 },
};

export function gaitOf({ look: { plan } }: Species): Gait {
  return plan ? GAITS[plan] : BONY;
}

/** How far a fish has gone over, from 0 as it swims to 1 when it is spent. It is negative if it leans the other way. */
export function heelOf({ species, roll }: { species: Species; roll: number }): number {
  const gait = gaitOf(species);
  return (roll - gait.roll) / gait.spentHeel;
}
