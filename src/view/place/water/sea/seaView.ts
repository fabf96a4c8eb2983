import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { Place } from '../../../../content/places/place';
import { CHART_NODES, shallowsOf } from '../../../../sim/water/shallows';
import { FloatTable } from '../../../floatTable';
import { sharedShallows } from '../../../sharedShallows';
import { createScud } from '../../../sky/scud';
import { together, type Stage } from '../../../view';
import { createFacetTexture } from '../facetTexture';
import { createTileTexture } from '../tile';
import type { WaterVariant } from '../variant';
import { createSeaMaterial } from './seaMaterial';
import { createSurfSpray } from './surfSpray';

export async function createSeaView(stage: Stage, place: Place): Promise<WaterVariant> {
  const { scene } = stage;
  const lace = createTileTexture(scene, await stage.build('lace', place));
  const shallows = shallowsOf(place)!;
  const chart = new FloatTable(scene, shallows.nodes, CHART_NODES);
  sharedShallows.set(scene, chart);
  const spray = createSurfSpray(stage, place);
  await stage.breathe();
  const weather = together([spray, createScud(stage)]);
  await stage.breathe();
  return {
    ...weather,
    textures: { chart, facets: createFacetTexture(scene), lace },
    createMaterial: (): Promise<NodeMaterial> => createSeaMaterial(scene, shallows),
    dispose() {
      sharedShallows.delete(scene);
      weather.dispose();
    },
  };
}
