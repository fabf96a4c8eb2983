import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { Place } from '../../../content/places/place';
import type { Stand } from '../../../content/places/spot';
import { discard, GameMesh } from '../../meshes';
import { DRAW_ORDER, together, type Stage, type View } from '../../view';
import { Disturbances } from './disturbances';
import { createFacetTexture } from './facetTexture';
import { Mirror } from './mirror';
import { RingTable } from './ringTable';
import { createSignsView } from './signs/signsView';
import { createSpray } from './spray';
import { createTileTexture } from './tile';
import type { WaterVariant } from './variant';
import { WaterInputs } from './waterInputs';
import { createWaterMaterial } from './waterMaterial';

/** A river's water and a sea's are fetched when they are first wanted. */
export async function loadVariant({
  flows,
  water,
}: Place): Promise<(stage: Stage, place: Place) => Promise<WaterVariant>> {
  if (water.swell) return (await import('./sea/seaView')).createSeaView;
  return flows ? (await import('./flow/flowView')).createFlowView : createLakeVariant;
}

async function createLakeVariant({ scene }: Stage): Promise<WaterVariant> {
  return {
    ...together([]),
    textures: { facets: createFacetTexture(scene) },
    createMaterial: () => createWaterMaterial(scene),
  };
}

/** The water's surface, with its rings, its splashes and the signs of a fight. A `graph` stands in for the usual one. */
export async function createWater(stage: Stage, place: Place, firstStand: Stand, graph?: NodeMaterial): Promise<View> {
  const ripples = createTileTexture(stage.scene, await stage.build('ripples', place));
  const mirror = new Mirror(stage);
  const variant = await (await loadVariant(place))(stage, place);
  await stage.breathe();
  const disturbances = new Disturbances();
  const ringTable = new RingTable(stage.scene);
  const spray = createSpray(stage, disturbances.splashes);
  await stage.breathe();
  const signs = createSignsView(stage);
  await stage.breathe();
  const material = graph ?? (await variant.createMaterial());
  const inputs = new WaterInputs(material, {
    atmosphere: stage.atmosphere,
    mirrorCentre: mirror.centre,
    textures: { ...variant.textures, ripples, ringTable: ringTable.texture, mirror: mirror.texture },
  });

  const mesh = new GameMesh(material, DRAW_ORDER.water);
  material.freeze();

  let hasMirror = false;
  const restoring = stage.scene.getEngine().onContextRestoredObservable.add(() => (hasMirror = false));
  const settleAt = async (stand: Stand): Promise<void> => {
    await variant.settleAt?.(stand);
    const { grid, bed, wash, indices } = await stage.build('surface', place, stand);
    mesh.setVerticesData('position', grid).setVerticesData('normal', bed);
    if (wash) mesh.setVerticesData('uv', wash);
    mesh.setIndices(indices);
    hasMirror = false;
  };
  // A material is compiled only for a mesh that has vertices.
  await settleAt(firstStand);

  return {
    settleAt,
    update(world, poses, frame) {
      if (!hasMirror) hasMirror = mirror.capture(world.stand.floor);
      disturbances.follow(stage.wildlife);
      disturbances.update(world, poses, frame.dt);
      ringTable.show(disturbances.rings);
      inputs.update(world.waves, poses[0].lure, disturbances.rings.count);
      spray.update(world, poses, frame);
      signs.update(world, poses, frame);
      variant.update(world, poses, frame);
    },
    dispose() {
      restoring.remove();
      discard(mesh);
      for (const part of [mirror, ripples, ...Object.values(variant.textures), ringTable, spray, signs, variant])
        part.dispose();
    },
  };
}
