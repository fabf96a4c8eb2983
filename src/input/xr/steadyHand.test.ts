import { expect, test } from 'vitest';
import { copyPose, pose, toWorld } from '../../math/pose';
import { angleBetween, fromYawPitch, quat } from '../../math/quat';
import { createRandom, normal } from '../../math/random';
import { DEGREE, lerp, smoothstep } from '../../math/scalar';
import { distance, vec3 } from '../../math/vec3';
import { SteadyHand } from './steadyHand';

const DT = 1 / 72;

const held = (x, pitch, yaw = 0) => ({
  position: vec3(x, 1.2, 0),
  rotation: fromYawPitch(quat(), yaw * DEGREE, pitch * DEGREE),
});
const swing = (time) => held(0, lerp(150, 45, smoothstep(0.5, 0.8, time)));
const tipOf = (grip) => toWorld(vec3(), grip, vec3(0, 0, -2));

/** What becomes of `reading(time)`, frame by frame. */
function follow(seconds, reading, casting = false) {
  const hand = new SteadyHand();
  return Array.from({ length: seconds / DT }, (_, frame) => {
    const time = frame * DT;
    const given = { tracking: 'good', bare: false, ...reading(time) };
    hand.follow(given, casting, DT);
    return {
      time,
      given: given.grip,
      shown: copyPose(pose(), hand.pose),
      carried: hand.carried,
    };
  }).slice(1);
}

const largestStep = (frames) =>
  Math.max(...frames.slice(1).map(({ shown }, i) => distance(shown.position, frames[i].shown.position)));

test('a tracked controller is passed on untouched, even in a swing', () => {
  for (const { given, shown, carried } of follow(1, (time) => ({ grip: swing(time) }))) {
    expect(shown).toEqual(given);
    expect(carried).toBe(false);
  }
});

test('a bare hand’s jitter at the rod tip is cut to under a half', () => {
  const random = createRandom(1);
  const frames = follow(5, () => ({ bare: true, grip: held(0, 30 + 0.2 * normal(random), 0.2 * normal(random)) }));
  const wander = (key) => Math.hypot(...frames.map((frame) => distance(tipOf(frame[key]), tipOf(held(0, 30)))));
  expect(wander('shown')).toBeLessThan(0.5 * wander('given'));
});

test('a bare hand’s cast trails by under 2°', () => {
  for (const { given, shown } of follow(1, (time) => ({ bare: true, grip: swing(time) }))) {
    expect(angleBetween(given.rotation, shown.rotation)).toBeLessThan(2 * DEGREE);
  }
});

test('when a guessed position snaps back the rotation stays exact, and the position is blended', () => {
  const frames = follow(2, (time) => {
    const guessed = time > 0.3 && time < 0.65;
    return { tracking: guessed ? 'guessed' : 'good', grip: { ...swing(time), position: vec3(time < 0.65 ? 0 : 0.5) } };
  });
  expect(frames.some(({ carried }) => carried)).toBe(false);
  expect(frames.map(({ shown }) => shown.rotation)).toEqual(frames.map(({ given }) => given.rotation));
  expect(largestStep(frames) / DT).toBeLessThan(1);
  expect(frames.at(-1).shown.position.x).toBe(0.5);
});

test('a pose that jumps is eased to, with the tackle carried all the way', () => {
  const frames = follow(2, (time) => ({ grip: held(time < 0.5 ? 0 : 1, 30) }));
  expect(largestStep(frames)).toBeLessThan(0.06);
  for (const { shown, carried } of frames) if (shown.position.x % 1 !== 0) expect(carried).toBe(true);
  expect(frames.at(-1)).toMatchObject({ carried: false, shown: held(1, 30) });
});

test('a cast swings on through a short gap, and any other gap is carried', () => {
  const reading = (time) => ({ tracking: time > 0.66 && time < 0.76 ? 'lost' : 'good', grip: swing(time) });
  for (const { given, shown, carried } of follow(2, reading, true)) {
    expect(carried).toBe(false);
    // The hand turns by 40° unseen.
    expect(angleBetween(given.rotation, shown.rotation)).toBeLessThan(8 * DEGREE);
  }
  expect(follow(2, reading, false).some(({ carried }) => carried)).toBe(true);
});
