import source from '../../../shaders/hatch.glsl?raw';
import { thicknessOf, type Hatch } from '../../content/places/hatches';
import type { Place } from '../../content/places/place';
import { nearSpot, type Stand } from '../../content/places/spot';
import { colour } from '../../math/mesh/colour';
import { createRandom, uniform } from '../../math/random';
import { lerp, smoothstep } from '../../math/scalar';
import type { Vec3 } from '../../math/vec3';
import { Specks, SQUARE } from '../specks';
import type { Stage, View } from '../view';

export const SWARMS = 12;
const INSECTS = 240;
/** From one insect's coming up until it is lost to sight. */
const ROUND_SECONDS = 11;
/** Swarms lie between these many metres ahead of the stand, and no further to a side, over at least this depth. */
const OVER = { nearest: 3, furthest: 16, depth: 0.3 };
const TRIES = 200;

/** The insects of whichever of a place's hatches is thickest. Rain keeps most of them down. */
export function createHatchView(stage: Stage, place: Place): View {
  const random = createRandom(11);
  const swarms = new Float32Array(2 * SWARMS);
  const wings = new Float32Array(4);
  const round = { progress: 0 };
  const insects = new Specks(stage, {
    name: 'hatch',
    source,
    seeds: Array.from({ length: INSECTS }, () => [uniform(random), uniform(random), uniform(random)]),
    ...SQUARE,
    uniforms: ['swarms', 'wings', 'progress'],
    defines: [`SWARMS ${SWARMS}`],
    bind(effect) {
      effect.setFloatArray2('swarms', swarms).setFloatArray4('wings', wings).setFloat('progress', round.progress);
    },
  });
  insects.showFirst(0);

  let placedFor: Stand | null = null;
  let shown: Hatch | null = null;
  return {
    update({ stand, weather: { hour, rain } }, _, { dt, detail }) {
      const hatch = thickestOf(place.hatches, hour);
      if (!hatch) return;
      if (stand !== placedFor) swarms.set(findSwarms(place, (placedFor = stand)).flatMap(({ x, z }) => [x, z]));
      if (hatch !== shown) {
        const { r, g, b } = colour((shown = hatch).colour);
        wings.set([r, g, b, hatch.span]);
      }
      round.progress = (round.progress + dt / ROUND_SECONDS) % 1;
      const share = thicknessOf(hatch, hour) * lerp(1, 0.15, smoothstep(0.1, 0.7, rain)) * lerp(0.5, 1, detail);
      insects.showFirst(Math.round(INSECTS * share));
    },
    dispose: () => insects.dispose(),
  };
}

function thickestOf(hatches: readonly Hatch[], hour: number): Hatch | undefined {
  let thickest = hatches.at(0);
  for (let i = 1; i < hatches.length; i++)
    if (thicknessOf(hatches[i], hour) > thicknessOf(thickest!, hour)) thickest = hatches[i];
  return thickest;
}

/** The middle of each swarm: on the water, within a fly cast of the stand. */
export function findSwarms(place: Place, stand: Stand): Vec3[] {
  const random = createRandom(12);
  const tries = Array.from({ length: TRIES }, () => {
    const ahead = uniform(random, OVER.nearest, OVER.furthest);
    return nearSpot(stand, ahead * uniform(random, -1, 1), 0, ahead);
  });
  return tries.filter((point) => place.ground(point) < -OVER.depth).slice(0, SWARMS);
}
