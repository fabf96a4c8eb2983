import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../shaders/wildlife.glsl?raw';
import type { Place } from '../../content/places/place';
import { NO_FAUNA, type Creature } from '../../content/wildlife/creature';
import { buildFigure, napeOf, POSTURES } from '../../content/wildlife/figure';
import { joinFloats, type MeshData } from '../../math/mesh/meshBuilder';
import { ramp } from '../../math/scalar';
import { distance, type Vec3 } from '../../math/vec3';
import type { Animal } from '../../sim/wildlife/animal';
import { MOST_ANIMALS } from '../../sim/wildlife/wildlife';
import { LitMaterial } from '../litMaterial';
import { createMesh, discard } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';

/** Three vec4s, as shaders/wildlife.glsl reads them. */
const FLOATS_PER_ANIMAL = 12;
/** Metres from the eye, between which an animal comes to its full `growth`. */
const GROWING = { from: 2, until: 28 };

/** The floats of each attribute in one corner. */
const SIZES = {
  position: 3,
  feeding: 3,
  flying: 3,
  up: 3,
  down: 3,
  normal: 3,
  feedingNormal: 3,
  flyingNormal: 3,
  color: 4,
  owner: 3,
};
type Attribute = keyof typeof SIZES;
const ATTRIBUTES = Object.keys(SIZES) as Attribute[];

/** Each creature in each of its postures. */
type Shapes = Map<Creature, MeshData[]>;

/** Brings a place's animals to the stage, steps them, and draws them and their images in the water in one call. */
export async function createWildlifeView({ scene, wildlife, breathe }: Stage, place: Place): Promise<View> {
  const fauna = (await place.loadFauna?.()) ?? NO_FAUNA;
  wildlife.keep(fauna);
  const shapes: Shapes = new Map();
  for (const creature of new Set(fauna.flocks.flatMap(({ members }) => members))) {
    shapes.set(
      creature,
      POSTURES.map((posture) => buildFigure(creature.figure, posture)),
    );
    await breathe();
  }
  const floats = new Float32Array(FLOATS_PER_ANIMAL * MOST_ANIMALS);
  const material = new LitMaterial(scene, 'wildlife', source, {
    attributes: ATTRIBUTES,
    uniforms: ['animals'],
    defines: [`MOST_ANIMALS ${MOST_ANIMALS}`],
    twoSided: true,
    alphaIsCoverage: true,
    bind: (effect) => effect.setFloatArray4('animals', floats),
  });
  const mesh = createMesh(material, DRAW_ORDER.onWater);
  mesh.forcedInstanceCount = 2;
  mesh.isVisible = false;
  await material.effect.whenCompiledAsync();

  let built = wildlife.animals;
  return {
    update(world, poses, frame) {
      wildlife.update(world, poses, frame.dt);
      const { animals } = wildlife;
      if (built !== animals) build(mesh, (built = animals), shapes);
      mesh.isVisible = false;
      for (let i = 0; i < animals.length; i++) {
        writeAnimal(floats, FLOATS_PER_ANIMAL * i, animals[i], frame.eye);
        mesh.isVisible ||= animals[i].presence > 0;
      }
    },
    dispose() {
      wildlife.keep(NO_FAUNA);
      discard(mesh);
    },
  };
}

function build(mesh: Mesh, animals: readonly Animal[], shapes: Shapes): void {
  if (animals.length === 0) return;
  const parts = animals.map(({ creature }, number) => cornersOf(creature, shapes.get(creature)!, number));
  for (const name of ATTRIBUTES)
    mesh.setVerticesData(name, joinFloats(parts.map((part) => part[name])), false, SIZES[name]);
  mesh.setIndices(Uint16Array.from({ length: mesh.getTotalVertices() }, (_, corner) => corner));
}

function cornersOf(
  { figure, habit }: Creature,
  postures: readonly MeshData[],
  number: number,
): Record<Attribute, Float32Array> {
  const [resting, feeding, flying, up, down] = postures;
  const owner = [number, napeOf(figure), habit === 'paddling' ? 1 : 0];
  return {
    position: resting.positions,
    feeding: feeding.positions,
    flying: flying.positions,
    up: up.positions,
    down: down.positions,
    normal: resting.normals,
    feedingNormal: feeding.normals,
    flyingNormal: flying.normals,
    color: resting.colours,
    owner: resting.positions.map((_, index) => owner[index % 3]),
  };
}

function writeAnimal(floats: Float32Array, start: number, animal: Animal, eye: Vec3): void {
  const { position } = animal;
  let at = start;
  floats[at++] = position.x;
  floats[at++] = position.y;
  floats[at++] = position.z;
  floats[at++] = 1 + animal.growth * ramp(GROWING.from, GROWING.until, distance(position, eye));

  floats[at++] = animal.yaw;
  floats[at++] = animal.pitch;
  floats[at++] = animal.roll;
  floats[at++] = animal.glance;

  floats[at++] = animal.feeding;
  floats[at++] = animal.flying;
  floats[at++] = animal.effort * Math.sin(animal.beat);
  floats[at] = animal.presence;
}
