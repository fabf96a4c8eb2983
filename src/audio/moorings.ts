import type { Note } from '../content/note';
import type { Mooring } from '../content/places/mooring';
import type { Stand } from '../content/places/spot';
import { happens, uniform } from '../math/random';
import { ramp } from '../math/scalar';
import { copy, length, levelDistance } from '../math/vec3';
import { createRide, ride } from '../sim/water/riding';
import type { World } from '../sim/world/world';
import type { Follower } from './follower';
import { play } from './synth/notes';
import { Source, type Acoustics } from './synth/source';
import type { Studio } from './synth/studio';
import { noiseVoice } from './synth/voices';

const BELL: Acoustics = { panningModel: 'equalpower', refDistance: 30, echo: 0.3 };
const RIGGING: Acoustics = { panningModel: 'equalpower', refDistance: 30, echo: 0.1 };

/** A bell's hum, prime, tierce, quint, nominal and two more: each as a share of the prime's pitch, its strength, and its seconds. */
// prettier-ignore
const PARTIALS = [[0.5, 0.5, 4], [1, 0.7, 3], [1.2, 0.8, 2.4], [1.5, 0.25, 1.4], [2, 1, 1.8], [3, 0.4, 0.8], [4.1, 0.2, 0.4]] as const;
/** In Hz, of the bell of a buoy a metre wide. */
const PRIME = 1050;
/** Radians of tilt: at which the clapper falls against the bell, and at which it does so hardest. */
const STRIKING = { least: 0.012, hardest: 0.15 };
/** Seconds in which it cannot strike again. */
const SWING_SECONDS = 1.4;
/** A stay sheds eddies at f = 0.2·U / d, and sings at that pitch. This is its d, in metres. */
const STAY = 0.004;
/** Mean times a second that a halyard slaps its mast in a gale. */
const SLAP_RATE = 3.5;

const lie = createRide();

/** The nearest bell buoy, which rings as it rocks, and the wind in the nearest yacht's rigging. */
export function moorings(studio: Studio): Follower {
  const follow = [nearest('bell-buoy', bell, BELL), nearest('yacht', rigging, RIGGING)];
  return (angler, world, dt) => {
    for (let i = 0; i < follow.length; i++) follow[i](angler, world, dt);
  };

  function nearest(craft: Mooring['craft'], sound: typeof bell, acoustics: Acoustics): Follower {
    const source = new Source(studio, acoustics);
    const sounding = sound(studio, source);
    let heardFrom: Stand | null = null;
    let mooring: Mooring | undefined;
    return ({ stand, input }, world, dt) => {
      if (stand !== heardFrom) {
        heardFrom = stand;
        const rangeOf = ({ position }: Mooring): number => levelDistance(position, stand.floor);
        [mooring] = (world.place.seamarks?.moorings ?? [])
          .filter((each) => each.craft === craft)
          .sort((a, b) => rangeOf(a) - rangeOf(b));
        if (mooring) copy(source.position, mooring.position);
      }
      if (mooring) source.hearFrom(input.head);
      sounding(mooring, world, dt);
    };
  }
}

/** With no mooring it falls silent. */
type Sounding = (mooring: Mooring | undefined, world: World, dt: number) => void;

/** The clapper strikes as the buoy starts back from a tilt. */
function bell(studio: Studio, { input }: Source): Sounding {
  const last = { tilt: 0, isTilting: false, struck: -Infinity };
  return (buoy, { waves, time }) => {
    if (!buoy) return;
    const { pitch, roll } = ride(lie, buoy, waves, time);
    const tilt = Math.sqrt(pitch * pitch + roll * roll);
    if (last.isTilting && tilt < last.tilt && tilt > STRIKING.least && Math.abs(time - last.struck) > SWING_SECONDS) {
      last.struck = time;
      play(studio, toll(PRIME / buoy.length, 0.008 + 0.03 * ramp(STRIKING.least, STRIKING.hardest, tilt)), input);
    }
    if (tilt !== last.tilt) last.isTilting = tilt > last.tilt;
    last.tilt = tilt;
  };
}

function toll(prime: number, level: number): Note[] {
  return PARTIALS.map(([share, strength, decay]) => ({ hz: share * prime, level: strength * level, decay }));
}

function rigging(studio: Studio, { input }: Source): Sounding {
  const { random } = studio;
  const song = noiseVoice(studio, 25, input);
  return (yacht, { weather }, dt) => {
    const wind = yacht ? length(weather.wind) : 0;
    song.set(0.05 * ramp(5, 16, wind), Math.max(100, (0.2 * wind) / STAY));
    if (!happens(random, SLAP_RATE * ramp(0.5, 14, wind), dt)) return;
    const [hz, level] = [uniform(random, 1500, 1900), uniform(random, 0.008, 0.025)];
    play(
      studio,
      [
        { hz, level, decay: 0.16 },
        { hz: 2.76 * hz, level: 0.5 * level, decay: 0.07 },
      ],
      input,
    );
  };
}
