import { Constants } from '@babylonjs/core/Engines/constants';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import source from '../../../shaders/fish.glsl?raw';
import { fromAxisAngle, fromYawPitch, multiply, quat } from '../../math/quat';
import { Z_AXIS } from '../../math/vec3';
import { secondsSinceStride } from '../../sim/fish/behaviour';
import type { Fish } from '../../sim/fish/fish';
import { SPECIES_IDS } from '../../sim/fish/speciesNames';
import type { Game } from '../../sim/state';
import { LitMaterial } from '../litMaterial';
import { createMesh } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { ATLAS_HEIGHT, ATLAS_WIDTH } from './atlasLayout';
import { LOOKS } from './looks';
import { buildModel, CORNERS_PER_FISH, packModels, TEXELS_PER_CORNER } from './model/model';
import { paintCell } from './paint/atlas';
import { Shortlist } from './shortlist';

const MOST_FISH_DRAWN = 20;
/** Four vec4s, as shaders/fish.glsl reads them. */
const FLOATS_PER_FISH = 16;
const PRESENCE = 12;

/** Draws the fish that can be seen, of whatever species, in one instanced call. */
export async function createFishView(stage: Stage): Promise<View> {
  const { scene } = stage;
  const poses = new Float32Array(FLOATS_PER_FISH * MOST_FISH_DRAWN);
  const material = new LitMaterial(scene, 'fish', source, {
    attributes: ['position'],
    uniforms: ['poses'],
    textures: { models: createModels(scene), atlas: createAtlas(scene) },
    defines: [`MOST_FISH ${MOST_FISH_DRAWN}`],
    twoSided: true,
    // This cuts out the fins, and fades a fish.
    alphaIsCoverage: true,
    bind: (effect) => effect.setFloatArray4('poses', poses),
  });
  const mesh = createCornerMesh(material);
  await material.effect.whenCompiledAsync();

  const shortlist = new Shortlist(MOST_FISH_DRAWN);
  return {
    update(game, frame) {
      shortlist.follow(game, frame);
      for (let place = 0; place < shortlist.count; place++) {
        writePose(poses, place * FLOATS_PER_FISH, game, shortlist.fishes[place]);
        poses[place * FLOATS_PER_FISH + PRESENCE] = shortlist.presence(place);
      }
      mesh.forcedInstanceCount = shortlist.count;
      mesh.isVisible = shortlist.count > 0;
    },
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

function createModels(scene: Scene): RawTexture {
  const texels = packModels(SPECIES_IDS.map((species, cell) => buildModel(LOOKS[species], cell)));
  const rows = TEXELS_PER_CORNER * SPECIES_IDS.length;
  const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
  return RawTexture.CreateRGBATexture(texels, CORNERS_PER_FISH, rows, scene, false, false, nearest, float);
}

function createAtlas(scene: Scene): DynamicTexture {
  // This flag keeps the picture in main memory, where it outlives a lost GL context.
  const brush = new OffscreenCanvas(ATLAS_WIDTH, ATLAS_HEIGHT).getContext('2d', { willReadFrequently: true })!;
  for (const [cell, species] of SPECIES_IDS.entries()) paintCell(brush, LOOKS[species], cell);
  const atlas = new DynamicTexture('fish atlas', brush.canvas, scene, true);
  // Premultiplied, or the clear space around a fin would darken its edge in the smaller mipmaps.
  const upload = (): void => atlas.update(false, true);
  upload();
  // Babylon would restore it with its own defaults, upside down.
  scene.getEngine().onContextRestoredObservable.add(upload);
  return atlas;
}

const rotation = quat();
const roll = quat();

function writePose(poses: Float32Array, start: number, game: Game, fish: Fish): void {
  const ahead = fish.watched || fish.mode !== 'cruising' ? 0 : secondsSinceStride(game, fish);
  fromYawPitch(rotation, fish.yaw + ahead * fish.turning, fish.pitch);
  if (fish.roll !== 0) multiply(rotation, rotation, fromAxisAngle(roll, Z_AXIS, fish.roll));
  let at = start;
  poses[at++] = fish.position.x + ahead * fish.velocity.x;
  poses[at++] = fish.position.y + ahead * fish.velocity.y;
  poses[at++] = fish.position.z + ahead * fish.velocity.z;
  poses[at++] = fish.length;

  poses[at++] = rotation.x;
  poses[at++] = rotation.y;
  poses[at++] = rotation.z;
  poses[at++] = rotation.w;

  poses[at++] = fish.tailPhase;
  poses[at++] = fish.effort;
  poses[at++] = fish.curl;
  poses[at] = SPECIES_IDS.indexOf(fish.species);
}
