/** A place that the game does not have, with a fish that it does not have: all that one takes, and no more. */
import { RED_FISH } from '../src/content/places/lake/flags';
import { obstaclesOf } from '../src/content/places/obstacles';
import { definePlace, type Place } from '../src/content/places/place';
import { defineSpot } from '../src/content/places/spot';
import { addFurniture } from '../src/content/scenery/built/furniture';
import { addLilies } from '../src/content/scenery/plants/lilies';
import { addRocks } from '../src/content/scenery/rocks';
import { bakeShadows } from '../src/content/scenery/shadows';
import { createSite, type LandUse } from '../src/content/scenery/site';
import { BLUEGILL } from '../src/content/species/bluegill';
import type { Species } from '../src/content/species/species';
import { sphere } from '../src/math/collision/shapes';
import { clamp } from '../src/math/scalar';
import { set, vec3 } from '../src/math/vec3';

const RADIUS = 14;
const DEPTH = 2;

export const TENCH: Species = { ...BLUEGILL, id: 'tench', name: 'Tench', cover: [], tastes: { corn: 1 } };

const distanceInland = (x: number, z: number): number => Math.hypot(x, z) - RADIUS;
const groundHeight = (x: number, z: number): number => clamp(distanceInland(x, z), -DEPTH, 0.4);
const nothing = (): number => 0;
const BARE: LandUse = {
  woodedness: nothing,
  stoniness: nothing,
  sheltered: nothing,
  trodden: nothing,
  lamplit: nothing,
};

/** A round pond with one spot, whose id is the pond's, and two stands. Its water flows toward +X at `flow` m/s. */
export function definePond(id: string, flow = 0): Place {
  const spot = defineSpot({
    id,
    label: 'The pond',
    floor: vec3(0, 0.5, 11),
    yaw: 0,
    flag: RED_FISH,
    pole: [-2, 2, 1],
    others: [[4, 0, 0]],
  });
  return definePlace({
    id,
    spots: [spot],
    cover: [{ kind: 'lilies', x: -4, z: 6, radius: 2 }],
    obstacles: obstaclesOf('rock', [sphere(vec3(-9, -1, 0), 1.5)]),
    stock: [{ species: TENCH, shoals: { [id]: 4 } }],
    giants: [],
    middle: vec3(),
    charted: { west: -20, north: -20, side: 40 },
    groundHeight,
    distanceInland,
    current: (out) => set(out, flow, 0, 0),
    loadScenery: async () => (place) => (from) => {
      const site = createSite(place, BARE, from);
      addFurniture(site);
      addRocks(site);
      addLilies(site);
      return bakeShadows(place, [])(site);
    },
  });
}
