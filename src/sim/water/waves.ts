import { DEGREE, ease, TAU, wrap, wrapAngle } from '../../math/scalar';
import { add, addScaled, cross, normalize, set, vec3, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import { GRAVITY } from '../constants';
import type { Weather } from '../weather';

/**
 * One Gerstner wave. With θ = k·d·p − phase, the water whose place at rest is p moves by A·d·cos θ across and
 * A·sin θ up. The shader is handed these very numbers, and never the time.
 */
export interface Wave {
  /** The unit direction of travel, d. */
  directionX: number;
  directionZ: number;
  /** k, in rad/m. */
  wavenumber: number;
  /** A, in metres. */
  amplitude: number;
  /** ωt, kept within 2π so that it is as precise after hours as at the start. */
  phase: number;
}

/** The surface over one place. */
export interface Surface {
  height: number;
  normal: Vec3;
  /** Of the water at the surface, in m/s and m/s². */
  velocity: Vec3;
  acceleration: Vec3;
}

/** Crests loop when ΣkA reaches 1. */
export const MAX_TOTAL_STEEPNESS = 0.8;

const KEYS = ([1, 2, 3, 4] as const).map((n) => ({
  direction: `wave${n}.direction` as const,
  wavelength: `wave${n}.wavelength` as const,
  steepness: `wave${n}.steepness` as const,
}));
const EASE_SECONDS = 0.4;
/** The wind, in m/s, in which each wave has the steepness that its parameter gives. */
const NOMINAL_WIND = 2;
/** The share of that steepness which is left in a flat calm. */
const CALM_SHARE = 0.35;
const INVERSION_STEPS = 4;
/** Metres. */
const INVERSION_TOLERANCE = 2e-5;

export function createWaves(params: Params, weather: Weather): Wave[] {
  const waves = KEYS.map(() => ({ directionX: 0, directionZ: -1, wavenumber: 1, amplitude: 0, phase: 0 }));
  reshape(waves, params, weather, 1);
  return waves;
}

export function createSurface(): Surface {
  return { height: 0, normal: vec3(0, 1, 0), velocity: vec3(), acceleration: vec3() };
}

/** Moves the waves on, and their shapes toward what the parameters and the wind ask for. */
export function stepWaves(waves: Wave[], params: Params, weather: Weather, dt: number): void {
  reshape(waves, params, weather, ease(0, 1, EASE_SECONDS, dt));
  for (const wave of waves) wave.phase = wrap(wave.phase + angularFrequency(wave) * dt, TAU);
}

/** Deep water: ω² = g·k. */
function angularFrequency(wave: Wave): number {
  return Math.sqrt(GRAVITY * wave.wavenumber);
}

/** Closes `share` of the gap. Steepness is what is blended, so ΣkA keeps under its limit all the way. */
function reshape(waves: Wave[], params: Params, weather: Weather, share: number): void {
  const moving = params['waves.firstOnly'] ? 1 : waves.length;
  const windGain = CALM_SHARE + ((1 - CALM_SHARE) * weather.windSpeed) / NOMINAL_WIND;
  let totalSteepness = 0;
  for (let i = 0; i < moving; i++) totalSteepness += params[KEYS[i].steepness];
  const gain = Math.min(params['waves.height'] * windGain, MAX_TOTAL_STEEPNESS / totalSteepness);

  for (let i = 0; i < waves.length; i++) {
    const wave = waves[i];
    const steepness = wave.wavenumber * wave.amplitude;
    const wantedSteepness = i < moving ? gain * params[KEYS[i].steepness] : 0;
    wave.wavenumber += share * (TAU / params[KEYS[i].wavelength] - wave.wavenumber);
    wave.amplitude = (steepness + share * (wantedSteepness - steepness)) / wave.wavenumber;

    const bearing = Math.atan2(wave.directionX, -wave.directionZ);
    const turned = bearing + share * wrapAngle(weather.windDirection + params[KEYS[i].direction] * DEGREE - bearing);
    wave.directionX = Math.sin(turned);
    wave.directionZ = -Math.cos(turned);
  }
}

/** No crest is higher than this, and no trough lower. */
export function waveReach(waves: readonly Wave[]): number {
  let reach = 0;
  for (const wave of waves) reach += wave.amplitude;
  return reach;
}

const moved = vec3();
const orbit = vec3();
const tangent = vec3();
const binormal = vec3();

/**
 * The surface over (x, z). Water moves sideways too, so this first finds the p that the waves carry there,
 * by Newton's method on the horizontal part of the map, whose Jacobian is the tangent and the binormal.
 */
export function sampleSurface(out: Surface, waves: readonly Wave[], x: number, z: number): Surface {
  let restX = x;
  let restZ = z;
  for (let step = 0; ; step++) {
    displace(out, waves, restX, restZ);
    const missX = x - moved.x;
    const missZ = z - moved.z;
    if (step === INVERSION_STEPS || Math.abs(missX) + Math.abs(missZ) < INVERSION_TOLERANCE) break;
    const determinant = tangent.x * binormal.z - tangent.z * binormal.x;
    restX += (binormal.z * missX - binormal.x * missZ) / determinant;
    restZ += (tangent.x * missZ - tangent.z * missX) / determinant;
  }
  out.height = moved.y;
  normalize(out.normal, cross(out.normal, binormal, tangent));
  return out;
}

const scratchSurface = createSurface();

export function surfaceHeight(waves: readonly Wave[], x: number, z: number): number {
  return sampleSurface(scratchSurface, waves, x, z).height;
}

/** Fills `moved`, its derivatives along x (`tangent`) and z (`binormal`), and its derivatives in time. */
function displace(out: Surface, waves: readonly Wave[], restX: number, restZ: number): void {
  const { velocity, acceleration } = out;
  set(moved, restX, 0, restZ);
  set(tangent, 1, 0, 0);
  set(binormal, 0, 0, 1);
  set(velocity, 0, 0, 0);
  set(acceleration, 0, 0, 0);
  for (const wave of waves) {
    const { directionX: dx, directionZ: dz, wavenumber: k } = wave;
    const theta = k * (dx * restX + dz * restZ) - wave.phase;
    const up = wave.amplitude * Math.sin(theta);
    const across = wave.amplitude * Math.cos(theta);
    const omega = angularFrequency(wave);
    add(moved, moved, set(orbit, dx * across, up, dz * across));
    set(tangent, tangent.x - k * dx * dx * up, tangent.y + k * dx * across, tangent.z - k * dx * dz * up);
    set(binormal, binormal.x - k * dx * dz * up, binormal.y + k * dz * across, binormal.z - k * dz * dz * up);
    set(velocity, velocity.x + omega * dx * up, velocity.y - omega * across, velocity.z + omega * dz * up);
    addScaled(acceleration, acceleration, orbit, -omega * omega);
  }
}
