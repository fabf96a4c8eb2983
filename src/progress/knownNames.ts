/** What this version of the game knows of a catch. The journal keeps the rest as it is, for the version that does. */
import { idsOf } from '../content/ids';
import { SPECIES, SPOTS } from '../content/places';
import { OFFERINGS } from '../content/rigs';
import { quoted } from '../params/reading/badInput';
import { properName } from '../params/reading/looseSchema';
import { PARAMETERS } from '../params/table';
import type { CatchRecord } from './entries';

const NAMES = {
  species: idsOf(SPECIES),
  spot: idsOf(SPOTS),
  offering: idsOf(OFFERINGS),
  line: PARAMETERS['line.material'].options as readonly string[],
};
const NAME_KEYS = Object.keys(NAMES) as (keyof typeof NAMES)[];

const KEYS: Record<keyof CatchRecord, true> = {
  id: true,
  time: true,
  species: true,
  length: true,
  mass: true,
  spot: true,
  hour: true,
  rain: true,
  offering: true,
  rodStiffness: true,
  line: true,
  hookedAt: true,
  fightSeconds: true,
  jumps: true,
  netted: true,
};

/** With each name that the game knows, in whatever letter case, spelt as the game spells it. */
export function respelt(caught: CatchRecord): CatchRecord {
  const proper = { ...caught };
  for (const key of NAME_KEYS) proper[key] = properName(caught[key], NAMES[key]) ?? caught[key];
  return proper;
}

/** Such as `the species "zander"` and `the key "photograph"`. */
export function unknownsOf(caught: CatchRecord): string[] {
  const names = NAME_KEYS.filter((key) => !NAMES[key].includes(caught[key]));
  const keys = Object.keys(caught).filter((key) => !Object.hasOwn(KEYS, key));
  return [...names.map((key) => `the ${key} ${quoted(caught[key])}`), ...keys.map((key) => `the key ${quoted(key)}`)];
}
