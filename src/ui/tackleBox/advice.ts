import { isInUse, ROD_PRESETS } from '../../params/presets';
import type { Params } from '../../params/table';
import { SPECIES, type Offering, type Species } from '../../sim/fish/species';

/** In the order of `ROD_PRESETS`. */
const RODS = [
  'Bends double to a perch. A big fish takes patience.',
  'Casts far, and will handle anything in the lake.',
  'Stiff enough to hold a big fish away from cover.',
];

export const LINES: Record<Params['line.material'], string> = {
  nylon: 'Floats, and its stretch forgives a sudden lunge.',
  fluorocarbon: 'Sinks, is hard for fish to see, and stands up to rocks.',
  braid: 'Strong, and passes on every touch, but frays and is easily seen.',
};

export const RIGS: Record<Params['rig.kind'], { name: string; method: string }> = {
  float: { name: 'Float', method: 'Cast, wind in the slack, and wait. Strike when it goes right under.' },
  spinner: { name: 'Spinner', method: 'Wind steadily, so that the blade turns. Let it sink first to fish deeper.' },
  popper: { name: 'Popper', method: 'It floats. Twitch the rod so that it spits, then pause and wind in the slack.' },
  jig: { name: 'Jig', method: 'Let it sink to the bed, then hop it: lift, wind a little, and let it fall.' },
};

/** A species that wants an offering this much, from 0 to 1, is worth naming beside it. */
const KEEN = 0.6;

export function describeRod(params: Params): string {
  for (let i = 0; i < RODS.length; i++) if (isInUse(ROD_PRESETS[i], params)) return RODS[i];
  return 'A rod of your own, as tuned in the workshop.';
}

/** Those that want it most come first. */
export function describeTakers(offering: Offering): string {
  const appetite = ({ tastes }: Species): number => tastes[offering] ?? 0;
  const takers = Object.values(SPECIES).filter((species) => appetite(species) >= KEEN);
  const names = takers.sort((a, b) => appetite(b) - appetite(a)).map(({ name }) => name.toLowerCase());
  return `Taken by ${new Intl.ListFormat('en-GB').format(names)}.`;
}
