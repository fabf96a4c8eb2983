import { expect, test } from 'vitest';
import { eventsOf } from '../../../testing/games';
import { onOpenWater } from '../../../testing/trials/flyCastTrials';
import { wait } from '../../../testing/trials/playedBack';
import { byId } from '../../content/ids';
import { SPECIES } from '../../content/places';
import { DRY_FLY } from '../../content/rigs/flies';
import { addScaled, copy, levelDistance, vec3 } from '../../math/vec3';
import { defaultParams } from '../../params/table';
import { TICK } from '../constants';
import { createGame } from '../game';
import { followStroke, standardStroke } from '../scripts/flyStrokes';
import { createFish, isCaught } from './fish';
import { stepFreeFish } from './behaviour';

const atMeadow = (seed, hour = 11) =>
  createGame({ ...defaultParams(), 'world.spot': 'meadow', 'world.hour': hour, 'rig.kind': 'dry-fly' }, seed);

/** How many of some drifts over rising fish, and over others, are taken, with the fly drawn across at `slip` m/s. */
function takes(slip, rising) {
  const game = atMeadow(1);
  const { world, player } = game;
  const { bait } = player;
  let taken = 0;
  wait(game, 5);
  const targets = world.fishes.filter(
    ({ species, doubts, position }) =>
      species.tastes['dry-fly'] > 0.5 && doubts === 0 && levelDistance(position, player.stand.floor) < 20,
  );
  for (const fish of [...targets, ...targets].slice(0, 30)) {
    world.fishes = [Object.assign(fish, { leader: -1, wary: 0, mode: 'cruising', lookingUp: rising ? 30 : 0 })];
    addScaled(bait.hook, fish.position, fish.flow, -3).y = 0;
    Object.assign(bait, { offered: true, offering: DRY_FLY, allure: DRY_FLY.allure({ slip }) });
    for (let time = 0; time < 8 && !isCaught(fish); time += TICK) {
      world.place.current(bait.velocity, bait.hook, 0).x += slip;
      bait.speed = Math.hypot(bait.velocity.x, bait.velocity.z);
      addScaled(bait.hook, bait.hook, bait.velocity, TICK);
      world.steps += 3;
      stepFreeFish(world, [player]);
    }
    taken += Number(isCaught(fish));
  }
  return taken;
}

test('a fly that drifts freely over a rising fish is taken over three times as often as one that drags, or one over a fish that is not rising', () => {
  const free = takes(0, true);
  expect(free).toBeGreaterThan(15);
  expect(takes(0.2, true)).toBeLessThan(free / 3);
  expect(takes(0, false)).toBeLessThan(free / 2);
});

test('a hatch brings many more rises than there are without one', () => {
  const rises = (hatches) => {
    const game = atMeadow(1);
    game.world.place = { ...game.world.place, ...(hatches ? {} : { hatches: [] }) };
    const { events } = game.world;
    let seen = 0;
    for (let tick = 0; tick < 60 / TICK; tick++) {
      wait(game, TICK);
      seen += events.items.slice(0, events.count).filter(({ kind }) => kind === 'rise').length;
    }
    return seen;
  };
  expect(rises(true)).toBeGreaterThan(2 * rises(false));
});

test('a line that is driven into the water puts a fish off, and one that falls on it does not', () => {
  const isScared = (stroke) => {
    const game = onOpenWater(stroke);
    const fish = createFish(byId(SPECIES, 'bluegill'), 0.2);
    let time = 0;
    const caster = (input, { stand }, dt) => followStroke(input.grip, stroke, stand, (time += dt));
    eventsOf(game, caster, stroke.delivery.at);
    copy(fish.position, copy(fish.home, vec3(0, -0.5, -7)));
    game.world.fishes.push(fish);
    const events = eventsOf(game, caster, 3);
    return [events.includes('slap'), fish.wary > 0];
  };
  expect(isScared(standardStroke())).toEqual([false, false]);
  expect(isScared(standardStroke({ arc: 120, seconds: 0.45 }))).toEqual([true, true]);
});
