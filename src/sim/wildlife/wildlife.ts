import { NO_FAUNA, type Fauna, type Flock, type Habit } from '../../content/wildlife/creature';
import { createRandom, happens, uniform } from '../../math/random';
import { TAU } from '../../math/scalar';
import { levelDistance, type Vec3 } from '../../math/vec3';
import type { Spot } from '../../content/places/spot';
import type { AnglerPose } from '../angler/pose';
import type { EventList } from '../events';
import type { Weather } from '../world/weather';
import type { World } from '../world/world';
import { createAnimal, fairness, shareOfHours, type Animal, type Deed, type Surroundings, type Ways } from './animal';
import { DARTING } from './darting';
import { DIVING } from './diving';
import { GRAZING } from './grazing';
import { HAWKING } from './hawking';
import { takeBearing } from './moving';
import { PADDLING } from './paddling';
import { SCUTTLING } from './scuttling';
import { STALKING } from './stalking';

const WAYS: Record<Habit, Ways> = {
  paddling: PADDLING,
  stalking: STALKING,
  hawking: HAWKING,
  darting: DARTING,
  diving: DIVING,
  grazing: GRAZING,
  scuttling: SCUTTLING,
};

/** At one spot. */
export const MOST_ANIMALS = 24;
const MOST_DEEDS = 16;
/** Seconds: the longest step, how long they have been about when the player comes, and how long they take to come or go. */
const LONGEST_STEP = 0.1;
const HEAD_START = 5;
const FADE_SECONDS = 2;
/** It looks about so many times a second, by up to so many radians. */
const GLANCING = { rate: 0.4, reach: 0.9 };

/**
 * The animals at the spot in use. They notice the fishing, but nothing in a `Game` knows of them: so they change no bite
 * and no recording, and are stepped by the frame and not by the tick.
 */
export class Wildlife {
  fauna: Fauna = NO_FAUNA;
  /** A new list at each spot. */
  animals: readonly Animal[] = [];
  /** What they have done in this frame: the first `deedCount` of each list. */
  readonly deeds: Deed[] = [];
  readonly doers: Animal[] = [];
  deedCount = 0;
  /** The number of the animal whose turn it is to muse. */
  private turn = 0;
  private spot: Spot | null = null;
  private around: Surroundings | null = null;

  /** They appear at the next update. */
  keep(fauna: Fauna): void {
    this.fauna = fauna;
    this.animals = [];
    this.deeds.length = this.doers.length = this.deedCount = 0;
    this.spot = this.around = null;
  }

  update(world: World, anglers: readonly AnglerPose[], dt: number): void {
    const around = this.around && this.spot === world.spot ? this.around : this.arrive(world, anglers);
    this.deedCount = 0;
    if (dt === 0) return;
    around.anglers = anglers;
    setStep(around, dt < LONGEST_STEP ? dt : LONGEST_STEP);
    this.notice(world.events, around);
    for (let i = 0; i < anglers.length; i++) this.notice(anglers[i].events, around);
    this.step(world, around);
  }

  private arrive(world: World, anglers: readonly AnglerPose[]): Surroundings {
    const { place, spot } = world;
    const shares = { quick: 0, easy: 0, slow: 0 };
    const around = { place, anglers, random: createRandom(world.steps), dt: 0, shares, tell: this.tell };
    setStep(around, LONGEST_STEP);
    this.spot = spot;
    this.around = around;
    this.animals = this.fauna.flocks.flatMap((flock) => (flock.spot === spot.id ? settle(flock, around) : []));
    if (this.animals.length > MOST_ANIMALS)
      throw new Error(`A spot may have ${MOST_ANIMALS} animals, and "${spot.id}" has ${this.animals.length}.`);
    for (let time = 0; time < HEAD_START; time += LONGEST_STEP) this.step(world, around);
    return around;
  }

  private readonly tell = (animal: Animal, deed: Deed): void => {
    if (this.deedCount === MOST_DEEDS || animal.presence < 1) return;
    this.deeds[this.deedCount] = deed;
    this.doers[this.deedCount++] = animal;
  };

  private notice({ items, count }: EventList, around: Surroundings): void {
    for (let i = 0; i < count; i++) {
      const { kind, position } = items[i];
      if (kind === 'splash' || kind === 'jump' || kind === 'shake' || kind === 'breach') this.startle(position, around);
      if (kind === 'fry' || kind === 'boil')
        for (const animal of this.animals) WAYS[animal.creature.habit].seeFry?.(animal, position, around);
    }
  }

  /** What startles one of a flock startles all of it. */
  private startle(at: Vec3, around: Surroundings): void {
    const near = this.animals.filter(({ position, creature }) => levelDistance(position, at) < (creature.shyness ?? 0));
    for (const animal of this.animals)
      if (near.some(({ flock }) => flock === animal.flock)) WAYS[animal.creature.habit].startle?.(animal, at, around);
  }

  private step({ weather }: World, around: Surroundings): void {
    const { animals } = this;
    this.turn = (this.turn + 1) % Math.max(1, animals.length);
    for (let i = 0; i < animals.length; i++) {
      const animal = animals[i];
      if (i === this.turn) muse(animal, weather, around, animals.length);
      fidget(animal, around);
      if (animal.presence === 0) continue;
      takeBearing(animal);
      WAYS[animal.creature.habit].step(animal, around);
    }
  }
}

function setStep(around: Surroundings, dt: number): void {
  around.dt = dt;
  around.shares.quick = 1 - Math.exp(-dt / 0.1);
  around.shares.easy = 1 - Math.exp(-dt / 0.25);
  around.shares.slow = 1 - Math.exp(-dt / 0.5);
}

/** One that finds no fit place is left out. */
function settle(flock: Flock, around: Surroundings): Animal[] {
  const animals: Animal[] = [];
  for (const creature of flock.members) {
    const animal = createAnimal(creature, flock, animals.at(-1) ?? null);
    animal.beat = uniform(around.random, 0, TAU);
    if (WAYS[creature.habit].settle(animal, around)) animals.push(animal);
  }
  return animals;
}

/** What needs no haste, and is seen to once in so many steps. */
function muse(animal: Animal, weather: Weather, around: Surroundings, steps: number): void {
  const { random } = around;
  const { hardy, hours, chatter } = animal.creature;
  const seconds = steps * around.dt;
  animal.isAbout = (hardy || fairness(weather) > 0.5) && shareOfHours(hours, weather) > 0.5;
  if (happens(random, GLANCING.rate, seconds)) animal.nextGlance = uniform(random, -GLANCING.reach, GLANCING.reach);
  if (chatter && animal.doing !== 'submerged' && happens(random, 1 / chatter.gap, seconds))
    around.tell(animal, 'chatter');
}

/** What every animal does in every step, whatever its habit. */
function fidget(animal: Animal, { dt, shares }: Surroundings): void {
  const { wants } = animal;
  animal.timer -= dt;
  animal.heedless -= dt;
  animal.presence = Math.min(1, Math.max(0, animal.presence + (animal.isAbout ? dt : -dt) / FADE_SECONDS));
  animal.beat += TAU * (animal.creature.wingbeats ?? 0) * dt;
  animal.beat -= TAU * Math.floor(animal.beat / TAU);
  // It lunges, and draws back at leisure.
  animal.feeding += wants.feeding ? shares.quick * (1 - animal.feeding) : -shares.easy * animal.feeding;
  animal.flying += shares.easy * ((wants.flying ? 1 : 0) - animal.flying);
  animal.effort += shares.quick * ((wants.effort ? 1 : 0) - animal.effort);
  const wanted = animal.nextGlance * (1 - animal.feeding) * (1 - animal.flying);
  animal.glance += shares.quick * (wanted - animal.glance);
}
