import type { Vec3 } from '../../math/vec3';

/**
 * Motes are independent particles of unit mass. Each is drawn to its home and pushed by every repulsor r:
 *
 *     a = C_a·(home − x) + Σ C_r·(x − r) / (|x − r|² + ε²)^(3/2) − C_d·v
 *
 * shaders/moteStep.glsl is this law on the GPU, where the game steps it.
 */
export interface MoteLaw {
  /** C_a, in 1/s². */
  attraction: number;
  /** C_d, in 1/s. */
  drag: number;
  /** ε: within about this distance a repulsor's push stops growing. */
  softening: number;
  /** Pushes have no upward part, so motes whose homes lie on a level stay on it. */
  level: boolean;
}

/** A mote's state is its position and then its velocity. */
export const FLOATS_PER_MOTE = 6;
export const MAX_REPULSORS = 8;
/** Seconds. In a longer frame motes run slow, rather than jump past a repulsor. */
export const LONGEST_MOTE_STEP = 1 / 20;

/** What pushes motes in this frame. */
export class Repulsors {
  /** x, y, z and C_r of each. */
  readonly values = new Float32Array(4 * MAX_REPULSORS);
  count = 0;

  constructor(private readonly law: MoteLaw) {}

  /** It clears a hole of about that radius, where its push C_r/R² balances the pull C_a·R. */
  add(place: Vec3, radius: number): void {
    if (this.count === MAX_REPULSORS) throw new Error(`Motes can have only ${MAX_REPULSORS} repulsors.`);
    const at = 4 * this.count++;
    this.values[at] = place.x;
    this.values[at + 1] = place.y;
    this.values[at + 2] = place.z;
    this.values[at + 3] = this.law.attraction * radius ** 3;
  }
}

/** Motes at rest on their homes, which are x, y, z triples. */
export function motesAtHome(homes: Float32Array): Float32Array {
  const state = new Float32Array((FLOATS_PER_MOTE * homes.length) / 3);
  for (let i = 0; i < homes.length; i++) state[FLOATS_PER_MOTE * Math.floor(i / 3) + (i % 3)] = homes[i];
  return state;
}

const push = new Float64Array(3);

/**
 * One step of h seconds. Pull and drag are taken at its end (backward Euler), which is stable at any h:
 *
 *     v' = (v + h·(C_a·(home − x) + push)) / (1 + h·C_d + h²·C_a),   x' = x + h·v'
 */
export function stepMotes(
  state: Float32Array,
  homes: Float32Array,
  law: MoteLaw,
  repulsors: Repulsors,
  dt: number,
): void {
  const h = Math.min(dt, LONGEST_MOTE_STEP);
  const resistance = 1 + h * law.drag + h * h * law.attraction;
  for (let mote = 0; mote < homes.length / 3; mote++) {
    const at = FLOATS_PER_MOTE * mote;
    sumPushes(state[at], state[at + 1], state[at + 2], law, repulsors);
    for (let axis = 0; axis < 3; axis++) {
      const pull = law.attraction * (homes[3 * mote + axis] - state[at + axis]);
      const velocity = (state[at + 3 + axis] + h * (pull + push[axis])) / resistance;
      state[at + axis] += h * velocity;
      state[at + 3 + axis] = velocity;
    }
  }
}

function sumPushes(x: number, y: number, z: number, law: MoteLaw, { values, count }: Repulsors): void {
  push[0] = push[1] = push[2] = 0;
  for (let at = 0; at < 4 * count; at += 4) {
    const dx = x - values[at];
    const dy = y - values[at + 1];
    const dz = z - values[at + 2];
    const squared = dx * dx + dy * dy + dz * dz + law.softening * law.softening;
    const strength = values[at + 3] / (squared * Math.sqrt(squared));
    push[0] += strength * dx;
    push[1] += law.level ? 0 : strength * dy;
    push[2] += strength * dz;
  }
}
