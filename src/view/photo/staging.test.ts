import { expect, test } from 'vitest';
import { emptyLake } from '../../../testing/games';
import { SPECIES } from '../../content/places';
import type { Terrain } from '../../content/places/place';
import { nearSpot } from '../../content/places/spot';
import type { Species } from '../../content/species/species';
import { sphere } from '../../math/collision/shapes';
import { buildTree } from '../../math/collision/tree';
import { isFlat } from '../../content/species/look';
import { forwardOf, toLocal, toWorld, type Pose } from '../../math/pose';
import { add, distance, dot, stride, vec3, ZERO, type Vec3 } from '../../math/vec3';
import { spineFrame } from '../../sim/angler/landing/spine';
import { createAnglerPose } from '../../sim/angler/pose';
import { createFish } from '../../sim/world/fish';
import { boundsOfFish } from '../fish/anatomy';
import { PICTURE, stagePhotograph } from './staging';

const { world, player } = emptyLake();
const { place } = world;

function stage(
  species: Species,
  length: number,
  { take = 0, side = 1, stand = player.stand, terrain = place as Terrain } = {},
) {
  const angler = { ...createAnglerPose(player), side };
  // As it might be in the middle of a kick, upside down.
  const fish = { ...createFish(species, length), roll: 3, curl: 0.5, effort: 0.9 };
  return { angler, fish, camera: stagePhotograph(angler, fish, stand, terrain, take) };
}

/** From −1 to 1, rightward and upward. */
function inPicture(camera: Pose, point: Vec3): { x: number; y: number } {
  const { x, y, z } = toLocal(vec3(), camera, point);
  const edge = -z * Math.tan(PICTURE.fieldOfView / 2);
  return { x: ((x / edge) * PICTURE.height) / PICTURE.width, y: y / edge };
}

test.each(SPECIES)('a $name of any size is whole, large and clear of the face, in either hand', (species) => {
  const { small, good, trophy } = species.lengths;
  const { top, bottom } = boundsOfFish(species.look);
  for (const length of [0.8 * small, good, 1.2 * trophy]) {
    for (const side of [1, -1]) {
      const { angler, fish, camera } = stage(species, length, { side });
      const onFish = (along: number, up: number) => {
        const frame = spineFrame(structuredClone(camera), fish, angler.lie, along);
        return inPicture(camera, toWorld(vec3(), frame, vec3(0, (length * up) / 100, 0)));
      };
      const onHead = (up: number) => inPicture(camera, add(vec3(), angler.head.position, vec3(0, up, 0)));
      const [nose, tail, fin, belly] = [onFish(0, 0), onFish(1, 0), onFish(0.45, top), onFish(0.45, bottom)];
      for (const { x, y } of [nose, tail, fin, belly, onHead(0.2)])
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.97);
      expect((side * (nose.x - tail.x)) / 2, 'its share of the width').toBeGreaterThan(Math.min(0.5, 1.1 * length));
      expect(Math.max(fin.y, belly.y), 'below the mouth').toBeLessThan(onHead(-0.09).y);
      const toCamera = toLocal(vec3(), spineFrame(structuredClone(camera), fish, angler.lie, 0.45), camera.position);
      if (isFlat(species.look)) expect(toCamera.x, 'its eyed side, the left, is seen').toBeLessThan(0);
    }
  }
});

test('from every stand, each of three takes looks out to the water from another side, and within the scenery’s range', () => {
  for (const spot of place.spots) {
    for (const stand of spot.stands) {
      const cameras = [0, 1, 2, 3].map((take) => stage(SPECIES[0], 1.5, { take, stand }).camera);
      for (const camera of cameras) {
        expect(dot(forwardOf(vec3(), camera), stride(vec3(), ZERO, stand.yaw, 1))).toBeGreaterThan(0.9);
        expect(distance(camera.position, stand.floor)).toBeLessThan(6);
      }
      expect(new Set(cameras.map(({ position }) => position.x)).size).toBe(3);
    }
  }
});

test('the camera goes round a rock or a bank that is behind the angler', () => {
  const behind = nearSpot(player.stand, 0, 1.4, -1.1);
  const rock = { ...place, solids: buildTree([sphere(behind, 0.5)]) };
  const bank = { ...place, ground: (point: Vec3) => (Math.abs(point.x - behind.x) < 0.6 ? 3 : 0) };
  for (const terrain of [rock, bank]) {
    const { camera } = stage(SPECIES[0], 0.6, { terrain });
    expect(Math.abs(camera.position.x - behind.x)).toBeGreaterThan(0.6);
  }
});
