import { happens, uniform } from '../math/random';
import { ramp, smoothstep, square } from '../math/scalar';
import { length, set } from '../math/vec3';
import { createSurface, sampleSurface, waveReach } from '../sim/water/waves';
import type { Follower } from './follower';
import { play } from './synth/notes';
import { Source, type Acoustics } from './synth/source';
import type { Studio } from './synth/studio';
import { noiseVoice } from './synth/voices';
import { bubble } from './waterSounds';

const ALL_ROUND: Acoustics = { panningModel: 'equalpower', refDistance: 4, echo: 0 };
/** Metres from the player, along x and z. Three places, each with noise of its own, surround a head however it turns. */
const OFFSETS = [
  { x: -2.6, z: -1.2 },
  { x: 2.8, z: -0.7 },
  { x: 0.3, z: 2.9 },
];
/** Mean times a second, at each place, that a wave at its height traps air, and that a drop of a downpour rings. */
const GLUG_RATE = 4;
const DROP_RATE = 4;

const surface = createSurface();

/** Lapping water, wind and rain. */
export function elements(studio: Studio): Follower {
  const sides = OFFSETS.map((offset, index) => {
    const place = new Source(studio, ALL_ROUND);
    return { offset, place, follow: [lapping(studio, place), wind(studio, place, index), rain(studio, place)] };
  });
  return (angler, world, dt) => {
    const { head } = angler.input;
    for (const { offset, place, follow } of sides) {
      set(place.position, head.position.x + offset.x, 0, head.position.z + offset.z);
      place.hearFrom(head);
      for (const element of follow) element(angler, world, dt);
    }
  };
}

/** The simulation's own waves wash in as they rise at this place, so the rhythm is the one that is seen. */
function lapping(studio: Studio, { position, input }: Source): Follower {
  const { random } = studio;
  const wash = noiseVoice(studio, 1.6, input);
  return (_, { waves }, dt) => {
    const reach = waveReach(waves);
    if (reach > 0) sampleSurface(surface, waves, position);
    const swell = reach > 0 ? square(smoothstep(-0.5, 0.8, surface.height / reach)) : 0;
    const level = 0.042 * Math.sqrt(Math.min(reach, 0.4) / 0.08);
    wash.set(level * (0.15 + 0.85 * swell), 330 + 420 * swell);
    if (happens(random, GLUG_RATE * swell, dt)) {
      play(studio, [bubble(0, uniform(random, 0.004, 0.013), level * uniform(random, 0.15, 0.8))], input);
    }
  };
}

/** A low rush, and the hiss of pines as it freshens. Each gust reaches the three places at different strengths. */
function wind(studio: Studio, { input }: Source, side: number): Follower {
  const rush = noiseVoice(studio, 1.1, input);
  const pines = noiseVoice(studio, 1, input);
  return (_, { weather, time }) => {
    const speed = length(weather.wind) * (1 + 0.15 * Math.sin((0.23 + 0.07 * side) * time + 2 * side));
    rush.set(0.07 * ramp(0, 15, speed), 170 + 22 * speed);
    pines.set(0.035 * ramp(0.5, 15, speed) ** 1.3, 1100 + 50 * speed);
  };
}

/** A steady hiss on the water, and single drops near by. */
function rain(studio: Studio, { input }: Source): Follower {
  const { random } = studio;
  const hiss = noiseVoice(studio, 1, input);
  return (_, { weather }, dt) => {
    hiss.set(0.045 * weather.rain ** 0.8, 3000 - 900 * weather.rain);
    if (!happens(random, DROP_RATE * weather.rain, dt)) return;
    const level = uniform(random, 0.015, 0.06);
    const onWood = { hz: uniform(random, 700, 2200), q: 3, level: 3 * level, decay: 0.025 };
    play(studio, [uniform(random) < 0.5 ? onWood : bubble(0, uniform(random, 0.0012, 0.003), level)], input);
  };
}
