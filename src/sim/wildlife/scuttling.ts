/** Crabs. */
import { uniform } from '../../math/random';
import { TAU } from '../../math/scalar';
import { copy, levelDistance, vec3, type Vec3 } from '../../math/vec3';
import { begin, type Animal, type Surroundings, type Ways } from './animal';
import { advance, anywhereWithin } from './moving';

/** Metres: the lowest ground that it keeps to, how far it goes at a time, and the room that it gives an angler. */
const LOWEST = 0.2;
const DASH = 1.4;
const ANGLERS = 1.2;
const SEARCHES = 20;
/** The share of its rests in which it lifts its claws. */
const WAVING = 0.4;

const choice = vec3();

export const SCUTTLING: Ways = {
  settle(animal, around) {
    if (!chooseSand(animal, around, animal.flock.home, animal.flock.range)) return false;
    copy(animal.position, animal.goal);
    begin(animal, 'resting', uniform(around.random, 0, 4));
    return true;
  },

  step(animal, around) {
    const { random } = around;
    const isMoving = animal.doing === 'roaming' || animal.doing === 'hurrying';
    if (isMoving && animal.left > 0.02) sidle(animal, around);
    else if (isMoving) begin(animal, uniform(random) < WAVING ? 'feeding' : 'resting', uniform(random, 1.5, 6));
    else if (animal.timer <= 0)
      begin(animal, chooseSand(animal, around, animal.position, DASH) ? 'roaming' : 'resting', 1);
    animal.wants.feeding = animal.doing === 'feeding';
    animal.wants.effort = animal.wants.flying = isMoving;
  },

  startle(animal, _, around) {
    if (chooseSand(animal, around, animal.position, DASH)) animal.doing = 'hurrying';
  },
};

/** It turns whichever side is the nearer toward its goal, and goes sideways. */
function sidle(animal: Animal, around: Surroundings): void {
  const { creature, bearing } = animal;
  animal.yaw += around.shares.easy * (bearing - (bearing < 0 ? -TAU : TAU) / 4);
  animal.speed = animal.doing === 'hurrying' ? creature.topSpeed : creature.speed;
  advance(animal, around);
  animal.position.y = around.place.ground(animal.position);
}

/** Tries for a goal in its home that is within so many metres of a point, and says whether it found one. */
function chooseSand(
  { flock: { home, range }, goal }: Animal,
  around: Surroundings,
  near: Vec3,
  reach: number,
): boolean {
  for (let search = 0; search < SEARCHES; search++) {
    choice.y = around.place.ground(anywhereWithin(choice, around, near, reach));
    if (choice.y < LOWEST || levelDistance(choice, home) > range || isUnderfoot(around)) continue;
    copy(goal, choice);
    return true;
  }
  return false;
}

function isUnderfoot({ anglers }: Surroundings): boolean {
  for (let i = 0; i < anglers.length; i++) if (levelDistance(choice, anglers[i].head.position) < ANGLERS) return true;
  return false;
}
