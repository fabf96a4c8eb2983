/** All of a place's building that takes longer than a frame. Each job gives plain data, and knows nothing of Babylon. */
import { kindsOf, type Place } from '../../content/places/place';
import type { Stand } from '../../content/places/spot';
import { buildCraft } from '../../content/scenery/built/craft';
import type { Scenery } from '../../content/scenery/layers';
import { surveyPlace } from '../../sim/world/surveying';
import { buildModel, packModels } from '../fish/model/model';
import { paintAtlas } from '../fish/paint/atlas';
import { MOST_SPRIGS, sowDuckweed } from '../motes/habitats';
import { packMotes } from '../motes/sowing';
import { sowStreaks } from '../place/water/flow/drift';
import { chartFlow } from '../place/water/flow/flowChart';
import { paintRipples } from '../place/water/ripples';
import { paintLace } from '../place/water/sea/lace';
import { sowSurf } from '../place/water/sea/surfSeeds';
import { buildSurfaceGrid } from '../place/water/surfaceGrid';

const JOBS = {
  /** Rejects if the scenery's code cannot be fetched. */
  async fetch(place) {
    await place.loadScenery();
  },
  surveys: surveyPlace,
  land: async (place, stand) => (await sceneryOf(place))(stand),
  surface: (place, { floor }) => buildSurfaceGrid(place, floor),
  craft: ({ seamarks }) => seamarks!.moorings.map(buildCraft),
  ripples: paintRipples,
  lace: paintLace,
  flow: chartFlow,
  streaks: sowStreaks,
  surf: sowSurf,
  duckweed: (place, { floor }) => packMotes(sowDuckweed(place, floor, MOST_SPRIGS)),
  fish(place) {
    const looks = kindsOf(place).map(({ look }) => look);
    return { models: packModels(looks.map(buildModel)), atlas: paintAtlas(looks) };
  },
} satisfies Record<string, (place: Place, stand: Stand) => unknown>;

export type Job = keyof typeof JOBS;
type Built<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** Does a job for a place, as it is seen from a stand: by default, from its first. */
export type Build = <Name extends Job>(job: Name, place: Place, stand?: Stand) => Promise<Built<Name>>;

/** On the thread that calls it. */
export const buildHere = (async (job, place, stand = place.spots[0].stands[0]) => JOBS[job](place, stand)) as Build;

let last: { place: Place; scenery: Scenery } | undefined;

/** Its trees and its shadows are kept from one stand to the next. */
async function sceneryOf(place: Place): Promise<Scenery> {
  if (last?.place !== place) last = { place, scenery: (await place.loadScenery())(place) };
  return last.scenery;
}
