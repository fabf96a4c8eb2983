import { definePlace } from '../place';
import { distanceInland, groundHeight, RIVER_MIDDLE } from './bed';
import { FALL } from './channel';
import { COVER } from './cover';
import { chartCurrent } from './current';
import { GIANTS } from './giants';
import { HATCHES } from './hatches';
import { MAP } from './map';
import { BOULDERS, OBSTACLES } from './obstacles';
import { RIVER_SPOTS } from './spots';
import { STOCK } from './stock';
import { SUGGESTIONS } from './suggestions';

export const RIVER = definePlace({
  id: 'river',
  spots: RIVER_SPOTS,
  cover: COVER,
  obstacles: OBSTACLES,
  stock: STOCK,
  giants: GIANTS,
  suggestions: SUGGESTIONS,
  hatches: HATCHES,
  middle: RIVER_MIDDLE,
  charted: { west: -130, north: -130, side: 320 },
  groundHeight,
  distanceInland,
  current: chartCurrent(BOULDERS),
  water: { colours: 'river', murk: 0.42, exposure: 0.3 },
  waterfall: FALL,
  map: MAP,
  loadScenery: () => import('./scenery').then(({ createScenery }) => createScenery),
  loadFauna: () => import('./scenery/wildlife').then(({ FAUNA }) => FAUNA),
});
