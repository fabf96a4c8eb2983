import { describe, expect, it } from 'vitest';
import { load, vec3 } from '../../../../math/vec3';
import { buildCraft } from '../../../scenery/built/craft';
import { LAYERS } from '../../../scenery/layers';
import { offsetFrom } from '../../spot';
import { COAST } from '../index';
import { MOORINGS } from '../moorings';
import { createScenery } from './index';

/** With the boats. */
const TRIANGLE_BUDGET = 66_000;

const seenFrom = createScenery(COAST);
const craft = MOORINGS.map(buildCraft);

describe.each(COAST.spots.map((spot, i) => [spot.id, [1, 6, 4][i], spot] as const))(
  'at the %s, from stand %d',
  (_, number, spot) => {
    const stand = spot.stands[number - 1];
    const layers = seenFrom(stand);

    it('keeps within its budget, with no broken number', () => {
      const meshes = [...Object.values(layers), ...craft];
      expect(meshes.reduce((sum, { positions }) => sum + positions.length / 9, 0)).toBeLessThan(TRIANGLE_BUDGET);
      for (const mesh of meshes)
        for (const values of Object.values(mesh)) expect(values.every(Number.isFinite)).toBe(true);
    });

    it('draws nothing over waist height within a long rod’s back swing, nor any rock in the way of a net', () => {
      const corner = vec3();
      const faults = new Set<string>();
      for (const layer of LAYERS) {
        const { positions } = layers[layer];
        for (let i = 0; i < positions.length / 3; i++) {
          const height = load(corner, positions, i).y - stand.floor.y;
          const { right, ahead } = offsetFrom(stand, corner);
          if (Math.abs(right) > 1) continue;
          if (ahead < 0 && ahead > -8 && height > 1) faults.add(`${layer} behind`);
          if (ahead > 1.5 && ahead < 6 && corner.y > 0 && spot.id !== 'beach') faults.add(`${layer} ahead`);
        }
      }
      expect([...faults]).toEqual([]);
    });
  },
);
