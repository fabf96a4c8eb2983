import { describe, expect, test } from 'vitest';
import { PLACES, SPECIES } from '../../../content/places';
import { CHANNEL_CATFISH } from '../../../content/species/channelCatfish';
import { standardMass } from '../../../content/species/species';
import { cross, dot, length, subtract, vec3 } from '../../../math/vec3';
import { WATER_DENSITY } from '../../../sim/constants';
import { boundsOfFish } from '../anatomy';
import { atlasHeight, ATLAS_WIDTH } from '../atlasLayout';
import { buildModel, packModels } from './model';

describe.each(SPECIES)('$id', (species) => {
  const { look } = species;
  const model = buildModel(look, SPECIES.indexOf(species));

  test('is as long as the journal says it is', () => {
    const { left, right } = boundsOfFish(look);
    expect(left).toBe(0);
    expect(Math.abs(right - 100)).toBeLessThan(2);
  });

  test('displaces its standard weight of water, within 15%', () => {
    // The divergence theorem over the skin, taking the field (0, 0, z): the open wrist and mouth add nothing to it.
    let volume = 0;
    for (let i = 0; i < model.length; i += 3) {
      if (!['skin', 'wing'].includes(model[i].part)) continue;
      const [a, b, c] = model.slice(i, i + 3).map(({ position }) => position);
      const area = cross(vec3(), subtract(vec3(), b, a), subtract(vec3(), c, a));
      volume += (Math.sign(dot(area, model[i].normal)) * area.z * (a.z + b.z + c.z)) / 6;
    }
    const metres = species.lengths.good;
    const displaced = WATER_DENSITY * volume * (metres / 100) ** 3;
    expect(Math.abs(displaced / standardMass(species, metres) - 1)).toBeLessThan(0.15);
  });

  test('packs into finite numbers, with unit normals', () => {
    expect(packModels([model]).every(Number.isFinite)).toBe(true);
    expect(model.filter(({ normal }) => Math.abs(length(normal) - 1) > 1e-9)).toEqual([]);
  });
});

test.each(PLACES)('the atlas of the $id, giants and mipmaps included, takes at most 40 MB', ({ species, giants }) => {
  expect((4 * ATLAS_WIDTH * atlasHeight(species.length + giants.length) * 4) / 3).toBeLessThanOrEqual(40e6);
});

test('a fish with too many fins or triangles is refused, with the limit', () => {
  const catfish = CHANNEL_CATFISH.look;
  expect(() => buildModel({ ...catfish, fins: [...catfish.fins, ...catfish.fins] }, 0)).toThrow('8 fins, not 12');
  const whiskery = buildModel({ ...catfish, barbels: [...catfish.barbels, ...catfish.barbels] }, 0);
  expect(() => packModels([whiskery])).toThrow('632 triangles');
});
