import { Constants } from '@babylonjs/core/Engines/constants';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import source from '../../../shaders/fish.glsl?raw';
import type { Species } from '../../content/species/species';
import { quat } from '../../math/quat';
import { addScaled } from '../../math/vec3';
import { attitudeOf, createLie, SPINE, type Lie } from '../../sim/angler/landing/spine';
import { secondsSinceStride } from '../../sim/world/behaviour';
import { copyFishPose, createFish, type Fish, type FishPose } from '../../sim/world/fish';
import type { World } from '../../sim/world/world';
import { LitMaterial } from '../litMaterial';
import { createMesh, discard } from '../meshes';
import { asDrawn, asDrawnLeaping } from '../place/water/signs/farFish';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { atlasHeight, ATLAS_WIDTH } from './atlasLayout';
import { buildModel, CORNERS_PER_FISH, packModels, TEXELS_PER_CORNER } from './model/model';
import { paintCell } from './paint/atlas';
import { Shortlist } from './shortlist';

const MOST_FISH_DRAWN = 20;
/** Four vec4s, as shaders/fish.glsl reads them. */
const FLOATS_PER_FISH = 16;
const AFLOAT = createLie();

/** Draws the fish that can be seen, of any of these species, in one instanced call. */
export async function createFishView({ scene }: Stage, kinds: readonly Species[]): Promise<View> {
  const floats = new Float32Array(FLOATS_PER_FISH * MOST_FISH_DRAWN);
  const material = new LitMaterial(scene, 'fish', source, {
    attributes: ['position'],
    uniforms: ['poses'],
    textures: { models: createModels(scene, kinds), atlas: createAtlas(scene, kinds) },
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
  const add = (fish: FishPose, presence: number, lie = AFLOAT): void => {
    const cell = kinds.indexOf(fish.species);
    if (drawn < MOST_FISH_DRAWN && cell >= 0) writeFish(floats, drawn++ * FLOATS_PER_FISH, fish, cell, presence, lie);
  };
  return {
    update(world, poses, frame) {
      drawn = 0;
      for (let i = 0; i < poses.length; i++) {
        const { fish } = poses[i];
        if (fish) add(asDrawn(fish, poses[i], world.waves), 1, poses[i].lie);
      }
      shortlist.follow(world.fishes, poses, frame);
      for (let i = 0; i < shortlist.count; i++) {
        const fish = shortlist.fishes[i];
        add(
          fish.mode === 'leaping' ? asDrawnLeaping(fish, frame.eye, world.waves) : betweenStrides(world, fish),
          shortlist.presence(i),
        );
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

function createModels(scene: Scene, kinds: readonly Species[]): RawTexture {
  const texels = packModels(kinds.map(({ look }, cell) => buildModel(look, cell)));
  const rows = TEXELS_PER_CORNER * kinds.length;
  const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
  return RawTexture.CreateRGBATexture(texels, CORNERS_PER_FISH, rows, scene, false, false, nearest, float);
}

function createAtlas(scene: Scene, kinds: readonly Species[]): DynamicTexture {
  // This flag keeps the picture in main memory, where it outlives a lost GL context.
  const brush = new OffscreenCanvas(ATLAS_WIDTH, atlasHeight(kinds.length)).getContext('2d', {
    willReadFrequently: true,
  })!;
  for (const [cell, { look }] of kinds.entries()) paintCell(brush, look, cell);
  const atlas = new DynamicTexture('fish atlas', brush.canvas, scene, true);
  // Premultiplied, or the clear space around a fin would darken its edge in the smaller mipmaps.
  const upload = (): void => atlas.update(false, true);
  upload();
  // Babylon would restore it with its own defaults, upside down.
  const restoring = scene.getEngine().onContextRestoredObservable.add(upload);
  atlas.onDisposeObservable.add(() => restoring.remove());
  return atlas;
}

const rotation = quat();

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

function writeFish(poses: Float32Array, start: number, fish: FishPose, cell: number, presence: number, lie: Lie): void {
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

  poses[at++] = presence;
  poses[at++] = lie.front;
  poses[at++] = lie.back;
  poses[at] = lie.sag;
}
