/** The four waves of the open sea, from the `sea.*` parameters and the wind. */
import { phasor, sinCos } from '../../math/phasor';
import { DEGREE, TAU } from '../../math/scalar';
import type { Params } from '../../params/table';
import { MAX_TOTAL_STEEPNESS, type MeanWind, type Wave } from './wave';

export const SWELL_KEYS = ([1, 2, 3, 4] as const).map((n) => ({
  direction: `sea.direction${n}` as const,
  wavelength: `sea.wavelength${n}` as const,
  share: `sea.share${n}` as const,
}));

/** The wind, in m/s, in which the swell has the height that `sea.height` gives. */
const NOMINAL_WIND = 2;
/** A wave this long, in metres, was raised far away, and a calm leaves this share of it. Of a shorter one it leaves less. */
const OCEAN = { wavelength: 25, inACalm: 0.5 };
/** The greatest ΣA, in metres. */
const MOST_REACH = 2;

const amplitudes = new Float64Array(SWELL_KEYS.length);
const angle = phasor();

/** Closes `share` of the gap. The swell keeps its directions whichever way the wind blows. */
export function reshapeSwell(waves: Wave[], params: Params, wind: MeanWind, share: number): void {
  findAmplitudes(params, wind);
  for (let i = 0; i < waves.length; i++) {
    const wave = waves[i];
    const steepness = wave.wavenumber * wave.amplitude;
    const wavenumber = TAU / params[SWELL_KEYS[i].wavelength];
    wave.wavenumber += share * (wavenumber - wave.wavenumber);
    wave.amplitude = (steepness + share * (wavenumber * amplitudes[i] - steepness)) / wave.wavenumber;

    angle.angle = params[SWELL_KEYS[i].direction] * DEGREE;
    wave.directionX += share * (-sinCos(angle).sin - wave.directionX);
    wave.directionZ = Math.sqrt(1 - wave.directionX * wave.directionX);
  }
}

/** The significant height is four standard deviations of the surface: H = 4·√(ΣA²/2). */
function findAmplitudes(params: Params, wind: MeanWind): void {
  let squares = 1e-12;
  for (let i = 0; i < amplitudes.length; i++) {
    amplitudes[i] = params[SWELL_KEYS[i].share];
    squares += amplitudes[i] * amplitudes[i];
  }
  const perShare = params['sea.height'] / Math.sqrt(8 * squares);
  let reach = 0;
  let steepness = 0;
  for (let i = 0; i < amplitudes.length; i++) {
    const wavelength = params[SWELL_KEYS[i].wavelength];
    const inACalm = OCEAN.inACalm * Math.min(1, wavelength / OCEAN.wavelength);
    amplitudes[i] *= perShare * (inACalm + ((1 - inACalm) * wind.windSpeed) / NOMINAL_WIND);
    reach += amplitudes[i];
    steepness += (TAU * amplitudes[i]) / wavelength;
  }
  const excess = Math.max(1, reach / MOST_REACH, steepness / MAX_TOTAL_STEEPNESS);
  for (let i = 0; i < amplitudes.length; i++) amplitudes[i] /= excess;
}
