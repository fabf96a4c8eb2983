import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { Vector2, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import foreground from '../../../shaders/foreground.glsl?raw';
import ground from '../../../shaders/ground.glsl?raw';
import halo from '../../../shaders/halo.glsl?raw';
import landVertex from '../../../shaders/landVertex.glsl?raw';
import plants from '../../../shaders/plants.glsl?raw';
import solid from '../../../shaders/solid.glsl?raw';
import type { Place } from '../../content/places/place';
import type { Stand } from '../../content/places/spot';
import { LAYERS, type Layer } from '../../content/scenery/layers';
import { BAKED_SUNS } from '../../content/scenery/shadows';
import { DEGREE, smoothstep } from '../../math/scalar';
import { copy, dot, type Vec3 } from '../../math/vec3';
import { leaveUnbounded } from '../babylonInternals';
import { LitMaterial } from '../litMaterial';
import { createFlatMesh, createSquare, discard, setMeshData } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { PILLAR_COUNT, pillarsAt, turnToLight } from './pillars';

ShaderStore.IncludesShadersStore.landVertex = landVertex;
ShaderStore.IncludesShadersStore.solid = solid;

/** Baked shadows are whole while the sun is within the first angle of theirs, and gone beyond the second. */
const SHADOWS_WHOLE = Math.cos(10 * DEGREE);
const SHADOWS_GONE = Math.cos(35 * DEGREE);

const SHADERS: Record<Layer, [source: string, ...defines: string[]]> = {
  foreground: [foreground, `PILLAR_COUNT ${PILLAR_COUNT}`],
  lilies: [plants, 'THIN', 'FLOATING'],
  blades: [plants, 'THIN'],
  trees: [plants],
  ground: [ground],
};

interface LandUniforms {
  shadowWeights: Vector2;
  /** These three are the foreground's alone. */
  plankAxis: Vector2;
  lightBearing: Vector3;
  pillars: Float32Array;
}

/** Everything that stands still. It is built for the stand that the player is at, and again behind each fade. */
export async function createLand(stage: Stage, place: Place, firstStand: Stand): Promise<View> {
  const uniforms: LandUniforms = {
    shadowWeights: new Vector2(),
    plankAxis: new Vector2(),
    lightBearing: new Vector3(),
    pillars: new Float32Array(4 * PILLAR_COUNT),
  };
  const meshes: Mesh[] = [];
  for (const layer of LAYERS) {
    meshes.push(createFlatMesh(createMaterial(stage, layer, uniforms), DRAW_ORDER.land));
    await stage.breathe();
  }

  for (const mesh of meshes) leaveUnbounded(mesh);

  let pillars: number[] = [];
  const settleAt = async (stand: Stand): Promise<void> => {
    const layers = await stage.build('land', place, stand);
    for (const [i, layer] of LAYERS.entries()) {
      await stage.breathe();
      meshes[i].isVisible = layers[layer].positions.length > 0;
      if (!meshes[i].isVisible) continue;
      setMeshData(meshes[i], layers[layer]);
      meshes[i].setVerticesData('shadowed', layers[layer].shadowed, false, BAKED_SUNS.length);
    }
    uniforms.plankAxis.set(Math.cos(stand.yaw), -Math.sin(stand.yaw));
    pillars = pillarsAt(place, stand);
    uniforms.pillars.fill(0);
    copy(stage.atmosphere.lantern, stand.lantern);
  };
  await settleAt(firstStand);
  const glow = new LitMaterial(stage.scene, 'halo', halo, { attributes: ['position'], blend: Constants.ALPHA_ADD });
  const lanternHalo = createSquare(glow, DRAW_ORDER.air);

  return {
    settleAt,
    update() {
      const { sun, light, darkness } = stage.atmosphere;
      const level = Math.sqrt(light.x * light.x + light.z * light.z);
      uniforms.lightBearing.set(light.x / level, light.z / level, light.y / level);
      turnToLight(uniforms.pillars, pillars, uniforms.lightBearing);
      uniforms.shadowWeights.set(shadowWeight(BAKED_SUNS[0], sun), shadowWeight(BAKED_SUNS[1], sun));
      lanternHalo.isVisible = darkness > 0;
    },
    dispose: () => discard(...meshes, lanternHalo),
  };
}

function shadowWeight(bakedSun: Vec3, sun: Vec3): number {
  return smoothstep(SHADOWS_GONE, SHADOWS_WHOLE, dot(bakedSun, sun));
}

function createMaterial({ scene }: Stage, layer: Layer, uniforms: LandUniforms): LitMaterial {
  const [source, ...defines] = SHADERS[layer];
  return new LitMaterial(scene, layer, source, {
    attributes: ['position', 'normal', 'color', 'shadowed'],
    uniforms: Object.keys(uniforms),
    defines,
    twoSided: defines.includes('THIN'),
    bind(effect) {
      effect.setVector2('shadowWeights', uniforms.shadowWeights);
      if (layer !== 'foreground') return;
      effect.setVector2('plankAxis', uniforms.plankAxis).setFloatArray4('pillars', uniforms.pillars);
      effect.setVector3('lightBearing', uniforms.lightBearing);
    },
  });
}
