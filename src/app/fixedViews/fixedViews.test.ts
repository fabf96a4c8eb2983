// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { PLACES } from '../../content/places';
import { levelDistance } from '../../math/vec3';
import { defaultParams } from '../../params/table';
import { createGame } from '../../sim/game';
import { FIXED_VIEWS } from './index';

const VIEWS = [...FIXED_VIEWS].filter(([name]) => name !== 'workshop');

/** Each view is tried in each place, and the spots of a place take turns. */
test.each(
  PLACES.flatMap(({ spots }) => VIEWS.map(([name, view], i) => [name, spots[i % spots.length].id, view] as const)),
)('the view %s at the %s is taken from there, and what it shows is not in the ground', (name, id, view) => {
  const game = createGame({ ...defaultParams(), ...view.params, 'world.spot': id }, 1);
  view.arrange(game);
  const { place, stand, events } = game.world;
  const { input, fishOn, tackle } = game.player;
  const isChart = name === 'species' || name === 'giants';
  expect(levelDistance(input.head.position, stand.floor)).toBeLessThan(isChart ? 31 : 12);
  for (const point of [input.head.position, tackle.lure, ...(fishOn ? [fishOn.position] : [])])
    expect(point.y).toBeGreaterThan(place.ground(point));
  const signs = events.items.slice(0, events.count).map(({ position }) => position);
  const isOverSand = stand.landing === 'wave' && game.player.phase === 'landed';
  for (const point of [...signs, ...(fishOn && !isOverSand ? [fishOn.position] : [])])
    expect(place.ground(point)).toBeLessThan(0);
});

test.each([
  ['harbour', 'ledger'],
  ['gorge', 'float'],
  ['meadow', 'dry-fly'],
])('the view netting at the %s, with a %s, has its fish in the net and out of the water', (spot, rig) => {
  const game = createGame({ ...defaultParams(), 'world.spot': spot, 'rig.kind': rig }, 1);
  FIXED_VIEWS.get('netting')!.arrange(game);
  expect(game.player).toMatchObject({ phase: 'landed', holding: 'net' });
  expect(game.player.fishOn!.position.y).toBeGreaterThan(0.3);
});
