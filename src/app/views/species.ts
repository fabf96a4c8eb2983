import { set, vec3 } from '../../math/vec3';
import { createFish, type Fish } from '../../sim/fish/fish';
import { SPECIES_IDS, type SpeciesId } from '../../sim/fish/speciesNames';
import { lookFrom, type FixedView } from './fixedView';

/** A chart of all twelve, hung in the air over the lake and drawn to one length. Metres. */
const CHART = { columns: 4, fishLength: 0.5, columnWidth: 0.55, rowHeight: 0.35, distance: 1.15 };
const EYE = vec3(0, 1.5, -12);

export const SPECIES_VIEWS: Record<string, FixedView> = {
  species: {
    arrange(game) {
      game.fishes = SPECIES_IDS.map(hangOnChart);
      lookFrom(game, EYE, vec3(EYE.x, EYE.y, EYE.z - 1));
    },
  },
};

function hangOnChart(species: SpeciesId, index: number): Fish {
  const { columns, fishLength, columnWidth, rowHeight, distance } = CHART;
  const right = ((index % columns) - (columns - 1) / 2) * columnWidth;
  const up = (1 - Math.floor(index / columns)) * rowHeight;
  const fish = createFish(species, fishLength);
  set(fish.position, EYE.x + right - fishLength / 2, EYE.y + up, EYE.z - distance);
  fish.yaw = Math.PI / 2;
  // Tipped so that each shows its flank square to the eye.
  fish.roll = Math.atan2(up, distance);
  fish.tailPhase = index % 6;
  return fish;
}
