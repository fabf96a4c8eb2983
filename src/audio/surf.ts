import type { Place } from '../content/places/place';
import { nearSpot, type Footing } from '../content/places/spot';
import { createRandom } from '../math/random';
import { ease, ramp, smoothstep, square, wrapAngle } from '../math/scalar';
import { addScaled, copy, levelDistance, scale, set, stride, vec3, yawTo, type Vec3 } from '../math/vec3';
import { createSounding, shallowsOf, takeSounding } from '../sim/water/shallows';
import { readSurf } from '../sim/water/surf';
import { findSurfSites } from '../sim/water/surfSites';
import { shallowsUnder, waveReach, type Wave } from '../sim/water/waves';
import type { Follower } from './follower';
import { Source, type Acoustics } from './synth/source';
import type { Studio } from './synth/studio';
import { noiseVoice } from './synth/voices';

/** The surf to one side of a stand, or ahead of it. */
export interface SurfSector {
  /** Where waves may break, and the share of each one's power that reaches the stand. */
  sites: { point: Vec3; isRock: boolean; heard: number }[];
  /** Where it seems to be now, and how loud it is. */
  position: Vec3;
  level: number;
}

/** Its level already allows for its distance. */
const AS_HEARD: Acoustics = { panningModel: 'equalpower', refDistance: 200, echo: 0.04 };
const SECTORS = [-1, 0, 1];
/** Radians to each side that count as ahead. */
const AHEAD = 0.55;
/** How many places of each kind are listened to, and what each counts for: a breaker is long, and a burst is not. */
const SITES = { beach: { count: 44, weight: 4 }, rock: { count: 24, weight: 1 } };
/** Metres within which a breaker is no louder. */
const NEAR = 7;
const LOUDNESS = 1.5;
/** No sector is louder than this, so that a storm drowns no bite. */
const LOUDEST = 0.17;
/** Seconds in which the fizz of the foam comes up after a crash, and dies away. */
const FIZZ = { rising: 0.35, falling: 1.3 };

/** Breakers and bursts, each heard as it is drawn and from where it is: a thud and a roar, and then the hiss of its foam. */
export function surf(studio: Studio): Follower {
  const sides = SECTORS.map((side) => {
    const source = new Source(studio, AS_HEARD);
    const [thud, roar, fizz] = [1.1, 0.6, 0.6].map((q) => noiseVoice(studio, q, source.input));
    return { side, source, thud, roar, fizz, foam: { level: 0 } };
  });
  let sectors: SurfSector[] = [];
  let heardFrom: Footing | null = null;

  return ({ input: { head }, stand }, { place, waves }, dt) => {
    if (stand !== heardFrom) sectors = findSectors(place, (heardFrom = stand));
    // The rest of the coast is a murmur that never stops.
    const murmur = shallowsUnder(waves) ? 0.012 * waveReach(waves) : 0;
    for (let i = 0; i < sides.length; i++) {
      const { side, source, thud, roar, fizz, foam } = sides[i];
      const { level, position } = listenTo(sectors[i], waves);
      foam.level = ease(foam.level, level, level > foam.level ? FIZZ.rising : FIZZ.falling, dt);
      thud.set(1.2 * level * ramp(0, LOUDEST, level), 95);
      roar.set(level + murmur, 330 + 30 * side + 2600 * level);
      fizz.set(0.5 * foam.level, 2600 + 200 * side);
      if (murmur === 0) continue;
      copy(source.position, position);
      source.hearFrom(head);
    }
  };
}

/** To the left, ahead and to the right. Where there is no swell they are empty. */
export function findSectors(place: Place, stand: Footing): SurfSector[] {
  const { floor, yaw } = stand;
  const sectors = SECTORS.map((side): SurfSector => {
    const position = stride(vec3(), floor, yaw - side, NEAR);
    return { sites: [], position, level: 0 };
  });
  const shallows = shallowsOf(place);
  if (!shallows) return sectors;
  // A wall that keeps off the swell keeps off its noise too.
  const { exposure } = takeSounding(createSounding(), shallows, nearSpot(stand, 0, 0, NEAR));
  for (const kind of ['beach', 'rock'] as const)
    for (const point of findSurfSites(place, shallows, floor, kind, SITES[kind].count, createRandom(9))) {
      const toLeft = wrapAngle(yawTo(floor, point) - yaw);
      const heard = (exposure * SITES[kind].weight) / (square(NEAR) + square(levelDistance(floor, point)));
      sectors[toLeft > AHEAD ? 0 : toLeft > -AHEAD ? 1 : 2].sites.push({ point, isRock: kind === 'rock', heard });
    }
  return sectors;
}

const middle = vec3();

/** A wave's energy goes as the square of its height, and is given up at its crest: on a rock, or once it is breaking. */
export function listenTo(sector: SurfSector, waves: readonly Wave[]): SurfSector {
  const shallows = shallowsUnder(waves);
  let power = 0;
  set(middle, 0, 0, 0);
  for (let i = 0; shallows && i < sector.sites.length; i++) {
    const { point, isRock, heard } = sector.sites[i];
    const { amplitude, fullness, height, crest } = readSurf(waves, shallows, point);
    const breaking = isRock ? smoothstep(0, 0.95, amplitude) : smoothstep(0.3, 0.98, fullness);
    const given = heard * breaking * square(amplitude * square(ramp(0, crest, height)));
    addScaled(middle, middle, point, given);
    power += given;
  }
  if (power > 1e-9) scale(sector.position, middle, 1 / power);
  sector.level = LOUDEST * Math.tanh((LOUDNESS * Math.sqrt(power)) / LOUDEST);
  return sector;
}
