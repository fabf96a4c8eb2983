import type { Place } from '../../content/places/place';
import type { Spot, Stand } from '../../content/places/spot';
import { createRandom, type Random } from '../../math/random';
import { wrapAngle } from '../../math/scalar';
import { levelDistance, yawTo } from '../../math/vec3';
import type { Params } from '../../params/table';
import { createPennant, type Pennant } from '../cloth/pennant';
import { createEventList, type EventList } from '../events';
import { shallowsOf } from '../water/shallows';
import { createWaves, shallowsUnder, type Wave } from '../water/waves';
import type { Fish } from './fish';
import { FAR } from './homes';
import { hasFarStock, stockPlace } from './stocking';
import { createWeather, type Weather } from './weather';

/** What goes on with nobody fishing. */
export interface World {
  /** Live: the weather and the waves follow it. */
  params: Params;
  place: Place;
  /** The part of the place that is being fished. */
  spot: Spot;
  /** The player's. Their pennant flies here, and what is near it is built in the most detail. */
  stand: Stand;
  /** Seconds simulated. */
  time: number;
  steps: number;
  /** Seconds that frames have brought and no step has yet used. */
  unspent: number;
  /** Decides what fish there are, and all that they do until they are hooked. */
  random: Random;
  /** What free fish have done in this frame. */
  events: EventList;
  weather: Weather;
  waves: Wave[];
  pennant: Pennant;
  fishes: Fish[];
  /** The fish of the places that are not in use, by their ids. One that is not here is stocked on arrival. */
  otherWaters: Waters;
}

export type Waters = Map<string, Fish[]>;

/** Fish that live further than this from the spot in use, in metres, lie dormant. */
const WAKING_RANGE = 62;
/** Where fish live as far out as a lead is thrown, those wake too that are within so many metres, and radians of straight out. */
const FAR_WAKING = { metres: FAR.furthest + 25, halfAngle: FAR.halfAngle + 0.35 };

export function createWorld(place: Place, spot: Spot, params: Params, seed: number, waters: Waters = new Map()): World {
  const random = createRandom(seed);
  const weather = createWeather(params);
  const world = {
    params,
    place,
    spot,
    stand: spot.stands[0],
    time: 0,
    steps: 0,
    unspent: 0,
    random,
    events: createEventList(),
    weather,
    waves: createWaves(params, weather, place.water.exposure, shallowsOf(place)),
    pennant: createPennant(),
    fishes: takeFish(waters, place, random),
    otherWaters: waters,
  };
  wakeFish(world);
  return world;
}

/** The hour and the weather go on as they were. Another place has fish of its own. */
export function moveWorld(world: World, place: Place, spot: Spot): void {
  if (place !== world.place) {
    world.otherWaters.set(world.place.id, world.fishes);
    world.fishes = takeFish(world.otherWaters, place, world.random);
  }
  // A lake's waves ease into a river's, but neither grows into a swell.
  if (shallowsOf(place) !== shallowsUnder(world.waves))
    world.waves = createWaves(world.params, world.weather, place.water.exposure, shallowsOf(place));
  world.place = place;
  world.spot = spot;
  world.stand = spot.stands[0];
  wakeFish(world);
}

export function wakeFish({ fishes, place, spot: { floor, yaw } }: World): void {
  const rangeAhead = hasFarStock(place) ? FAR_WAKING.metres : WAKING_RANGE;
  for (const fish of fishes) {
    const isAhead = Math.abs(wrapAngle(yawTo(floor, fish.home) - yaw)) < FAR_WAKING.halfAngle;
    fish.dormant = levelDistance(fish.home, floor) > (isAhead ? rangeAhead : WAKING_RANGE);
  }
}

function takeFish(waters: Waters, place: Place, random: Random): Fish[] {
  const fishes = waters.get(place.id) ?? stockPlace(place, random);
  waters.delete(place.id);
  return fishes;
}
