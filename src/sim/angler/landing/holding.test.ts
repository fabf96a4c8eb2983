import { describe, expect, test } from 'vitest';
import { eventsOf } from '../../../../testing/games';
import { atScreen, justLanded } from '../../../../testing/heldFish';
import { pose, toLocal } from '../../../math/pose';
import { angleBetween, fromAxisAngle, fromYawPitch, multiply, quat, rotate } from '../../../math/quat';
import { DEGREE } from '../../../math/scalar';
import { copy, distance, vec3, X_AXIS, UP, Z_AXIS } from '../../../math/vec3';
import { play, standStill } from '../../scripts/script';
import { createAnglerPose } from '../pose';
import { attitudeOf, spineFrame } from './spine';

const AT_EASE = fromYawPitch(quat(), 0, 25 * DEGREE);
const AT_SIDE = vec3(0.6, 1.3, 0.3);

/** Tracked hands on the dock, whose floor is 0.5 m above the water and ends 0.7 m ahead. */
const handsAt =
  (left, right = AT_SIDE, rotation = AT_EASE) =>
  (input) => {
    copy(input.otherHand.position, left);
    copy(input.grip.position, right);
    Object.assign(input.otherHand.rotation, rotation);
  };
const inBoth = (y, z, rise = 0) => handsAt(vec3(-0.2, y + rise, z), vec3(0.2, y - rise, z));
const spineAt = ({ player }, s) => spineFrame(pose(), player.fishOn, player.landing.lie, s).position;

test.each([
  ['bluegill', 0.2, 0],
  ['northern-pike', 1, 1],
])('with both hands offered, a %s of %d m has a share of %d in the rod hand', (species, length, share) => {
  const { game } = justLanded(species, length);
  play(game, handsAt(vec3(-0.1, 1.8, -0.5), vec3(0.15, 1.8, -0.5)), 2);
  expect(game.player.landing.twoHanded).toBeCloseTo(share);
});

test.each([
  ['summer-flounder', 'right'],
  ['summer-flounder', 'left'],
  ['little-skate', 'left'],
])('a %s is held with its eyes toward a %s-hander, and droops toward the ground', (species, hand) => {
  const { game, fish } = justLanded(species, 0.5, { 'player.hand': hand });
  play(game, atScreen().script, 2.6);
  const { input, landing } = game.player;
  const frame = spineFrame(pose(), fish, landing.lie, 0.5);
  expect(toLocal(vec3(), frame, input.head.position).x).toBeLessThan(-0.3);
  expect(landing.lie.sag * rotate(vec3(), frame.rotation, UP).y).toBeGreaterThan(0.1);
});

test('a pike droops at the head, the belly and the tail, and droops more from one hand', () => {
  const { game } = justLanded('northern-pike', 1);
  play(game, inBoth(1.8, -0.5), 2.6);
  const [mouth, front, belly, back, tail] = [0, 0.3, 0.5, 0.7, 1].map((s) => spineAt(game, s).y);
  expect(front).toBeCloseTo(back, 3);
  expect(front - mouth).toBeGreaterThan(0.02);
  expect(front - belly).toBeGreaterThan(0.01);
  expect(front - tail).toBeGreaterThan(0.04);

  play(game, handsAt(vec3(-0.2, 1.8, -0.5), vec3(1.2, 1.3, 0.3)), 2.4);
  expect(spineAt(game, 0.42).y - spineAt(game, 1).y).toBeGreaterThan(0.15);
});

test('it kicks less and less often, flinging its tail but never leaving the hands', () => {
  const { game } = justLanded('northern-pike', 1);
  const hold = inBoth(1.8, -0.5);
  play(game, hold, 2.6);
  const rest = [0.3, 0.7, 1].map((s) => spineAt(game, s));
  const strayed = [0, 0, 0];
  const watch = () => {
    [0.3, 0.7, 1].forEach((s, i) => (strayed[i] = Math.max(strayed[i], distance(spineAt(game, s), rest[i]))));
    return false;
  };
  const kicks = [0, 1].map(() => eventsOf(game, hold, 10, watch).filter((kind) => kind === 'kick').length);
  expect(kicks).toEqual([3, 1]);
  expect(Math.max(strayed[0], strayed[1])).toBeLessThan(0.02);
  expect(strayed[2]).toBeGreaterThan(0.1);
});

test.each([X_AXIS, UP, Z_AXIS])('it turns as the hand does, about %o', (axis) => {
  const { game, fish } = justLanded('yellow-perch', 0.25);
  const at = vec3(0, 1.8, -0.4);
  play(game, handsAt(at), 2.2);
  expect([fish.yaw, fish.pitch, fish.roll]).toEqual([Math.PI / 2, 0, 0].map((angle) => expect.closeTo(angle, 1)));
  const turn = fromAxisAngle(quat(), axis, 110 * DEGREE);
  const expected = multiply(quat(), turn, attitudeOf(quat(), fish));
  play(game, handsAt(at, AT_SIDE, multiply(quat(), turn, AT_EASE)), 0.6);
  expect(angleBetween(attitudeOf(quat(), fish), expected)).toBeLessThan(7 * DEGREE);
});

test('in two hands it lies along the line between them', () => {
  const { game, fish } = justLanded('northern-pike', 1);
  play(game, inBoth(1.8, -0.5, 0.15), 2.6);
  expect(fish.pitch).toBeCloseTo(Math.atan2(0.15, 0.2), 1);
});

describe('hands that are lowered', () => {
  test.each([
    ['out over the water hold it there until it swims off', -1, 'ready'],
    ['over the deck do not put it through', -0.3, 'landed'],
  ])('%s', (_, ahead, phase) => {
    const { game, fish } = justLanded('northern-pike', 1);
    play(game, inBoth(1.8, -0.5), 1.5);
    play(game, inBoth(1.05, ahead), 2.5);
    expect(game.player.phase).toBe('landed');
    expect(spineAt(game, 0.5).y < 0).toBe(phase === 'ready');
    play(game, inBoth(1.05, ahead), 4);
    expect(game.player.phase).toBe(phase);
    expect(fish.position.z < -2).toBe(phase === 'ready');
  });

  test('keep a fish that came from the net until it has been raised', () => {
    const { game } = justLanded('northern-pike', 1);
    play(game, inBoth(1.05, -1), 6);
    expect(game.player.phase).toBe('landed');
  });
});

test('the rod goes behind the shoulder, stays still however the hand is waved, and comes back', () => {
  const { game } = justLanded('bluegill', 0.2);
  const { player } = game;
  play(game, standStill, 1);
  const aside = createAnglerPose(player);
  expect(aside.rodAside).toBe(1);
  expect(aside.grip.position.z).toBeGreaterThan(player.input.head.position.z);

  const wave = (input, { time }) => fromYawPitch(input.grip.rotation, 0, 0.5 + Math.sin(4 * Math.PI * time));
  expect(eventsOf(game, wave, 1).filter((kind) => kind !== 'kick')).toEqual([]);
  expect(distance(player.tackle.lure, aside.lure)).toBeLessThan(0.03);

  play(game, (input) => (input.finger = 1), 0.1);
  expect(player.phase).toBe('ready');
  expect(eventsOf(game, standStill, 1)).not.toContain('cast');
  expect(createAnglerPose(player).grip).toEqual(player.input.grip);
});
