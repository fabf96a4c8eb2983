import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../shaders/fish.glsl?raw';
import { kindsOf, type Place } from '../../content/places/place';
import { Unboxed } from '../../math/boxing';
import { quat } from '../../math/quat';
import { addScaled } from '../../math/vec3';
import { attitudeOf, createLie, SPINE, type Lie } from '../../sim/angler/landing/spine';
import { secondsSinceStride } from '../../sim/world/behaviour';
import { copyFishPose, createFish, type Fish, type FishPose } from '../../sim/world/fish';
import type { World } from '../../sim/world/world';
import { FloatTable } from '../floatTable';
import { LitMaterial } from '../litMaterial';
import { createMesh, discard } from '../meshes';
import { asDrawn, asDrawnLeaping } from '../place/water/signs/farFish';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { atlasHeight, ATLAS_WIDTH } from './atlasLayout';
import { CORNERS_PER_FISH } from './model/model';
import { Shortlist } from './shortlist';

const MOST_FISH_DRAWN = 20;
/** Four vec4s, as shaders/fish.glsl reads them. */
const FLOATS_PER_FISH = 16;
const AFLOAT = createLie();

/** Draws the fish that can be seen, of any of a place's kinds, in one instanced call. */
export async function createFishView({ scene, build, breathe }: Stage, place: Place): Promise<View> {
  const kinds = kindsOf(place);
  const built = await build('fish', place);
  const models = new FloatTable(scene, built.models, CORNERS_PER_FISH);
  const atlas = RawTexture.CreateRGBATexture(built.atlas, ATLAS_WIDTH, atlasHeight(kinds.length), scene);
  await breathe();
  const floats = new Float32Array(FLOATS_PER_FISH * MOST_FISH_DRAWN);
  const material = new LitMaterial(scene, 'fish', source, {
    attributes: ['position'],
    uniforms: ['poses'],
    textures: { models, atlas },
    defines: [
      `MOST_FISH ${MOST_FISH_DRAWN}`,
      ...Object.entries(SPINE).map(([name, value]) => `${name} float(${value})`),
    ],
    twoSided: true,
    // This cuts out the fins, and fades a fish.
    alphaIsCoverage: true,
    bind: (effect) => effect.setFloatArray4('poses', floats),
  });
  const mesh = createCornerMesh(material);
  await material.effect.whenCompiledAsync();

  const shortlist = new Shortlist(MOST_FISH_DRAWN);
  let drawn = 0;
  const add = (fish: FishPose, lie = AFLOAT): void => {
    const cell = kinds.indexOf(fish.species);
    if (drawn < MOST_FISH_DRAWN && cell >= 0) writeFish(floats, drawn++ * FLOATS_PER_FISH, fish, cell, lie);
  };
  return {
    update(world, poses, frame) {
      drawn = 0;
      presence.value = 1;
      for (let i = 0; i < poses.length; i++) {
        const { fish } = poses[i];
        if (fish) add(asDrawn(fish, poses[i], world.waves), poses[i].lie);
      }
      shortlist.follow(world.fishes, poses, frame);
      for (let i = 0; i < shortlist.count; i++) {
        const fish = shortlist.fishes[i];
        presence.value = shortlist.presence(i);
        add(fish.mode === 'leaping' ? asDrawnLeaping(fish, frame.eye, world.waves) : betweenStrides(world, fish));
      }
      mesh.forcedInstanceCount = drawn;
      mesh.isVisible = drawn > 0;
    },
    dispose: () => discard(mesh),
  };
}

/** A mesh with no shape of its own: each vertex holds just the number of the corner that it is to fetch. */
function createCornerMesh(material: LitMaterial): Mesh {
  const mesh = createMesh(material, DRAW_ORDER.fish);
  const numbers = Float32Array.from({ length: 3 * CORNERS_PER_FISH }, (_, index) => Math.floor(index / 3));
  mesh.setVerticesData('position', numbers);
  mesh.setIndices(Uint16Array.from({ length: CORNERS_PER_FISH }, (_, index) => index));
  mesh.isVisible = false;
  return mesh;
}

const rotation = quat();
/** How much of the fish in hand shows, from 0 to 1. */
const presence = new Unboxed();

let movedOn: FishPose | undefined;

/** Where a far fish has got to since it was last moved. The next call overwrites the result. */
function betweenStrides(world: World, fish: Fish): FishPose {
  const ahead = secondsSinceStride(world, fish);
  if (ahead === 0) return fish;
  movedOn = copyFishPose(movedOn ?? createFish(fish.species, fish.length), fish);
  movedOn.yaw += ahead * fish.turning;
  addScaled(movedOn.position, fish.position, fish.velocity, ahead);
  return movedOn;
}

function writeFish(poses: Float32Array, start: number, fish: FishPose, cell: number, lie: Lie): void {
  attitudeOf(rotation, fish);
  let at = start;
  poses[at++] = fish.position.x;
  poses[at++] = fish.position.y;
  poses[at++] = fish.position.z;
  poses[at++] = fish.length;

  poses[at++] = rotation.x;
  poses[at++] = rotation.y;
  poses[at++] = rotation.z;
  poses[at++] = rotation.w;

  poses[at++] = fish.tailPhase;
  poses[at++] = fish.effort;
  poses[at++] = fish.curl;
  poses[at++] = cell;

  poses[at++] = presence.value;
  poses[at++] = lie.front;
  poses[at++] = lie.back;
  poses[at] = lie.sag;
}
