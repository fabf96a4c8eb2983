import { Ray } from '@babylonjs/core/Culling/ray';
import '@babylonjs/core/Materials/standardMaterial';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { box, sphere, type Box, type Sphere } from '../../../src/math/collision/shapes';
import { buildTree, castRay, rayHit } from '../../../src/math/collision/tree';
import { fromYawPitch, quat } from '../../../src/math/quat';
import { createRandom, normal, uniform, type Random } from '../../../src/math/random';
import { TAU } from '../../../src/math/scalar';
import { normalize, vec3, type Vec3 } from '../../../src/math/vec3';
import { compare, type Comparison } from '../statistics';
import { createBlankScene } from './blankScene';
import { race } from './race';

export interface PickingFigures extends Comparison {
  shapes: number;
  /** The shares of the rays that hit something, and for which both named the same shape or none. */
  hits: number;
  agreement: number;
}

/** Metres: half the side of the cube that holds the shapes, and the range of their radii. */
const FIELD = 20;
const SIZES = [0.15, 0.5] as const;
const RAYS = 256;
const SPHERE_SEGMENTS = 8;
/** The peer's spheres are faceted, so it misses a few rays that graze one. */
const LEAST_AGREEMENT = 0.97;

export function benchPicking(count: number): PickingFigures {
  const random = createRandom(count);
  const shapes = Array.from({ length: count }, (_, i) => (i % 2 === 0 ? anySphere(random) : anyBox(random)));
  const rays = Array.from({ length: RAYS }, () => ({
    origin: anyPlace(random),
    direction: normalize(vec3(), vec3(normal(random), normal(random), normal(random))),
  }));

  const tree = buildTree(shapes);
  const hit = rayHit();
  const pickOurs = (ray: number): number => {
    castRay(hit, tree, rays[ray].origin, rays[ray].direction);
    return hit.index;
  };

  const scene = createBlankScene();
  const meshes = meshesFor(shapes, scene);
  const peerRays = rays.map(({ origin, direction }) => new Ray(vector(origin), vector(direction)));
  const pickPeer = (ray: number): unknown => scene.pickWithRay(peerRays[ray])?.pickedMesh ?? undefined;

  const [ours, peer] = race(inTurn(pickOurs), inTurn(pickPeer));
  const shareOfRays = (holds: (ray: number) => boolean): number => [...rays.keys()].filter(holds).length / RAYS;
  const hits = shareOfRays((ray) => pickOurs(ray) >= 0);
  const agreement = shareOfRays((ray) => meshes[pickOurs(ray)] === pickPeer(ray));
  if (agreement < LEAST_AGREEMENT) throw new Error(`The two picked the same shape for only ${agreement} of the rays.`);
  return { ...compare(ours, peer), shapes: count, hits, agreement };
}

function inTurn(pick: (ray: number) => unknown): () => void {
  let ray = 0;
  return () => pick((ray = (ray + 1) % RAYS));
}

function anyPlace(random: Random): Vec3 {
  return vec3(uniform(random, -FIELD, FIELD), uniform(random, -FIELD, FIELD), uniform(random, -FIELD, FIELD));
}

function anySphere(random: Random): Sphere {
  return sphere(anyPlace(random), uniform(random, ...SIZES));
}

function anyBox(random: Random): Box {
  const halfSize = vec3(uniform(random, ...SIZES), uniform(random, ...SIZES), uniform(random, ...SIZES));
  return box(anyPlace(random), halfSize, fromYawPitch(quat(), uniform(random, 0, TAU), uniform(random, 0, TAU)));
}

/** Clones of one coarse sphere and one box, with their world matrices frozen, as for scenery that stands still. */
function meshesFor(shapes: (Sphere | Box)[], scene: Scene): Mesh[] {
  const models = {
    sphere: CreateSphere('sphere', { diameter: 2, segments: SPHERE_SEGMENTS }, scene),
    box: CreateBox('box', { size: 2 }, scene),
  };
  const meshes = shapes.map((shape) => {
    const mesh = models[shape.kind].clone();
    mesh.position = vector(shape.centre);
    if (shape.kind === 'sphere') {
      mesh.scaling.setAll(shape.radius);
    } else {
      const { x, y, z, w } = shape.rotation;
      mesh.scaling = vector(shape.halfSize);
      mesh.rotationQuaternion = new Quaternion(x, y, z, w);
    }
    mesh.freezeWorldMatrix();
    return mesh;
  });
  for (const model of Object.values(models)) scene.removeMesh(model);
  return meshes;
}

function vector({ x, y, z }: Vec3): Vector3 {
  return new Vector3(x, y, z);
}
