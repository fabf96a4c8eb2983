import { FIGHTERS, type FighterName } from '../../src/sim/anglers/fighters';
import { fight, tally } from '../../src/sim/anglers/fightTrials';
import { SPECIES_IDS } from '../../src/sim/fish/speciesNames';
import { readOptions } from './options';

export function measureFight(args: string[]): object {
  const { species, cm, angler, runs } = readOptions(args, {
    species: { oneOf: SPECIES_IDS },
    cm: { min: 8, max: 185 },
    angler: { oneOf: Object.keys(FIGHTERS) as FighterName[] },
    runs: { min: 1, max: 1000, whole: true, default: 20 },
  });
  return tally(Array.from({ length: runs }, (_, seed) => fight(species, cm / 100, FIGHTERS[angler](), seed)));
}
