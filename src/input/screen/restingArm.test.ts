// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { AtScreen } from '../../../testing/atScreen';
import { toLocal } from '../../math/pose';
import { copy, levelDistance, load, vec3 } from '../../math/vec3';
import { TIP } from '../../sim/tackle/chain';
import { createFish } from '../../sim/world/fish';

function cast(rig, cursorY, more = {}) {
  const screen = new AtScreen({ params: { 'world.spot': 'beach', 'rig.kind': rig }, ...more });
  screen.move(0.5, cursorY);
  screen.run(1.5);
  const ring = { ...screen.device.aim };
  screen.hold(screen.left, 1);
  expect(screen.run(10, ({ phase }) => phase === 'fishing')).toBe(true);
  return { screen, miss: levelDistance(screen.player.tackle.lure, ring), metres: screen.player.cast.distance };
}

test.each([
  ['ledger', 70],
  ['spoon', 45],
])('a %s goes over %d m, or to within 3 m of a nearer ring', (rig, metres) => {
  const casts = [0.3, 0.425, 0.55].map((cursorY) => cast(rig, cursorY));
  expect(casts[0].metres).toBeGreaterThan(metres);
  expect(Math.max(...casts.map(({ miss }) => miss))).toBeLessThan(3);
});

test.each([
  [1280, 720],
  [360, 640],
])('at %i by %i a ledger that is left alone is stood with its tip in view, and a click strikes', (width, height) => {
  const { screen } = cast('ledger', 0.42, { width, height });
  const { player, device } = screen;
  screen.run(9);
  expect(player.rest.share).toBe(1);
  const { x, y, z } = toLocal(vec3(), player.input.head, load(vec3(), player.tackle.chain.position, TIP));
  expect(Math.abs(y / z)).toBeLessThan(0.8 * device.lens.halfHeight);
  expect(Math.abs(x / z)).toBeLessThan(0.8 * device.lens.halfHeight * device.lens.aspect);

  const fish = createFish(screen.game.world.place.species[0], 0.4);
  copy(fish.position, player.tackle.hook);
  player.bait.biter = Object.assign(fish, { mode: 'caught' });
  screen.run(1.5);
  expect(player.phase).toBe('fishing');
  screen.hold(screen.left, 0.1);
  expect(screen.run(2, ({ phase }) => phase === 'fighting')).toBe(true);
  expect(player.rest.isIn).toBe(false);
});
