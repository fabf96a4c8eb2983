import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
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
import { LitMaterial } from '../litMaterial';
import { createFlatMesh, setMeshData } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';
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

interface LandUniforms {
  shadowWeights: Vector2;
  /** These two are the foreground's alone. */
  plankAxis: Vector2;
  pillars: Float32Array;
}

/** Everything that stands still. It is built for the spot that the player is at, and again behind each fade. */
export async function createLand(stage: Stage, firstSpot: SpotName): Promise<View> {
  const scenery = new Scenery();
  const uniforms: LandUniforms = {
    shadowWeights: new Vector2(),
    plankAxis: new Vector2(),
    pillars: new Float32Array(),
  };
  const materials = createMaterials(stage, uniforms);
  const meshes = LAYERS.map((layer) => createFlatMesh(materials[layer], DRAW_ORDER.land));

  let shown = firstSpot;
  const show = (name: SpotName): void => {
    shown = name;
    const layers = scenery.seenFrom(name);
    LAYERS.forEach((layer, i) => {
      setMeshData(meshes[i], layers[layer]);
      meshes[i].setVerticesData('shadowed', layers[layer].shadowed, false, BAKED_SUNS.length);
    });
    const { yaw } = SPOTS[name];
    uniforms.plankAxis.set(Math.cos(yaw), -Math.sin(yaw));
    uniforms.pillars = Float32Array.from(pillarsAt(name));
    copy(stage.atmosphere.lantern, LANTERNS[name]);
  };
  show(firstSpot);
  const overlays = createOverlays(stage);

  return {
    update(game, frame) {
      if (game.spot !== shown) show(game.spot);
      const { sun } = stage.atmosphere;
      uniforms.shadowWeights.set(shadowWeight(BAKED_SUNS[0], sun), shadowWeight(BAKED_SUNS[1], sun));
      overlays.update(game, frame);
    },
  };
}

function shadowWeight(bakedSun: Vec3, sun: Vec3): number {
  return smoothstep(SHADOWS_GONE, SHADOWS_WHOLE, dot(bakedSun, sun));
}

function createMaterials({ scene }: Stage, uniforms: LandUniforms): Record<Layer, LitMaterial> {
  const create = (layer: Layer, source: string, defines: string[] = []): LitMaterial =>
    new LitMaterial(scene, layer, source, {
      attributes: ['position', 'normal', 'color', 'shadowed'],
      uniforms: Object.keys(uniforms),
      defines,
      twoSided: defines.includes('THIN'),
      bind(effect) {
        effect.setVector2('shadowWeights', uniforms.shadowWeights);
        if (layer !== 'foreground') return;
        effect.setVector2('plankAxis', uniforms.plankAxis).setFloatArray4('pillars', uniforms.pillars);
      },
    });
  return {
    foreground: create('foreground', foreground, [`PILLAR_COUNT ${PILLAR_COUNT}`]),
    lilies: create('lilies', plants, ['THIN', 'FLOATING']),
    blades: create('blades', plants, ['THIN']),
    trees: create('trees', plants),
    ground: create('ground', ground),
  };
}
