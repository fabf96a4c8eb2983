import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vec3 } from '../../math/vec3';
import { MAX_REPULSORS, motesAtHome, Repulsors, stepMotes, type MoteLaw } from './law';

const LAW: MoteLaw = { attraction: 16, drag: 2, softening: 0.01, level: false };

function run(state: Float32Array, homes: Float32Array, repulsors: Repulsors, seconds: number, h = 1 / 72, law = LAW) {
  for (let step = 0; step < Math.round(seconds / h); step++) stepMotes(state, homes, law, repulsors, h);
}

test('a mote that is let go swings home as a damped oscillator does', () => {
  const homes = new Float32Array(3);
  const state = Float32Array.of(1, 0, 0, 0, 0, 0);
  // x = e^(−γt)·(cos ωt + γ/ω·sin ωt), with γ = C_d/2 and ω² = C_a − γ².
  const omega = Math.sqrt(15);
  for (let t = 0.25; t <= 2; t += 0.25) {
    run(state, homes, new Repulsors(LAW), 0.25, 1 / 2000);
    expect(state[0]).toBeCloseTo(Math.exp(-t) * (Math.cos(omega * t) + Math.sin(omega * t) / omega), 2);
  }
});

test('a repulsor clears a hole of the radius asked for, which closes when it goes', () => {
  const homes = Float32Array.of(0.001, 0, 0, 0, 0, -0.001);
  const state = motesAtHome(homes);
  const repulsors = new Repulsors(LAW);
  repulsors.add(vec3(), 0.3);
  run(state, homes, repulsors, 10);
  expect(state[0]).toBeCloseTo(0.3, 2);
  expect(state[8]).toBeCloseTo(-0.3, 2);

  repulsors.count = 0;
  run(state, homes, repulsors, 10);
  expect(state[0]).toBeCloseTo(0.001, 4);
});

test('floating motes are pushed aside, not up, by what swims under them', () => {
  const law = { ...LAW, level: true };
  const homes = Float32Array.of(0.1, 0, 0);
  const state = motesAtHome(homes);
  const repulsors = new Repulsors(law);
  repulsors.add(vec3(0, -0.1, 0), 0.3);
  run(state, homes, repulsors, 1, 1 / 72, law);
  expect(state[0]).toBeGreaterThan(0.2);
  expect(state[1]).toBe(0);
});

test('no frame time and no repulsor, even one right on a mote, flings it away', () => {
  const law = { ...LAW, softening: 0.07 };
  const near = fc.constantFrom(0, 1e-6, -0.01, 0.05, -0.3);
  const frame = fc.record({ dt: fc.double({ min: 0, max: 600, noNaN: true }), x: near, z: near });
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 200, size: 'max' }), (frames) => {
      const homes = new Float32Array(3);
      const state = motesAtHome(homes);
      const repulsors = new Repulsors(law);
      for (const { dt, x, z } of frames) {
        repulsors.count = 0;
        repulsors.add(vec3(x, 0, z), 0.3);
        stepMotes(state, homes, law, repulsors, dt);
        expect(Math.hypot(state[0], state[1], state[2])).toBeLessThan(1);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('one repulsor too many is refused', () => {
  const repulsors = new Repulsors(LAW);
  for (let i = 0; i < MAX_REPULSORS; i++) repulsors.add(vec3(), 1);
  expect(() => repulsors.add(vec3(), 1)).toThrow('only 8 repulsors');
});
