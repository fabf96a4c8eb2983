import { describe, expect, test } from 'vitest';
import { steady } from '../../../../testing/anglers/fighters';
import { emptyLake, hookById } from '../../../../testing/games';
import { byId } from '../../../content/ids';
import { COAST } from '../../../content/places/coast';
import { HARBOUR, HEADLAND } from '../../../content/places/coast/spots';
import { LAKE } from '../../../content/places/lake';
import { nearSpot } from '../../../content/places/spot';
import { closest, closestToSegment } from '../../../math/collision/closest';
import { forwardOf, pose, toWorld } from '../../../math/pose';
import { fromYawPitch } from '../../../math/quat';
import { createRandom, normal, uniform } from '../../../math/random';
import { DEGREE, TAU } from '../../../math/scalar';
import { add, addScaled, normalize, stride, vec3 } from '../../../math/vec3';
import { TICK } from '../../constants';
import { outOnWater } from '../../scripts/scenarios';
import { play, standStill } from '../../scripts/script';
import { HOOP_CENTRE, NET_HINGE, NET_RADIUS, NET_REACH } from '../../tackle/dimensions';
import { LANDING_RANGE, netHeadOf } from './nets';
import { isReadyForNet, reachWithNet, tryToLand } from './netting';

const SPOTS = LAKE.spots.map(({ id }) => id);
const isOver = ({ phase }) => phase !== 'fighting';

/** The hand that has the middle of the hoop at `hoop`, with the handle dipped by so many degrees. */
function handFor(hoop, yaw = 0, dip = 0) {
  const hand = pose();
  fromYawPitch(hand.rotation, yaw, -dip * DEGREE);
  addScaled(hand.position, hoop, forwardOf(vec3(), hand), -NET_REACH);
  return hand;
}

/** Returns the function that lays a fish still at `mouth`, and says whether a net in `hand` takes it. */
function netTrial({ species = 'yellow-perch', length = 0.25, spot = 'dock', energy = 0 } = {}) {
  const game = emptyLake({ 'world.spot': spot });
  const { player, world } = game;
  return (hand, mouth, yaw = Math.PI) => {
    const fish = hookById(game, species, length, outOnWater(player, 3));
    Object.assign(fish, { position: mouth, velocity: vec3(), yaw, pitch: 0 });
    Object.assign(player.input, { otherHand: hand, net: true });
    player.fight.struggle.energy = energy;
    player.time += 10;
    tryToLand(player, world, fish, TICK);
    return player.phase === 'landed';
  };
}

describe('a beaten fish at the surface', () => {
  const takes = netTrial();
  const mouth = vec3(0, -0.08, -2);

  test.each([
    ['under it', vec3(0, -0.14, -2), true],
    ['45 cm above the water', vec3(0, 0.45, -2), false],
    ['just above the water, with its bag dangling on the fish', vec3(0, 0.05, -2), false],
    ['beside it', vec3(0.55, -0.2, -2), false],
    ['sunk far under it, and not yet lifted', vec3(0, -0.5, -2), false],
  ])('with the hoop %s', (_, hoop, taken) => {
    expect(takes(handFor(hoop), mouth)).toBe(taken);
  });

  test('is taken from under the deck by a net that goes round its edge, but not by one that goes through it', () => {
    const [under, hoop] = [vec3(0, -0.08, -0.3), vec3(0, -0.2, -0.3)];
    expect(takes(handFor(hoop, 0, 60), under)).toBe(false);
    expect(takes(handFor(hoop, Math.PI, 15), under)).toBe(true);
  });

  test('is not taken from the far side of a post', () => {
    const hand = handFor(vec3(1.15, -0.15, -0.55), Math.PI);
    expect(takes(hand, vec3(1.45, -0.08, -0.55), -Math.PI / 2)).toBe(false);
    expect(takes(hand, vec3(0.85, -0.08, -0.55), Math.PI / 2)).toBe(true);
  });

  test('is not taken through the bank', () => {
    const shore = vec3(5, -0.05, 0);
    while (LAKE.ground(shore) < -0.15) shore.z += 0.05;
    expect(takes(handFor(vec3(5, -0.15, shore.z), 0, 45), shore)).toBe(true);
    expect(takes(handFor(vec3(5, -0.15, shore.z), 0, -5), shore)).toBe(false);
  });
});

test('a fish of over a kilogram is not taken until it is spent, and a smaller one is', () => {
  const [hand, mouth] = [handFor(vec3(0, -0.2, -2), 0, 40), vec3(0, -0.08, -2)];
  expect(netTrial({ species: 'northern-pike', length: 0.7, energy: 0.5 })(hand, mouth)).toBe(false);
  expect(netTrial({ species: 'northern-pike', length: 0.7, energy: 0.1 })(hand, mouth)).toBe(true);
  expect(netTrial({ energy: 1 })(hand, mouth)).toBe(true);
});

test('range is measured from the player, wherever on the floor they have stepped', () => {
  const game = emptyLake();
  const { player } = game;
  hookById(game, 'yellow-perch', 0.25, outOnWater(player, LANDING_RANGE.net + 0.3));
  const isReadyFrom = (ahead) => {
    stride(player.input.head.position, player.stand.floor, player.stand.yaw, ahead);
    return isReadyForNet(player);
  };
  expect([0, 0.6].map(isReadyFrom)).toEqual([false, true]);
});

test('a net that is kept round a fish from the moment that it is hooked does not take it at once', () => {
  const game = emptyLake();
  const fish = hookById(game, 'bluegill', 0.18, outOnWater(game.player, 2));
  const shadow = (input, angler, dt) => {
    standStill(input, angler, dt);
    Object.assign(input, { net: true, otherHand: handFor(add(vec3(), fish.position, vec3(0, -0.1, 0)), 0, 60) });
  };
  expect(play(game, shadow, 1.4, { until: isOver })).toBe(false);
  play(game, shadow, 2, { until: isOver });
  expect(game.player.lastCatch.netted).toBe(true);
});

describe.each(SPOTS)('at the %s', (id) => {
  const spot = byId(LAKE.spots, id);

  test.each([
    ['yellow-perch', 0.2],
    ['muskellunge', 1.35],
  ])('a hand that is 10 cm out nets a beaten %s, however it lies', (species, length) => {
    const takes = netTrial({ species, length, spot: id });
    const random = createRandom(1);
    for (let i = 0; i < 200; i++) {
      const mouth = nearSpot(spot, uniform(random, -0.8, 0.8), 0, uniform(random, 1.3, 2.5));
      mouth.y = uniform(random, -0.3, 0);
      const hand = pose();
      reachWithNet(hand, spot.stands[0], 'right', mouth);
      const error = normalize(vec3(), vec3(normal(random), normal(random), normal(random)));
      addScaled(hand.position, hand.position, error, 0.1);
      expect(takes(hand, mouth, uniform(random, 0, TAU)), `trial ${i}`).toBe(true);
    }
  });

  test.each([-80, 0, 80])('it nets a beaten musky that comes in from %d° to the left', (degrees) => {
    const game = emptyLake({ 'world.spot': id });
    hookById(game, 'muskellunge', 1.35, outOnWater(game.player, 3, degrees * DEGREE));
    Object.assign(game.player.fight.struggle, { move: 'spent', energy: 0, thrashIsDue: false, bolts: 9, duration: 20 });
    play(game, steady(), 20, { until: isOver });
    expect(game.player.lastCatch?.netted).toBe(true);
  });
});

test.each([
  ...LAKE.spots.map((spot) => [spot.id, spot, LAKE]),
  ...[HARBOUR, HEADLAND].map((spot) => [spot.id, spot, COAST]),
])(
  'at the %s the helping hand keeps hoop and handle out of the floor and its posts, wherever the fish is',
  (_, spot, place) => {
    const built = place.obstacles.filter(({ kind }) => kind !== 'rock' && kind !== 'timber');
    const random = createRandom(2);
    for (let i = 0; i < 600; i++) {
      const stand = spot.stands[i % spot.stands.length];
      const target = stride(vec3(), stand.floor, uniform(random, 0, TAU), uniform(random, 0, 4));
      target.y = uniform(random, -1.5, 1.5);
      const hand = pose();
      reachWithNet(hand, stand, i % 2 ? 'left' : 'right', target);
      const head = netHeadOf(pose(), hand, stand.landing);
      const rim = (k) => {
        const angle = (TAU * k) / 8;
        return toWorld(vec3(), head, vec3(NET_RADIUS * Math.cos(angle), 0, NET_RADIUS * Math.sin(angle) - NET_REACH));
      };
      const hinge = toWorld(vec3(), head, vec3(0, 0, -NET_HINGE));
      const rods = Array.from({ length: 8 }, (_, k) => [rim(k), rim(k + 1)]);
      rods.push([hand.position, hinge], [hinge, toWorld(vec3(), head, HOOP_CENTRE)]);
      const gaps = built.flatMap(({ shape }) => rods.map(([a, b]) => closestToSegment(closest(), shape, a, b).gap));
      expect(Math.min(...gaps), `trial ${i}`).toBeGreaterThan(0.01);
    }
  },
);

test.each([
  ['harbour', -70],
  ['harbour', 70],
  ['headland', -80],
  ['headland', 80],
])('at the %s the long net takes a beaten fish that comes in from %d° to the left', (id, degrees) => {
  const game = emptyLake({ 'world.spot': id });
  hookById(game, 'striped-bass', 0.8, outOnWater(game.player, 3.5, degrees * DEGREE));
  Object.assign(game.player.fight.struggle, { move: 'spent', energy: 0, thrashIsDue: false, bolts: 9, duration: 20 });
  play(game, steady(), 20, { until: isOver });
  expect(game.player.lastCatch?.netted).toBe(true);
});
