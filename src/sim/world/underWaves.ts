/** A fish keeps its back and its tail under the waves. */
import type { Look } from '../../content/species/look';
import { addScaled, vec3 } from '../../math/vec3';
import {
  createSurface,
  sampleSurface,
  shallowsUnder,
  swellLevel,
  troughDepth,
  waveReach,
  type Wave,
} from '../water/waves';
import { headingOf, type Fish, type FishPose } from './fish';

/** From mouth to tail, at even steps: how much of its greatest height a fish may have there. */
const OUTLINE = [0.3, 1, 1, 1, 0.8];
/** Half the width of the stoutest fish, in lengths: its height when it lies on its side. */
export const HALF_WIDTH = 0.09;
/** Between those steps, and where its tail swings, the water may be lower by this share of the waves' reach for each metre of fish. */
const HOLLOW = 0.25;
/** A swell is long: over the length of a fish it is no rougher than a lake's waves of this reach, in metres. */
const SWELL_ROUGHNESS = 0.3;
/** With its mouth this many of its lengths under a swell, no part of it can be out, so one look serves for five. */
const CLEAR_OF_SWELL = 1.3;
/** No fish is higher than this, in lengths. */
const TALLEST = 0.5;
/** Metres: nothing asks how much deeper than this a fish is. */
const WELL_UNDER = 0.1;
/** Metres that a cruising sea fish leaves between its back and the troughs. */
const HEADROOM = 0.25;

const heading = vec3();
const point = vec3();
const surface = createSurface();
const heights = new WeakMap<Look, { lengths: number }>();

/** From its spine to the top of its tallest fin, in lengths. */
function heightOf(look: Look): number {
  let height = heights.get(look);
  if (!height) {
    const fins = look.fins.filter(({ kind }) => kind === 'dorsal').flatMap(({ lengths }) => lengths);
    heights.set(look, (height = { lengths: (Math.max(...look.body.back) + Math.max(0, ...fins)) / 100 }));
  }
  return height.lengths;
}

/** Metres by which its highest part is out of the water: negative if it is all under. It is exact only near the surface. */
export function exposureOf(fish: FishPose, waves: readonly Wave[], parts: 'all' | 'tail' = 'all'): number {
  const upright = heightOf(fish.species.look) * Math.abs(Math.cos(fish.roll));
  const height = fish.length * Math.max(upright, HALF_WIDTH) * Math.cos(fish.pitch);
  const reach = waveReach(waves);
  const isAtSea = shallowsUnder(waves) !== null;
  if (isAtSea && fish.position.y + CLEAR_OF_SWELL * fish.length + WELL_UNDER < swellLevel(waves, fish.position))
    return -WELL_UNDER;
  const hollow = HOLLOW * fish.length * (isAtSea ? Math.min(reach, SWELL_ROUGHNESS) : reach);
  const last = OUTLINE.length - 1;
  let most = -WELL_UNDER;
  headingOf(heading, fish);
  for (let i = parts === 'tail' ? last : 0; i <= last; i++) {
    addScaled(point, fish.position, heading, (-fish.length * i) / last).y += OUTLINE[i] * height + hollow;
    if (point.y + reach > most) most = Math.max(most, point.y - sampleSurface(surface, waves, point).height);
  }
  return most;
}

/** Whether any part of it could be above the lowest trough within so many seconds. It samples no wave. */
export function isAmongWaves(fish: Fish, waves: readonly Wave[], seconds: number): boolean {
  const { position, velocity, length, pitch } = fish;
  const reach = troughDepth(waves, position);
  const spine = position.y + length * (Math.max(0, -pitch) + HOLLOW * reach) + Math.max(0, velocity.y) * seconds;
  return spine + TALLEST * length > -reach && spine + heightOf(fish.species.look) * length > -reach;
}

/** A trough carries a free fish down with it. */
export function duckUnderWaves(fish: Fish, waves: readonly Wave[]): void {
  fish.position.y -= Math.max(0, exposureOf(fish, waves));
}

/** Sends it deep enough that no trough reaches it, so that it need not be ducked under each. */
export function aimUnderTroughs({ goal, position, length, species }: Fish, waves: readonly Wave[]): void {
  const reach = troughDepth(waves, position);
  goal.y = Math.min(goal.y, -reach - length * (heightOf(species.look) + HOLLOW * reach) - HEADROOM);
}
