import { boxedOnce } from '../../math/boxing';
import { DEGREE, ease, wrap, wrapAngle } from '../../math/scalar';
import { set, vec3, type Vec3 } from '../../math/vec3';
import { snap } from '../../params/scale';
import { PARAMETERS, type Params } from '../../params/table';

/** The hour and the air. Each follows its parameter smoothly, so that no change comes as a jolt. */
export interface Weather {
  /** From 0 to 24. */
  hour: number;
  /** Hours that the running clock has added to the `world.hour` setting. */
  hoursPassed: number;
  /** The setting that they are counted from. */
  hourSetting: number;
  /** The mean wind, in m/s. */
  windSpeed: number;
  /** Where it blows to, in radians to the right of −Z. */
  windDirection: number;
  /** The wind now, gusts included, in m/s. */
  wind: Vec3;
  rain: number;
  mist: number;
}

export const SECONDS_PER_HOUR = 120;
const EASE_SECONDS = 0.6;
const GUSTINESS = 0.2;

export function createWeather(params: Params): Weather {
  const weather = boxedOnce({
    hour: wrap(params['world.hour'], 24),
    hoursPassed: 0,
    hourSetting: params['world.hour'],
    windSpeed: params['wind.speed'],
    windDirection: params['wind.direction'] * DEGREE,
    wind: vec3(),
    rain: params['world.rain'],
    mist: params['world.mist'],
  });
  blow(weather, 0);
  return weather;
}

export function stepWeather(weather: Weather, params: Params, time: number, dt: number): void {
  stepClock(weather, params, dt);
  const veer = wrapAngle(params['wind.direction'] * DEGREE - weather.windDirection);
  weather.windDirection += ease(0, veer, EASE_SECONDS, dt);
  weather.windSpeed = ease(weather.windSpeed, params['wind.speed'], EASE_SECONDS, dt);
  weather.rain = ease(weather.rain, params['world.rain'], EASE_SECONDS, dt);
  weather.mist = ease(weather.mist, params['world.mist'], EASE_SECONDS, dt);
  blow(weather, time);
}

/**
 * Moves the `world.hour` setting on to where the running clock has got to, a step of its slider at a time, so that what
 * is shown, shared and chosen is the hour that it really is. Returns whether it did.
 */
export function catchUpHourSetting({ hourSetting, hoursPassed }: Weather, params: Params): boolean {
  const spec = PARAMETERS['world.hour'];
  // A setting that has just been changed is not yet the one that the hours are counted from.
  if (hoursPassed < spec.step || hourSetting !== params['world.hour']) return false;
  params['world.hour'] = snap(spec, wrap(hourSetting + hoursPassed, 24)) % 24;
  return true;
}

function stepClock(weather: Weather, params: Params, dt: number): void {
  if (weather.hourSetting !== params['world.hour']) {
    weather.hourSetting = params['world.hour'];
    weather.hoursPassed = 0;
  }
  if (params['world.running']) weather.hoursPassed += dt / SECONDS_PER_HOUR;
  const hoursBehind = wrap(weather.hourSetting + weather.hoursPassed - weather.hour + 12, 24) - 12;
  weather.hour = wrap(weather.hour + ease(0, hoursBehind, EASE_SECONDS, dt), 24);
}

/** Gusts are two slow sines whose periods never line up. */
function blow(weather: Weather, time: number): void {
  const gust = 0.6 * Math.sin(0.43 * time) + 0.4 * Math.sin(1.17 * time);
  const speed = weather.windSpeed * (1 + GUSTINESS * gust);
  set(weather.wind, speed * Math.sin(weather.windDirection), 0, -speed * Math.cos(weather.windDirection));
}
