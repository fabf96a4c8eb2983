import { interned } from '../../math/boxing';
import { phasor, sinCos } from '../../math/phasor';
import { DEGREE, ease, TAU, wrapAngle } from '../../math/scalar';
import { copy, scale, set, vec3, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import { GRAVITY } from '../constants';
import { createSounding, takeSounding, type Shallows } from './shallows';
import { readSurf, sampleSwell, SURF_GAIN } from './surf';
import { reshapeSwell } from './swell';
import { MAX_TOTAL_STEEPNESS, type MeanWind, type Surface, type Wave } from './wave';

export { MAX_TOTAL_STEEPNESS, type MeanWind, type Surface, type Wave };

const KEYS = ([1, 2, 3, 4] as const).map((n) => ({
  direction: interned(`wave${n}.direction`),
  wavelength: interned(`wave${n}.wavelength`),
  steepness: interned(`wave${n}.steepness`),
}));
const EASE_SECONDS = 0.4;
/** The wind, in m/s, in which each wave has the steepness that its parameter gives. */
const NOMINAL_WIND = 2;
/** The share of that steepness which is left in a flat calm. */
const CALM_SHARE = 0.35;
/** A swell's troughs are flatter than its crests: none is deeper than this share of its reach. */
const TROUGH_SHARE = 0.8;
const INVERSION_STEPS = 4;
/** Metres. */
const INVERSION_TOLERANCE = 2e-5;
/** Under a lake's waves the water's motion falls by a factor of e at this depth, in metres. */
const MOTION_DEPTH = 0.5;

const angle = phasor();

/** `exposure` is the share of their height that they reach on this water. Over `shallows` they are the sea's swell. */
export function createWaves(params: Params, wind: MeanWind, exposure = 1, shallows: Shallows | null = null): Wave[] {
  const waves = KEYS.map(() => ({ directionX: 0, directionZ: -1, wavenumber: 1, amplitude: 0, phase: 0, shallows }));
  if (shallows) reshapeSwell(waves, params, wind, 1);
  else reshape(waves, params, wind, exposure, 1);
  return waves;
}

/** Null unless these are a swell. */
export function shallowsUnder(waves: readonly Wave[]): Shallows | null {
  return waves.length > 0 ? waves[0].shallows : null;
}

export function createSurface(): Surface {
  return { height: 0, velocity: vec3(), acceleration: vec3() };
}

/** Moves the waves on. In deep water, ω² = g·k. */
export function stepWaves(waves: Wave[], dt: number): void {
  for (let i = 0; i < waves.length; i++) {
    const wave = waves[i];
    const phase = wave.phase + Math.sqrt(GRAVITY * wave.wavenumber) * dt;
    wave.phase = phase < TAU ? phase : phase % TAU;
  }
}

/** Moves their shapes toward what the parameters and the wind ask for. */
export function reshapeWaves(waves: Wave[], params: Params, wind: MeanWind, dt: number, exposure = 1): void {
  if (shallowsUnder(waves)) reshapeSwell(waves, params, wind, ease(0, 1, EASE_SECONDS, dt));
  else reshape(waves, params, wind, exposure, ease(0, 1, EASE_SECONDS, dt));
}

/** Closes `share` of the gap. Steepness is what is blended, so ΣkA keeps under its limit all the way. */
function reshape(waves: Wave[], params: Params, wind: MeanWind, exposure: number, share: number): void {
  const moving = params['waves.firstOnly'] ? 1 : waves.length;
  const windGain = CALM_SHARE + ((1 - CALM_SHARE) * wind.windSpeed) / NOMINAL_WIND;
  let totalSteepness = 0;
  for (let i = 0; i < moving; i++) totalSteepness += params[KEYS[i].steepness];
  const gain = exposure * Math.min(params['waves.height'] * windGain, MAX_TOTAL_STEEPNESS / totalSteepness);

  for (let i = 0; i < waves.length; i++) {
    const wave = waves[i];
    const steepness = wave.wavenumber * wave.amplitude;
    const wantedSteepness = i < moving ? gain * params[KEYS[i].steepness] : 0;
    wave.wavenumber += share * (TAU / params[KEYS[i].wavelength] - wave.wavenumber);
    wave.amplitude = (steepness + share * (wantedSteepness - steepness)) / wave.wavenumber;

    angle.angle = wind.windDirection + params[KEYS[i].direction] * DEGREE;
    const { sin, cos } = sinCos(angle);
    // Nearly always it runs that way already.
    if (Math.abs(wave.directionX - sin) + Math.abs(wave.directionZ + cos) < 1e-9) continue;
    const bearing = Math.atan2(wave.directionX, -wave.directionZ);
    const turned = bearing + share * wrapAngle(angle.angle - bearing);
    wave.directionX = Math.sin(turned);
    wave.directionZ = -Math.cos(turned);
  }
}

/** No crest is higher than this, and no trough lower. */
export function waveReach(waves: readonly Wave[]): number {
  let reach = 0;
  for (let i = 0; i < waves.length; i++) reach += waves[i].amplitude;
  return shallowsUnder(waves) ? SURF_GAIN * reach : reach;
}

const site = createSounding();

/** No trough at this point is lower. In a harbour or on a beach that is far less than `waveReach`. */
export function troughDepth(waves: readonly Wave[], point: Vec3): number {
  const shallows = shallowsUnder(waves);
  if (!shallows) return waveReach(waves);
  const { exposure, highest } = takeSounding(site, shallows, point);
  return Math.min(TROUGH_SHARE * exposure * waveReach(waves), 0.5 * highest);
}

/** The place at rest, p, that is being tried. */
const rest = vec3();
/** For each wave there: A·sin θ and A·cos θ. */
const ups = new Float64Array(KEYS.length);
const acrosses = new Float64Array(KEYS.length);

/** The surface over a place. Water moves sideways too, so this first finds the p that the waves carry there. */
export function sampleSurface(out: Surface, waves: readonly Wave[], point: Vec3): Surface {
  const shallows = shallowsUnder(waves);
  if (shallows) return sampleSwell(out, waves, shallows, point, 'at the surface');
  copy(rest, point);
  for (let step = 0; step <= INVERSION_STEPS; step++) if (closeIn(waves, point)) break;
  describe(out, waves);
  return out;
}

/** The same, but with the motion of the water at the point's own depth. */
export function sampleWater(out: Surface, waves: readonly Wave[], point: Vec3): Surface {
  const shallows = shallowsUnder(waves);
  if (shallows) return sampleSwell(out, waves, shallows, point, 'at its depth');
  const { height, velocity, acceleration } = sampleSurface(out, waves, point);
  if (point.y >= height) return out;
  const share = Math.exp((point.y - height) / MOTION_DEPTH);
  scale(velocity, velocity, share);
  scale(acceleration, acceleration, share);
  return out;
}

const scratchSurface = createSurface();
const scratchPoint = vec3();

/** Only its height, which at sea costs less than `sampleSurface`. The next call overwrites the result. */
export function surfaceOver(waves: readonly Wave[], point: Vec3): Pick<Surface, 'height'> {
  const shallows = shallowsUnder(waves);
  copy(scratchPoint, point).y = 0;
  return shallows ? readSurf(waves, shallows, scratchPoint) : sampleSurface(scratchSurface, waves, scratchPoint);
}

export function surfaceHeight(waves: readonly Wave[], x: number, z: number): number {
  return surfaceOver(waves, set(scratchPoint, x, 0, z)).height;
}

/** The level to which a swell has lifted or dropped all the water near a point. A lake's waves are too small for that, and give 0. */
export function swellLevel(waves: readonly Wave[], point: Vec3): number {
  const shallows = shallowsUnder(waves);
  return shallows ? readSurf(waves, shallows, point).height : 0;
}

/**
 * Evaluates the waves at `rest`, and says whether they carry it to `point`. If not, it is moved by a step of Newton's
 * method on the horizontal part of the map, whose Jacobian is I − Σ k·A·sin θ·d·dᵀ.
 */
function closeIn(waves: readonly Wave[], point: Vec3): boolean {
  let missX = point.x - rest.x;
  let missZ = point.z - rest.z;
  let xx = 1;
  let xz = 0;
  let zz = 1;
  for (let i = 0; i < waves.length; i++) {
    const { directionX: dx, directionZ: dz, wavenumber: k, amplitude, phase } = waves[i];
    angle.angle = k * (dx * rest.x + dz * rest.z) - phase;
    sinCos(angle);
    const up = (ups[i] = amplitude * angle.sin);
    const across = (acrosses[i] = amplitude * angle.cos);
    missX -= dx * across;
    missZ -= dz * across;
    xx -= k * up * dx * dx;
    xz -= k * up * dx * dz;
    zz -= k * up * dz * dz;
  }
  if (Math.abs(missX) + Math.abs(missZ) < INVERSION_TOLERANCE) return true;
  const perDeterminant = 1 / (xx * zz - xz * xz);
  rest.x += (zz * missX - xz * missZ) * perDeterminant;
  rest.z += (xx * missZ - xz * missX) * perDeterminant;
  return false;
}

/** The height, and the orbit's first two derivatives in time, from the last evaluation. */
function describe(out: Surface, waves: readonly Wave[]): void {
  const { velocity, acceleration } = out;
  out.height = velocity.x = velocity.y = velocity.z = acceleration.x = acceleration.y = acceleration.z = 0;
  for (let i = 0; i < waves.length; i++) {
    const { directionX: dx, directionZ: dz, wavenumber: k } = waves[i];
    const up = ups[i];
    const across = acrosses[i];
    const omega = Math.sqrt(GRAVITY * k);
    out.height += up;
    velocity.x += omega * dx * up;
    velocity.y -= omega * across;
    velocity.z += omega * dz * up;
    acceleration.x -= GRAVITY * k * dx * across;
    acceleration.y -= GRAVITY * k * up;
    acceleration.z -= GRAVITY * k * dz * across;
  }
}
