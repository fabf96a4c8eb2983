import { Constants } from '@babylonjs/core/Engines/constants';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Place } from '../../../../content/places/place';
import { ramp } from '../../../../math/scalar';
import { CHART_NODES, shallowsOf } from '../../../../sim/water/shallows';
import { distanceFromRocks } from '../../../../sim/water/surfSites';
import { sharedShallows } from '../../../sharedShallows';
import { createScud } from '../../../sky/scud';
import { together, type Stage } from '../../../view';
import { createFacetTexture } from '../facetTexture';
import type { WaterVariant } from '../variant';
import { createLaceTexture } from './laceTexture';
import { createSeaMaterial } from './seaMaterial';
import { createSurfSpray } from './surfSpray';

/** It is as true as a lake out to a ledger's cast, and goes on to just within the sky. */
const OPEN_SEA = { finest: 0.17, castRange: 84, coarsening: 0.09, range: 3300, dryHeight: 0.7 };
/** Metres from a rock or a wall within which the water is white. */
const WASH = 4.5;

export function createSeaView(stage: Stage, place: Place): WaterVariant {
  const { scene } = stage;
  const shallows = shallowsOf(place)!;
  const { NEAREST_SAMPLINGMODE } = Texture;
  const { TEXTURETYPE_FLOAT } = Constants;
  const chart = RawTexture.CreateRGBATexture(
    shallows.nodes,
    CHART_NODES,
    CHART_NODES,
    scene,
    false,
    false,
    NEAREST_SAMPLINGMODE,
    TEXTURETYPE_FLOAT,
  );
  sharedShallows.set(scene, chart);
  const weather = together([createSurfSpray(stage, place), createScud(stage)]);
  return {
    textures: { chart, facets: createFacetTexture(scene), lace: createLaceTexture(scene) },
    createMaterial: (): Promise<NodeMaterial> => createSeaMaterial(scene, shallows),
    layout: OPEN_SEA,
    washAt: (point) => ramp(WASH, 0.5, distanceFromRocks(place, shallows, point)),
    update: (world, poses, frame) => weather.update(world, poses, frame),
    dispose() {
      sharedShallows.delete(scene);
      weather.dispose();
    },
  };
}
