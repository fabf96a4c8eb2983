import { DEGREE } from '../../math/scalar';
import { toWorld } from '../../math/pose';
import { vec3 } from '../../math/vec3';
import { createFish } from '../../sim/fish/fish';
import { SPECIES_IDS } from '../../sim/fish/speciesNames';
import { nearSpot, SPOTS } from '../../sim/lake/spots';
import { lookFrom, type FixedView } from './fixedView';

/** A chart of all twelve, drawn to one length. Metres. */
const CHART = { columns: 4, fishLength: 0.5, columnWidth: 0.55, rowHeight: 0.37, distance: 1.02 };
/** The chart hangs in the air, and is looked down on so that deep water is its only background. */
const EYE = nearSpot(SPOTS.point, 0, 2.4, 30);
const DIP = 50 * DEGREE;

export const SPECIES_VIEWS: Record<string, FixedView> = {
  species: {
    params: { 'world.spot': 'point' },
    arrange(game) {
      const { columns, fishLength, columnWidth, rowHeight, distance } = CHART;
      lookFrom(game, EYE, vec3(EYE.x, EYE.y - Math.tan(DIP), EYE.z - 1));
      game.fishes = SPECIES_IDS.map((species, index) => {
        const right = ((index % columns) - (columns - 1) / 2) * columnWidth;
        const up = (1 - Math.floor(index / columns)) * rowHeight;
        const fish = createFish(species, fishLength);
        toWorld(fish.position, game.input.head, vec3(right - fishLength / 2, up, -distance));
        // Facing left, with its flank toward the eye.
        return Object.assign(fish, { yaw: Math.PI / 2, roll: -DIP, tailPhase: index % 6 });
      });
    },
  },
};
