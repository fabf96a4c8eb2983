import { Constants } from '@babylonjs/core/Engines/constants';
import beaconSource from '../../../shaders/beacon.glsl?raw';
import craftSource from '../../../shaders/craft.glsl?raw';
import type { Mooring } from '../../content/places/mooring';
import type { Place } from '../../content/places/place';
import { joinFloats, type MeshData } from '../../math/mesh/meshBuilder';
import { store, type Vec3 } from '../../math/vec3';
import { createRide, ride } from '../../sim/water/riding';
import { LitMaterial } from '../litMaterial';
import { createFlatMesh, discard, meshFromData } from '../meshes';
import { DRAW_ORDER, together, type Stage, type View } from '../view';

/** What floats at a place, in one draw, and after dark its lighthouse's beams, in another. */
export async function createSeamarksView(stage: Stage, place: Place): Promise<View> {
  const { moorings, lighthouse } = place.seamarks!;
  const beacon = createBeacon(stage, lighthouse);
  return together([createCraft(stage, moorings, await stage.build('craft', place)), beacon]);
}

function createCraft({ scene }: Stage, moorings: readonly Mooring[], models: readonly MeshData[]): View {
  const rides = new Float32Array(6 * moorings.length);
  const material = new LitMaterial(scene, 'craft', craftSource, {
    attributes: ['position', 'normal', 'color', 'owner'],
    uniforms: ['rides'],
    defines: [`CRAFT_COUNT ${moorings.length}`],
    bind: (effect) => effect.setFloatArray3('rides', rides),
  });
  const joined = (part: keyof MeshData): Float32Array => joinFloats(models.map((model) => model[part]));
  // They move, so like the fish they are drawn before the water and are not in its mirror.
  const mesh = meshFromData(
    material,
    { positions: joined('positions'), normals: joined('normals'), colours: joined('colours') },
    DRAW_ORDER.fish,
  );
  mesh.setVerticesData(
    'owner',
    joinFloats(models.map(({ positions }, i) => new Float32Array(positions.length / 3).fill(i))),
    false,
    1,
  );

  const lie = createRide();
  return {
    update({ waves, time }) {
      for (let i = 0; i < moorings.length; i++) {
        store(rides, 2 * i, ride(lie, moorings[i], waves, time).position);
        rides[6 * i + 3] = lie.yaw;
        rides[6 * i + 4] = lie.pitch;
        rides[6 * i + 5] = lie.roll;
      }
    },
    dispose: () => discard(mesh),
  };
}

function createBeacon({ scene, atmosphere }: Stage, lamp: Vec3): View {
  const material = new LitMaterial(scene, 'beacon', beaconSource, {
    attributes: ['position'],
    uniforms: ['lamp'],
    blend: Constants.ALPHA_ADD,
    twoSided: true,
    bind: (effect) => effect.setVector3('lamp', lamp),
  });
  const mesh = createFlatMesh(material, DRAW_ORDER.air);
  mesh.setVerticesData(
    'position',
    [-1, 0, 1].flatMap((card) => [-1, -1, card, 1, -1, card, 1, 1, card, -1, -1, card, 1, 1, card, -1, 1, card]),
  );
  return {
    update() {
      mesh.isVisible = atmosphere.darkness > 0;
    },
    dispose: () => discard(mesh),
  };
}
