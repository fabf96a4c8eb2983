/** Terns and gulls. One comes down to the water only where fry have fled, so it always marks a hunting fish. */
import { uniform } from '../../math/random';
import { TAU } from '../../math/scalar';
import { copy, levelDistance, mix, stride, vec3, yawTo } from '../../math/vec3';
import { GRAVITY } from '../constants';
import { begin, type Animal, type Surroundings, type Ways } from './animal';
import { chooseGoal, fly, isOpen, putNear, type Clearance, type Flight } from './moving';

const ROAMING: Clearance = { depth: 1, solids: 3, anglers: 8 };
const PLUNGING: Clearance = { depth: 0.4, solids: 0.3, anglers: 4 };
/** Of a point so many metres over the fry: it keeps away from posts and walls, which it could not climb over in time. */
const CLIMBING = { height: 4.8, depth: 0.4, solids: 3.5, anglers: 0 };
/** Metres up: while it searches, and while it works over fry. */
const HEIGHTS = { searching: [9, 14], working: 3.6 } as const;
/** In rad/s. */
const AGILITY = { searching: 0.8, working: 2.6 };
/** It sees fry from this many metres. */
const SIGHT = 70;
/** Seconds that it hovers, stays under, and circles the place afterward. */
const SECONDS = { hovering: [1.4, 3.4], under: 0.35, circling: 9 } as const;
/** Metres from the fry: of its circle, and within which it stops to hover. */
const CIRCLE = 3;
const OVERHEAD = 2.2;

const flight: Flight = { speed: 0, agility: 0 };
const overhead = vec3();

export const DIVING: Ways = {
  settle(animal, around) {
    animal.wants.flying = true;
    if (!putNear(animal, around, animal.flock.home, animal.flock.range, ROAMING)) return false;
    animal.position.y = HEIGHTS.searching[0];
    return true;
  },

  step(animal, around) {
    const { doing } = animal;
    if (doing === 'roaming') search(animal, around);
    else if (doing === 'hurrying') approach(animal, around);
    else if (doing === 'hovering') hover(animal, around);
    else if (doing === 'plunging') plunge(animal, around);
    else if (doing === 'feeding') circle(animal, around);
    else if (animal.timer <= 0) surface(animal);
    const glides = doing === 'plunging' || (doing === 'roaming' && animal.timer % 4 < 1.5);
    animal.wants.effort = !glides;
  },

  seeFry(animal, at, around) {
    if (animal.doing !== 'roaming' || animal.heedless > 0 || levelDistance(animal.position, at) > SIGHT) return;
    copy(overhead, at).y = CLIMBING.height;
    if (!isOpen(around, at, PLUNGING) || !isOpen(around, overhead, CLIMBING)) return;
    copy(animal.mark, at).y = 0;
    copy(animal.goal, at).y = HEIGHTS.working;
    begin(animal, 'hurrying', SIGHT / animal.creature.speed);
  },
};

function search(animal: Animal, around: Surroundings): void {
  if (animal.timer <= 0 || animal.left < 6) {
    const height = uniform(around.random, HEIGHTS.searching[0], HEIGHTS.searching[1]);
    if (!chooseGoal(animal, around, height, ROAMING)) copy(animal.goal, animal.flock.home).y = height;
    begin(animal, 'roaming', 12);
  }
  flight.speed = animal.creature.speed;
  flight.agility = AGILITY.searching;
  fly(animal, around, flight);
}

/** It slows as it nears the place, or it could not turn tightly enough to reach it. */
function approach(animal: Animal, around: Surroundings): void {
  flight.speed = Math.min(animal.creature.topSpeed, 1 + animal.left);
  flight.agility = AGILITY.working;
  fly(animal, around, flight);
  if (animal.timer <= 0) animal.doing = 'roaming';
  if (animal.left > OVERHEAD) return;
  if (!animal.follows) around.tell(animal, 'cry');
  begin(animal, 'hovering', uniform(around.random, SECONDS.hovering[0], SECONDS.hovering[1]));
  // Each takes a place of its own, beside the fry.
  stride(animal.goal, animal.goal, yawTo(animal.mark, animal.position), uniform(around.random, 0.2, 1));
}

function hover(animal: Animal, { shares }: Surroundings): void {
  mix(animal.position, animal.position, animal.goal, shares.slow);
  animal.pitch += shares.easy * (0.7 - animal.pitch);
  animal.roll -= shares.easy * animal.roll;
  animal.speed = 0;
  if (animal.timer <= 0) animal.doing = 'plunging';
}

function plunge(animal: Animal, around: Surroundings): void {
  const { dt } = around;
  animal.speed += GRAVITY * dt;
  animal.position.y -= animal.speed * dt;
  animal.pitch += around.shares.quick * (-1.45 - animal.pitch);
  if (animal.position.y > 0) return;
  around.tell(animal, 'splash');
  animal.position.y = -1;
  begin(animal, 'submerged', SECONDS.under);
}

function surface(animal: Animal): void {
  animal.position.y = animal.speed = 0;
  animal.pitch = 0.8;
  begin(animal, 'feeding', SECONDS.circling);
}

function circle(animal: Animal, around: Surroundings): void {
  const { position, mark } = animal;
  stride(animal.goal, mark, yawTo(mark, position) + TAU / 6, CIRCLE).y = HEIGHTS.working;
  flight.speed = 0.7 * animal.creature.speed;
  flight.agility = AGILITY.working;
  fly(animal, around, flight);
  // It climbs clear of rocks before it gathers speed.
  if (position.y < HEIGHTS.working / 2) animal.speed = Math.min(animal.speed, 1);
  if (animal.timer > 0) return;
  animal.heedless = animal.creature.sated ?? 0;
  animal.doing = 'roaming';
}
