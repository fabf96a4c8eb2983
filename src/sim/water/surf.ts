/**
 * The swell where it meets the shore. Each wave is slowed and raised by the depth, and the four are summed to one orbit,
 * Z = Σ a·e^(iθ). That is cut down to the highest wave that can be there, and its crest is sharpened and leant forward.
 * shaders/surf.glsl takes the same steps.
 */
import { phasor, sinCos } from '../../math/phasor';
import { clamp, lerp, ramp, TAU } from '../../math/scalar';
import { ZERO, type Vec3 } from '../../math/vec3';
import { GRAVITY } from '../constants';
import {
  BREAKER_INDEX,
  CHARTED_WAVELENGTH,
  createSounding,
  sechSquared,
  SWASH_DEPTH,
  takeSounding,
  type Shallows,
} from './shallows';
import type { Surface, Wave } from './wave';

/** The wave that is passing a place. */
export interface Surf {
  /** Σ a·sin θ and Σ a·cos θ, of which the second counts only what runs toward the shore. */
  up: number;
  across: number;
  /** Half its height from trough to crest, in metres. */
  amplitude: number;
  /** Its height as a share of the greatest that the depth allows: at 1 it is breaking. */
  fullness: number;
  /** Of the surface now, and of this wave's crest. */
  height: number;
  crest: number;
}

/** No crest in the shallows is more than this many times the ΣA of deep water. */
export const SURF_GAIN = 1.8;

/** Designed: how a breaker's crest is sharpened, and how far it leans. The two together must stay well under 1. */
const SHARPENING = 0.25;
const LEAN = 0.52;
/** Metres by which the water would pile up against the beach if the waves lost all of their height. */
const SET_UP = 0.14;
/** Designed: the slope that the swash is taken to climb, its greatest speeds in m/s, and how much of the surge is left in it. */
const SWASH = { slope: 0.15, uprush: 2.2, backwash: 1.2, surge: 0.5 };
/** Seconds to each side of now, over which the surface's rise is measured. */
const MOMENT = 0.02;
const WAVE_COUNT = 4;

const site = createSounding();
const angle = phasor();
const surf = createSurf();
const shifted = createSurf();
/** For each wave at the site: a·sin θ, a·cos θ, and its wavenumber in that depth. */
const ups = new Float64Array(WAVE_COUNT);
const acrosses = new Float64Array(WAVE_COUNT);
const wavenumbers = new Float64Array(WAVE_COUNT);

function createSurf(): Surf {
  return { up: 0, across: 0, amplitude: 0, fullness: 0, height: 0, crest: 0 };
}

/** The record is reused by the next call. */
export function readSurf(waves: readonly Wave[], shallows: Shallows, point: Vec3): Readonly<Surf> {
  takeSounding(site, shallows, point);
  shoal(waves, point);
  return steepen(surf, waves[0]);
}

export function sampleSwell(
  out: Surface,
  waves: readonly Wave[],
  shallows: Shallows,
  point: Vec3,
  motion: 'at the surface' | 'at its depth',
): Surface {
  out.height = readSurf(waves, shallows, point).height;
  findSurge(out, waves);
  if (site.depth < SWASH_DEPTH) addSwash(out, waves);
  findHeave(out, waves, out.velocity);
  if (motion === 'at its depth' && point.y < out.height) fadeWithDepth(out, waves, point);
  return out;
}

/** Energy comes in at a steady rate, so a = A·√(c₀/2c_g), where 2c_g/c₀ = tanh kh + kh / cosh² kh. */
function shoal(waves: readonly Wave[], point: Vec3): void {
  const depth = Math.max(site.depth, SWASH_DEPTH);
  surf.up = surf.across = 0;
  for (let i = 0; i < waves.length; i++) {
    const { directionX, directionZ, wavenumber, amplitude, phase } = waves[i];
    const sech2 = sechSquared(wavenumber * depth);
    const tanh = Math.sqrt(1 - sech2);
    wavenumbers[i] = wavenumber / tanh;
    const shoaled = (site.exposure * amplitude) / Math.sqrt(tanh + wavenumbers[i] * depth * sech2);
    angle.angle = wavenumber * (directionX * point.x + directionZ * point.z) + site.lag - phase;
    sinCos(angle);
    surf.up += ups[i] = shoaled * angle.sin;
    surf.across += directionZ * (acrosses[i] = shoaled * angle.cos);
  }
}

/**
 * With u = Z/|Z| and b = lean − i·sharpness, the surface is R·(1 − |b|²)·Im[u / (1 + b̄·u)]. Its harmonics fall off as
 * powers of b, and it keeps its height 2R and its mean. In deep water b = −i·kR/2, which is Stokes's second-order wave.
 */
function steepen(out: Surf, { wavenumber }: Wave): Surf {
  const unbroken = Math.sqrt(out.up * out.up + out.across * out.across + 1e-12);
  const amplitude = (out.amplitude = Math.min(unbroken, 0.5 * site.highest));
  const fullness = (out.fullness = (2 * amplitude) / (BREAKER_INDEX * Math.max(site.depth, SWASH_DEPTH)));
  const sharpness = Math.min(Math.max(0.5 * wavenumber * amplitude, SHARPENING * fullness), SHARPENING);
  const lean = LEAN * fullness * fullness;
  const skew = sharpness * sharpness + lean * lean;
  const level = SET_UP * (1 - amplitude / unbroken);
  const divisor = unbroken * (1 + skew) + 2 * (lean * out.across - sharpness * out.up);
  out.height = level + (amplitude * (1 - skew) * (out.up - sharpness * unbroken)) / divisor;
  out.crest = level + amplitude * (1 + sharpness);
  return out;
}

/**
 * The level motion. For each wave u = g·K·η/ω, where K is the gradient of its θ. What `steepen` has added to η goes with
 * the first wave, and so does the undertow, which takes back the water that the crests bring in.
 */
function findSurge({ velocity, acceleration }: Surface, waves: readonly Wave[]): void {
  const { amplitude, height } = surf;
  const left = amplitude / Math.sqrt(surf.up * surf.up + surf.across * surf.across + 1e-12);
  const undertow = (amplitude * amplitude) / (2 * Math.max(site.depth, SWASH_DEPTH));
  const added = height - left * surf.up - undertow;
  velocity.x = velocity.z = acceleration.x = acceleration.z = 0;
  for (let i = 0; i < waves.length; i++) {
    const { directionX, directionZ, wavenumber } = waves[i];
    const alongX = wavenumber * directionX + site.lagX;
    const alongZ = wavenumber * directionZ + site.lagZ;
    const speed = Math.sqrt(GRAVITY / wavenumber) * (left * ups[i] + (i === 0 ? added : 0));
    velocity.x += speed * alongX;
    velocity.z += speed * alongZ;
    acceleration.x -= GRAVITY * left * acrosses[i] * alongX;
    acceleration.z -= GRAVITY * left * acrosses[i] * alongZ;
  }
}

/** Up a beach, water that is rising must be running in, and water that is falling must be running out: u = (∂η/∂t) / slope. */
function addSwash(out: Surface, waves: readonly Wave[]): void {
  const { velocity, acceleration } = out;
  findHeave(out, waves, ZERO);
  const share = ramp(SWASH_DEPTH, 0, site.depth);
  const inX = site.lagX;
  const inZ = site.lagZ + TAU / CHARTED_WAVELENGTH;
  const speed =
    (share * clamp(velocity.y / SWASH.slope, -SWASH.backwash, SWASH.uprush)) / Math.sqrt(inX * inX + inZ * inZ + 1e-12);
  const kept = lerp(1, SWASH.surge, share);
  velocity.x = kept * velocity.x + speed * inX;
  velocity.z = kept * velocity.z + speed * inZ;
  acceleration.x *= kept;
  acceleration.z *= kept;
}

/** The upward motion of what moves along the surface at `drift`, and so meets each wave at the rate K·drift − ω. */
function findHeave({ velocity, acceleration }: Surface, waves: readonly Wave[], drift: Vec3): void {
  let upTurn = 0;
  let acrossTurn = 0;
  let upBend = surf.up;
  let acrossBend = surf.across;
  for (let i = 0; i < waves.length; i++) {
    const { directionX, directionZ, wavenumber } = waves[i];
    const carried = (wavenumber * directionX + site.lagX) * drift.x + (wavenumber * directionZ + site.lagZ) * drift.z;
    const turn = MOMENT * (carried - Math.sqrt(GRAVITY * wavenumber));
    upTurn += turn * acrosses[i];
    acrossTurn -= turn * directionZ * ups[i];
    upBend -= 0.5 * turn * turn * ups[i];
    acrossBend -= 0.5 * turn * turn * directionZ * acrosses[i];
  }
  shifted.up = upBend + upTurn;
  shifted.across = acrossBend + acrossTurn;
  const after = steepen(shifted, waves[0]).height;
  shifted.up = upBend - upTurn;
  shifted.across = acrossBend - acrossTurn;
  const before = steepen(shifted, waves[0]).height;
  velocity.y = (after - before) / (2 * MOMENT);
  acceleration.y = Math.min(Math.max((after - 2 * surf.height + before) / (MOMENT * MOMENT), -0.5 * GRAVITY), GRAVITY);
}

/**
 * At a height s above the bed, a wave's level motion is cosh ks / cosh kh of that at the surface, and its upward motion
 * is sinh ks / sinh kh. The part of each that is lost is taken from the sum, and what `steepen` added fades as the first wave does.
 */
function fadeWithDepth({ velocity, acceleration, height }: Surface, waves: readonly Wave[], point: Vec3): void {
  const depth = Math.max(site.depth + height, 0.01);
  const under = Math.min(height - point.y, depth);
  const left = surf.amplitude / Math.sqrt(surf.up * surf.up + surf.across * surf.across + 1e-12);
  let firstLevel = 1;
  let firstUpward = 1;
  for (let i = 0; i < waves.length; i++) {
    const { directionX, directionZ, wavenumber } = waves[i];
    const falling = Math.exp(-wavenumbers[i] * under);
    const atBed = Math.exp(-2 * wavenumbers[i] * depth);
    const level = (falling + atBed / falling) / (1 + atBed);
    const upward = (falling - atBed / falling) / (1 - atBed);
    if (i === 0) {
      velocity.x *= firstLevel = level;
      velocity.z *= level;
      acceleration.x *= level;
      acceleration.z *= level;
      velocity.y *= firstUpward = upward;
      acceleration.y *= upward;
      continue;
    }
    const omega = Math.sqrt(GRAVITY * wavenumber);
    const alongX = GRAVITY * left * (level - firstLevel) * (wavenumber * directionX + site.lagX);
    const alongZ = GRAVITY * left * (level - firstLevel) * (wavenumber * directionZ + site.lagZ);
    velocity.x += (alongX * ups[i]) / omega;
    velocity.z += (alongZ * ups[i]) / omega;
    acceleration.x -= alongX * acrosses[i];
    acceleration.z -= alongZ * acrosses[i];
    velocity.y -= left * (upward - firstUpward) * omega * acrosses[i];
    acceleration.y -= left * (upward - firstUpward) * omega * omega * ups[i];
  }
}
