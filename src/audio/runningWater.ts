import type { Place } from '../content/places/place';
import { nearSpot, type Footing } from '../content/places/spot';
import { happens, uniform } from '../math/random';
import { square } from '../math/scalar';
import { addScaled, copy, length, scale, set, vec3, type Vec3 } from '../math/vec3';
import type { Follower } from './follower';
import { play } from './synth/notes';
import { Source, type Acoustics } from './synth/source';
import type { Studio } from './synth/studio';
import { noiseVoice } from './synth/voices';
import { bubble } from './waterSounds';

/** Where running water seems to be heard from, and how loud it is at a stand. */
interface Riffle {
  position: Vec3;
  level: number;
}

/** Its level already allows for its distance. */
const AS_HEARD: Acoustics = { panningModel: 'equalpower', refDistance: 100, echo: 0 };
const FALLING: Acoustics = { panningModel: 'equalpower', refDistance: 22, echo: 0.08 };
/** Metres: how far off water is listened to, the side of each patch, and the height of the ear. */
const EARSHOT = 60;
const PATCH = 2;
const EAR_HEIGHT = 2;
/** In m/s: slower water than this does not break, and is silent. */
const QUIET_SPEED = 0.5;
const RIFFLE_GAIN = 0.08;
/** Mean times a second: that a riffle at a level of 0.1 rings with a bubble, and that the pool gurgles. */
const BABBLE_RATE = 14;
const GURGLE_RATE = 1.6;

const flow = vec3();

/** The riffles to either side, the pool in front and the fall, each from its place. Still water has none. */
export function runningWater(studio: Studio): Follower {
  const { random } = studio;
  const riffles = [-1, 1].map((side) => {
    const source = new Source(studio, AS_HEARD);
    return { side, source, level: 0, rush: noiseVoice(studio, 0.8, source.input) };
  });
  const pool = new Source(studio, AS_HEARD);
  const fall = new Source(studio, FALLING);
  const [roar, hiss] = [0.7, 0.6].map((q) => noiseVoice(studio, q, fall.input));
  let heardFrom: Footing | null = null;

  return ({ input: { head }, stand }, { place, time }, dt) => {
    if (stand !== heardFrom) {
      heardFrom = stand;
      copy(pool.position, nearSpot(stand, 0, -stand.floor.y, 5));
      if (place.waterfall) set(fall.position, place.waterfall.x, 2, place.waterfall.z);
      for (const riffle of riffles) {
        const { position, level } = findRiffle(place, stand, riffle.side);
        copy(riffle.source.position, position);
        riffle.level = level;
      }
    }
    for (const { side, source, level, rush } of riffles) {
      rush.set(level * (1 + 0.12 * Math.sin((0.9 + 0.2 * side) * time)), 1250 + 200 * side);
      if (level === 0) continue;
      source.hearFrom(head);
      if (happens(random, (BABBLE_RATE * level) / 0.1, dt))
        play(studio, [bubble(0, uniform(random, 0.002, 0.007), level * uniform(random, 0.15, 0.6))], source.input);
    }
    roar.set(place.waterfall ? 0.2 * (1 + 0.1 * Math.sin(0.7 * time)) : 0, 190);
    hiss.set(place.waterfall ? 0.09 : 0, 1700);
    if (place.waterfall) fall.hearFrom(head);
    if (!place.flows) return;
    pool.hearFrom(head);
    if (happens(random, GURGLE_RATE, dt))
      play(studio, [bubble(0, uniform(random, 0.007, 0.016), uniform(random, 0.008, 0.03))], pool.input);
  };
}

/**
 * All the water to one side of a stand (−1 is its left) as one source. Each patch gives out a power that goes as the cube
 * of its speed over the quiet one, as the energy that it loses does, and that falls as the square of its distance.
 */
function findRiffle(place: Place, stand: Footing, side: number): Riffle {
  const position = vec3();
  let power = 0;
  for (let aside = PATCH / 2; aside < EARSHOT && place.flows; aside += PATCH) {
    for (let ahead = -EARSHOT; ahead < EARSHOT; ahead += PATCH) {
      const patch = nearSpot(stand, side * aside, -stand.floor.y, ahead);
      const heard =
        (square(PATCH) * Math.max(0, length(place.current(flow, patch, 0)) - QUIET_SPEED) ** 3) /
        (square(aside) + square(ahead) + square(EAR_HEIGHT));
      addScaled(position, position, patch, heard);
      power += heard;
    }
  }
  return {
    position: power > 0 ? scale(position, position, 1 / power) : position,
    level: RIFFLE_GAIN * Math.sqrt(power),
  };
}
