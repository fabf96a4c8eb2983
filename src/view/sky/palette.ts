import { Color3 } from '@babylonjs/core/Maths/math.color';
import { smoothstep } from '../../math/scalar';
import type { Weather } from '../../sim/world/weather';

/** In the order in which shaders/lighting.glsl reads them. */
export const PALETTE_COLOURS = ['light', 'shadow', 'zenith', 'midSky', 'horizon', 'glow', 'haze'] as const;

/**
 * The colours of one hour. `light` and `shadow` multiply a surface that faces the sun (or moon) and one that does
 * not; `glow` is the sky around the sun; `haze` is what the middle distance fades to.
 */
export type Palette = Record<(typeof PALETTE_COLOURS)[number], Color3>;

function paletteOf(...hex: string[]): Palette {
  const [light, shadow, zenith, midSky, horizon, glow, haze] = hex.map((text) => Color3.FromHexString(text));
  return { light, shadow, zenith, midSky, horizon, glow, haze };
}

//                       light      shadow     zenith     midSky     horizon    glow       haze
const NIGHT = paletteOf('#869FD4', '#42508A', '#0A1233', '#182858', '#34507F', '#34507F', '#1F3260');
const FIRST = paletteOf('#C9A0B4', '#5A5C96', '#232F68', '#67639F', '#C795A8', '#F2A98F', '#565A94');
const DAWN = paletteOf('#FFD2BC', '#8583B8', '#6A8FCB', '#CDBBDD', '#FFCDC2', '#FFE9BE', '#ABA6D2');
const LOW_SUN = paletteOf('#F2DDB8', '#828CC0', '#437CCB', '#9DBDE8', '#FCEBCF', '#FFF0C4', '#8FA6DE');
const NOON = paletteOf('#D6D2C2', '#8292C0', '#3277D0', '#7FB8EC', '#D3ECF5', '#EAF4F4', '#8DB7DE');
const GOLDEN = paletteOf('#FFE2B0', '#8683BE', '#4F7FC0', '#B7B5D9', '#FFD9B0', '#FFDC92', '#8E98D6');
const DUSK = paletteOf('#FFA070', '#69629E', '#2F4187', '#9672AE', '#F59C8C', '#FFB45E', '#72639F');
const AFTERGLOW = paletteOf('#9A94CC', '#505596', '#18245C', '#40468F', '#9C6FA6', '#E88F84', '#41478C');
/** Under cloud by day. The hour's own brightness scales it. */
const OVERCAST = paletteOf('#D2D8D2', '#9BAEC0', '#46628C', '#7C9AB8', '#C2D4D6', '#DCDCCB', '#6F93B2');
/** The same in a gale: slate overhead, with a pale band low down for the waves to stand against. */
const GALE = paletteOf('#DCE2D4', '#8AA3BA', '#1C2A4A', '#3D5A80', '#A6C6C2', '#DAD9B0', '#4A7094');

const HOURS: [hour: number, palette: Palette][] = [
  [0, NIGHT],
  [3.4, NIGHT],
  [4.6, FIRST],
  [5.6, DAWN],
  [6.2, DAWN],
  [7.6, LOW_SUN],
  [10, NOON],
  [14, NOON],
  [16.4, LOW_SUN],
  [17.6, GOLDEN],
  [18.1, GOLDEN],
  [19.2, DUSK],
  [19.9, AFTERGLOW],
  [20.9, NIGHT],
  [24, NIGHT],
];

/** How much of the hour's colour a downpour, and a thick mist, take away. */
const RAIN_SHARE = 0.85;
const MIST_SHARE = 0.55;

export function createPalette(): Palette {
  return paletteOf(...PALETTE_COLOURS.map(() => '#000000'));
}

/** From 0 by day to 1 at night. */
export function darknessAt(hour: number): number {
  return hour < 12 ? smoothstep(5.6, 4, hour) : smoothstep(18.4, 20.2, hour);
}

const NIGHT_CLOUD = new Color3(0.26, 0.31, 0.46);
const DAY_CLOUD = Color3.White();
const dimming = new Color3();
const overcast = new Color3();

export function blendPalette(
  out: Palette,
  { hour, rain, mist }: Pick<Weather, 'hour' | 'rain' | 'mist'>,
  gale = 0,
): Palette {
  let next = 1;
  while (next < HOURS.length - 1 && HOURS[next][0] < hour) next++;
  const before = HOURS[next - 1];
  const after = HOURS[next];
  const share = smoothstep(before[0], after[0], hour);
  Color3.LerpToRef(DAY_CLOUD, NIGHT_CLOUD, darknessAt(hour), dimming);

  for (const name of PALETTE_COLOURS) {
    Color3.LerpToRef(before[1][name], after[1][name], share, out[name]);
    Color3.LerpToRef(OVERCAST[name], GALE[name], gale, overcast);
    overcast.multiplyInPlace(dimming);
    Color3.LerpToRef(out[name], overcast, RAIN_SHARE * cloudCover(rain), out[name]);
  }
  Color3.LerpToRef(out.haze, out.horizon, MIST_SHARE * mist, out.haze);
  Color3.LerpToRef(out.midSky, out.horizon, MIST_SHARE * mist, out.midSky);
  Color3.LerpToRef(out.zenith, out.midSky, MIST_SHARE * mist, out.zenith);
  return out;
}

/** From 0 to 1: how much of a storm this wind makes of any rain. */
export function galeOf({ windSpeed }: Pick<Weather, 'windSpeed'>): number {
  return smoothstep(6, 11, windSpeed);
}

/** From 0 to 1. The sky has closed over well before the rain is at its heaviest. */
export function cloudCover(rain: number): number {
  return smoothstep(0, 0.7, rain);
}
