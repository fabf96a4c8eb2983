import { describe, expect, test } from 'vitest';
import { eventsOf } from '../../testing/games';
import { atScreen, justLanded, outlineOfHeld } from '../../testing/heldFish';
import { SPECIES, SPOTS } from '../content/places';
import { castRay, rayHit } from '../math/collision/tree';
import { toLocal } from '../math/pose';
import { distance, length, load, normalize, subtract, vec3 } from '../math/vec3';
import { play } from '../sim/scripts/script';
import { TIP } from '../sim/tackle/chain';
import { SCREEN_FIELD_OF_VIEW } from './screenView';

/** Where points lie in the picture, from −1 to 1 each way. */
function inPicture(game, points, aspect) {
  const half = Math.tan(SCREEN_FIELD_OF_VIEW / 2);
  return points
    .map((point) => toLocal(vec3(), game.player.input.head, point))
    .map(({ x, y, z }) => ({ x: x / (-z * half * aspect), y: y / (-z * half) }));
}

test.each([
  ['a wide screen', 16 / 9],
  ['an upright phone', 390 / 844],
])('on %s every trophy is whole and large', (_, aspect) => {
  for (const { id, lengths } of SPECIES) {
    const { game } = justLanded(id, lengths.trophy);
    play(game, atScreen(aspect).script, 2.2, { rate: 30 });
    const picture = inPicture(game, outlineOfHeld(game), aspect);
    const [xs, ys] = [picture.map(({ x }) => x), picture.map(({ y }) => y)];
    expect(Math.max(...xs.map(Math.abs)), id).toBeLessThan(1);
    expect(Math.min(...ys), id).toBeGreaterThan(-0.8);
    expect(Math.max(...ys), id).toBeLessThan(0.5);
    expect(Math.max(...xs) - Math.min(...xs), id).toBeGreaterThan(0.65);
  }
});

describe.each(SPOTS.map(({ id }) => id))('at the %s', (spot) => {
  test.each([16 / 9, 390 / 844])('nothing stands in front of the longest fish, at an aspect ratio of %d', (aspect) => {
    const { game } = justLanded('muskellunge', 1.3, { 'world.spot': spot, 'wind.speed': 12 });
    play(game, atScreen(aspect).script, 2.6);
    const {
      place,
      pennant,
      stand: { lantern },
    } = game.world;
    const eye = game.player.input.head.position;
    const rays = outlineOfHeld(game).map((point) => subtract(point, point, eye));
    const farthest = Math.max(...rays.map(length));
    const cloth = Array.from({ length: pennant.position.length / 3 }, (_, i) => load(vec3(), pennant.position, i));
    const nearer = [lantern, ...cloth].filter((point) => distance(point, eye) < farthest);
    expect(inPicture(game, nearer, aspect).filter(({ x, y }) => Math.abs(x) < 1.2 && Math.abs(y) < 1.2)).toEqual([]);
    expect(rays.filter((ray) => castRay(rayHit(), place.solids, eye, normalize(ray, ray), farthest))).toEqual([]);
  });

  test.each([
    ['action', 'northern-pike', 1, 3],
    ['net', 'bluegill', 0.2, 0.05],
  ])(
    'the %s button lowers a %s to the water or the sand in a second, and the rod comes back quietly',
    (button, id, metres, held) => {
      const { game, fish } = justLanded(id, metres, { 'world.spot': spot });
      const { player } = game;
      const { script, intent } = atScreen();
      play(game, script, 2);
      const pressedAt = player.time;
      const pressing = (input, angler, dt) => {
        intent[button] = angler.time < pressedAt + held;
        script(input, angler, dt);
      };
      expect(play(game, pressing, 1, { until: ({ phase }) => phase === 'ready' })).toBe(true);
      const isBeach = player.stand.landing === 'wave';
      expect(fish.position.y).toBeLessThan(isBeach ? player.stand.floor.y + 0.25 : 0.05);

      let tip = load(vec3(), player.tackle.chain.position, TIP);
      const worst = { step: 0, tension: 0 };
      const events = eventsOf(game, pressing, 4, ({ tackle }) => {
        const now = load(vec3(), tackle.chain.position, TIP);
        worst.step = Math.max(worst.step, distance(now, tip));
        worst.tension = Math.max(worst.tension, tackle.tension);
        tip = now;
        return false;
      });
      expect(events.filter((kind) => !isBeach || kind !== 'flap')).toEqual([]);
      expect(worst.step).toBeLessThan(0.13);
      expect(worst.tension).toBeLessThan(0.5);
      expect(distance(fish.position, player.stand.floor)).toBeGreaterThan(2);
      expect(play(game, script, 10, { until: () => !fish.outOfWater })).toBe(true);
    },
  );
});

test('a button that has been down since the netting keeps the fish', () => {
  const { game } = justLanded('bluegill', 0.2);
  const { script, intent } = atScreen();
  intent.net = true;
  play(game, script, 3);
  expect(game.player.phase).toBe('landed');
});
