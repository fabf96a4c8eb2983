import { defaultsOf, keysIn } from './groups';
import type { ParamKey, Params } from './table';

export interface Preset {
  name: string;
  values: Partial<Params>;
}

/** Model rods, tuned to typical spinning tackle. They are not measurements of any real one. */
export const ROD_PRESETS: readonly Preset[] = [
  { name: 'Ultralight', values: { 'rod.length': 1.45, 'rod.eiButt': 7, 'rod.eiTip': 0.012, 'rod.mass': 21.8 } },
  { name: 'Medium', values: defaultsOf(['rod.length', 'rod.eiButt', 'rod.eiTip', 'rod.mass']) },
  { name: 'Heavy', values: { 'rod.length': 1.9, 'rod.eiButt': 90, 'rod.eiTip': 0.12, 'rod.mass': 67.4 } },
];

type WaveShape = [direction: number, wavelength: number, steepness: number];

const LAKE_WAVES = defaultsOf([...keysIn('wave1', 'wave2', 'wave3', 'wave4'), 'waves.firstOnly']);

// prettier-ignore
export const WATER_PRESETS: readonly Preset[] = [
  { name: 'Glassy', values: { ...LAKE_WAVES, 'waves.height': 0.15 } },
  { name: 'Breeze', values: { ...LAKE_WAVES, 'waves.height': 1 } },
  water('Chop', 2, [[0, 3.9, 0.07], [41, 2.6, 0.075], [-48, 1.7, 0.07], [86, 1.05, 0.055]]),
  water('Swell', 2, [[0, 14, 0.045], [14, 8.9, 0.028], [-24, 4.3, 0.014], [52, 1.9, 0.012]]),
];

const SWELL = defaultsOf(keysIn('sea').filter((key) => key !== 'sea.shallow' && key !== 'sea.deep'));

// prettier-ignore
export const SEA_PRESETS: readonly Preset[] = [
  { name: 'Slight', values: { ...SWELL, 'sea.height': 0.3 } },
  { name: 'Moderate', values: SWELL },
  { name: 'Rough', values: { ...SWELL, 'sea.height': 1.5 } },
  { name: 'Rollers', values: { ...SWELL, 'sea.height': 1.2, 'sea.wavelength1': 58, 'sea.wavelength2': 47, 'sea.share3': 0.08, 'sea.share4': 0.04 } },
];

export const HOUR_PRESETS: readonly Preset[] = [
  { name: 'Dawn', values: { 'world.hour': 6 } },
  { name: 'Noon', values: { 'world.hour': 12 } },
  { name: 'Evening', values: defaultsOf(['world.hour']) },
  { name: 'Dusk', values: { 'world.hour': 19.2 } },
  { name: 'Night', values: { 'world.hour': 23 } },
];

export const STORM: Preset = { name: 'Storm', values: { 'wind.speed': 11, 'world.rain': 0.7, 'world.mist': 0.1 } };

/** All that a fly can be cast in. */
export const FAIR_WEATHERS: readonly Preset[] = [
  { name: 'Calm', values: { 'wind.speed': 0, 'world.rain': 0, 'world.mist': 0 } },
  { name: 'Breeze', values: defaultsOf(['wind.speed', 'world.rain', 'world.mist']) },
  { name: 'Rain', values: { 'wind.speed': 4, 'world.rain': 0.8, 'world.mist': 0.15 } },
  { name: 'Mist', values: { 'wind.speed': 0.5, 'world.rain': 0, 'world.mist': 0.8 } },
];

export const WEATHER_PRESETS: readonly Preset[] = [...FAIR_WEATHERS, STORM];

/** Whether every value of the preset is the live one. */
export function isInUse({ values }: Preset, params: Params): boolean {
  for (const key in values) if (values[key as ParamKey] !== params[key as ParamKey]) return false;
  return true;
}

function water(name: string, height: number, shapes: WaveShape[]): Preset {
  const entries = shapes.flatMap(([direction, wavelength, steepness], index) => [
    [`wave${index + 1}.direction`, direction],
    [`wave${index + 1}.wavelength`, wavelength],
    [`wave${index + 1}.steepness`, steepness],
  ]);
  return { name, values: { ...LAKE_WAVES, ...Object.fromEntries(entries), 'waves.height': height } };
}
