import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector2 } from '@babylonjs/core/Maths/math.vector';
import foreground from '../../../shaders/foreground.glsl?raw';
import ground from '../../../shaders/ground.glsl?raw';
import landVertex from '../../../shaders/landVertex.glsl?raw';
import plants from '../../../shaders/plants.glsl?raw';
import solid from '../../../shaders/solid.glsl?raw';
import { DEGREE, smoothstep } from '../../math/scalar';
import { copy, dot, type Vec3 } from '../../math/vec3';
import { LANTERNS } from '../../sim/lake/furniture';
import { SPOTS, type SpotName } from '../../sim/lake/spots';
import { createLitMaterial } from '../litMaterial';
import { createFlatMesh, setMeshData } from '../meshFromData';
import type { Stage, View } from '../view';
import { createOverlays } from './overlays';
import { PILLAR_COUNT, pillarsAt } from './pillars';
import { Scenery } from './scenery';
import { BAKED_SUNS } from './shadows';
import { LAYERS, type Layer } from './site';

ShaderStore.IncludesShadersStore.landVertex = landVertex;
ShaderStore.IncludesShadersStore.solid = solid;

/** Baked shadows are whole while the sun is within the first angle of theirs, and gone beyond the second. */
const SHADOWS_WHOLE = Math.cos(10 * DEGREE);
const SHADOWS_GONE = Math.cos(35 * DEGREE);

/** Everything that stands still. It is built for the spot that the player is at, and again behind each fade. */
export async function createLand(stage: Stage, firstSpot: SpotName): Promise<View> {
  const scenery = new Scenery();
  const shadowWeights = new Vector2();
  const materials = createMaterials(stage, shadowWeights);
  const meshes = LAYERS.map((layer) => {
    const mesh = createFlatMesh(stage.scene, layer);
    mesh.material = materials[layer];
    // Each surrounds the player.
    mesh.alwaysSelectAsActiveMesh = true;
    return mesh;
  });

  let shown = firstSpot;
  const show = (name: SpotName): void => {
    shown = name;
    const layers = scenery.seenFrom(name);
    LAYERS.forEach((layer, i) => {
      setMeshData(meshes[i], layers[layer]);
      meshes[i].setVerticesData('shadowed', layers[layer].shadowed, false, BAKED_SUNS.length);
    });
    const { yaw } = SPOTS[name];
    materials.foreground.setVector2('plankAxis', new Vector2(Math.cos(yaw), -Math.sin(yaw)));
    materials.foreground.setArray4('pillars', pillarsAt(name));
    copy(stage.atmosphere.lantern, LANTERNS[name]);
  };
  show(firstSpot);
  const overlays = await createOverlays(stage);

  return {
    update(game, frame) {
      if (game.spot !== shown) show(game.spot);
      const { sun } = stage.atmosphere;
      shadowWeights.set(shadowWeight(BAKED_SUNS[0], sun), shadowWeight(BAKED_SUNS[1], sun));
      overlays.update(game, frame);
    },
  };
}

function shadowWeight(bakedSun: Vec3, sun: Vec3): number {
  return smoothstep(SHADOWS_GONE, SHADOWS_WHOLE, dot(bakedSun, sun));
}

function createMaterials(stage: Stage, shadowWeights: Vector2): Record<Layer, ShaderMaterial> {
  const create = (layer: Layer, source: string, defines: string[] = []): ShaderMaterial => {
    const material = createLitMaterial(stage, layer, source, {
      attributes: ['position', 'normal', 'color', 'shadowed'],
      defines: defines.map((define) => `#define ${define}`),
    });
    material.backFaceCulling = !defines.includes('THIN');
    return material.setVector2('shadowWeights', shadowWeights);
  };
  return {
    foreground: create('foreground', foreground, [`PILLAR_COUNT ${PILLAR_COUNT}`]),
    lilies: create('lilies', plants, ['THIN', 'FLOATING']),
    blades: create('blades', plants, ['THIN']),
    trees: create('trees', plants),
    ground: create('ground', ground),
  };
}
