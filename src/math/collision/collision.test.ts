import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromAxisAngle, invert, quat, rotate } from '../quat';
import { createRandom, normal, uniform, type Random } from '../random';
import { clamp } from '../scalar';
import { add, addScaled, distance, dot, length, mix, normalize, subtract, UP, vec3, type Vec3 } from '../vec3';
import { closest, closestToSegment } from './closest';
import { rayDistance } from './ray';
import { bounds, boundsOf, boundsOfSegment, box, capsule, sphere, type Shape } from './shapes';
import { buildTree, castRay, findOverlaps, rayHit, refit } from './tree';

const RIGHT = vec3(1, 0, 0);

function forSeeds(numRuns: number, check: (random: Random) => void): void {
  fc.assert(
    fc.property(fc.integer(), (seed) => check(createRandom(seed))),
    { seed: 1, numRuns },
  );
}

function anyPoint(random: Random, reach: number): Vec3 {
  return vec3(uniform(random, -reach, reach), uniform(random, -reach, reach), uniform(random, -reach, reach));
}

function anyDirection(random: Random): Vec3 {
  return normalize(vec3(), vec3(normal(random), normal(random), normal(random)));
}

function anyShape(random: Random, reach: number): Shape {
  const centre = anyPoint(random, reach);
  const size = (): number => uniform(random, 0.1, 1.2);
  const kind = uniform(random, 0, 3);
  if (kind < 1) return sphere(centre, size());
  if (kind < 2) return capsule(centre, add(vec3(), centre, anyPoint(random, 1.5)), size());
  return box(centre, vec3(size(), size(), size()), fromAxisAngle(quat(), anyDirection(random), uniform(random, 0, 7)));
}

/** The oracle: the textbook signed distance from a point, which shares no code with what is tested. */
function signedDistance(shape: Shape, p: Vec3): number {
  if (shape.kind === 'sphere') return distance(p, shape.centre) - shape.radius;
  if (shape.kind === 'capsule') {
    const axis = subtract(vec3(), shape.b, shape.a);
    const t = clamp(dot(subtract(vec3(), p, shape.a), axis) / dot(axis, axis), 0, 1);
    return distance(p, mix(vec3(), shape.a, shape.b, t)) - shape.radius;
  }
  const local = rotate(vec3(), invert(quat(), shape.rotation), subtract(vec3(), p, shape.centre));
  const beyond = (['x', 'y', 'z'] as const).map((axis) => Math.abs(local[axis]) - shape.halfSize[axis]);
  return Math.hypot(...beyond.map((value) => Math.max(value, 0))) + Math.min(Math.max(...beyond), 0);
}

/** Sphere tracing: a step as long as the distance to the surface never passes it. */
function march(shape: Shape, origin: Vec3, direction: Vec3): number {
  for (let t = 0; t < 20;) {
    const step = Math.abs(signedDistance(shape, addScaled(vec3(), origin, direction, t)));
    if (step < 1e-10) return t;
    t += step;
  }
  return Infinity;
}

describe('a ray', () => {
  it('meets each shape where marching along it does, from outside and from inside', () => {
    const seen = { outside: 0, inside: 0, missed: 0 };
    forSeeds(3000, (random) => {
      const [shape, origin, direction] = [anyShape(random, 0.3), anyPoint(random, 1.5), anyDirection(random)];
      const expected = march(shape, origin, direction);
      expect(rayDistance(shape, origin, direction)).toBeCloseTo(expected, 6);
      seen[expected === Infinity ? 'missed' : signedDistance(shape, origin) < 0 ? 'inside' : 'outside']++;
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(200);
  });

  it.each<[string, Shape, number]>([
    ["along a capsule's axis", capsule(vec3(3, 0, 0), vec3(5, 0, 0), 0.5), 2.5],
    ["along a capsule's axis from within", capsule(vec3(-1, 0, 0), vec3(5, 0, 0), 0.5), 5.5],
    ['beside a parallel capsule', capsule(vec3(3, 1, 0), vec3(5, 1, 0), 0.5), Infinity],
    ['at a capsule of no length', capsule(vec3(3, 0, 0), vec3(3, 0, 0), 1), 2],
    ["in the plane of a box's face", box(vec3(3, 1, 0), vec3(1, 1, 1)), 2],
    ["at a turned box's edge", box(vec3(3, 0, 0), vec3(1, 1, 1), fromAxisAngle(quat(), UP, Math.PI / 4)), 3 - 2 ** 0.5],
    ['at a small sphere far away', sphere(vec3(1e6, 0.003, 0), 0.005), 1e6 - 0.004],
    ['away from a sphere', sphere(vec3(-3, 0, 0), 1), Infinity],
  ])('is exact %s', (_, shape, expected) => {
    const hit = rayHit();
    castRay(hit, buildTree([shape, sphere(vec3(0, 50, 0), 1)]), vec3(), RIGHT);
    expect(hit.distance).toBeCloseTo(expected, 8);
  });
});

describe('the closest point of a segment', () => {
  it('is no farther than any other, and has the true gap', () => {
    forSeeds(1000, (random) => {
      const [shape, a, b] = [anyShape(random, 0.3), anyPoint(random, 2), anyPoint(random, 2)];
      const { gap, along } = closestToSegment(closest(), shape, a, b);
      const gapAt = (t: number): number => signedDistance(shape, mix(vec3(), a, b, t));
      expect(gap).toBeCloseTo(gapAt(along), 9);
      expect(gap).toBeLessThan(Math.min(...Array.from({ length: 101 }, (_, i) => gapAt(i / 100))) + 1e-8);
    });
  });

  it('has a normal that leads straight back to the surface, also for a point', () => {
    forSeeds(1000, (random) => {
      const [shape, a] = [anyShape(random, 0.3), anyPoint(random, 1.5)];
      const { gap, normal: outward } = closestToSegment(closest(), shape, a, a);
      expect(length(outward)).toBeCloseTo(1, 9);
      expect(signedDistance(shape, addScaled(vec3(), a, outward, -gap))).toBeCloseTo(0, 9);
    });
  });

  it("is pushed square off a box's edge that it cuts", () => {
    const found = closestToSegment(closest(), box(vec3(), vec3(1, 1, 1)), vec3(-0.2, 2, 0), vec3(2, -0.2, 0));
    expect(found.gap).toBeCloseTo(-0.1, 8);
    expect(distance(found.normal, vec3(Math.SQRT1_2, Math.SQRT1_2, 0))).toBeCloseTo(0, 8);
  });

  it.each<[string, Shape]>([
    ['a sphere', sphere(vec3(), 0.2)],
    ['a post', capsule(vec3(0, -1, 0), vec3(0, 1, 0), 0.2)],
    ['a log that lies along it', capsule(vec3(-2, 0, 0), vec3(2, 0, 0), 0.2)],
  ])('is pushed sideways from the very middle of %s', (_, shape) => {
    const found = closestToSegment(closest(), shape, vec3(-1, 0, 0), RIGHT);
    expect([found.gap, length(found.normal), Math.abs(found.normal.x)]).toEqual([-0.2, 1, 0]);
  });
});

describe('the tree', () => {
  function expectBruteForce(random: Random, shapes: Shape[], tree = buildTree(shapes)): void {
    const hit = rayHit();
    for (let ray = 0; ray < 40; ray++) {
      const [origin, direction] = [anyPoint(random, 10), ray % 8 === 0 ? RIGHT : anyDirection(random)];
      const distances = shapes.map((shape) => rayDistance(shape, origin, direction));
      const nearest = Math.min(...distances);
      expect(castRay(hit, tree, origin, direction)).toBe(nearest < Infinity);
      expect(hit).toEqual({ index: nearest < Infinity ? distances.indexOf(nearest) : -1, distance: nearest });
      expect(castRay(hit, tree, origin, direction, 3)).toBe(nearest < 3);
    }
  }

  it('finds the same nearest hit as brute force, before and after everything has moved', () => {
    forSeeds(40, (random) => {
      const shapes = Array.from({ length: Math.floor(uniform(random, 1, 300)) }, () => anyShape(random, 8));
      const tree = buildTree(shapes);
      expectBruteForce(random, shapes, tree);
      for (const index of shapes.keys()) shapes[index] = anyShape(random, 8);
      refit(tree);
      expectBruteForce(random, shapes, tree);
    });
  });

  it('may be empty or hold one shape', () => {
    expectBruteForce(createRandom(1), []);
    expectBruteForce(createRandom(1), [sphere(vec3(), 6)]);
    expect(findOverlaps(new Int32Array(4), buildTree([]), bounds())).toBe(0);
  });

  it('lists exactly the shapes whose bounds touch a region, and so all that touch a segment in it', () => {
    forSeeds(100, (random) => {
      const shapes = Array.from({ length: 100 }, () => anyShape(random, 5));
      const [a, b] = [anyPoint(random, 5), anyPoint(random, 5)];
      const region = boundsOfSegment(bounds(), a, b, 0.1);
      const list = new Int32Array(shapes.length);
      const found = new Set(list.subarray(0, findOverlaps(list, buildTree(shapes), region)));
      const touching = [...shapes.keys()].filter((index) => {
        const { min, max } = boundsOf(bounds(), shapes[index]);
        return (['x', 'y', 'z'] as const).every((k) => min[k] <= region.max[k] && max[k] >= region.min[k]);
      });
      expect(found).toEqual(new Set(touching));
      expect(shapes.filter((shape, i) => !found.has(i) && closestToSegment(closest(), shape, a, b).gap < 0.1)).toEqual(
        [],
      );
    });
  });

  it('stops when the list is full', () => {
    const tree = buildTree(Array.from({ length: 9 }, () => sphere(vec3(), 1)));
    expect(findOverlaps(new Int32Array(4), tree, bounds())).toBe(4);
  });
});
