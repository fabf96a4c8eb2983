import { definePlace } from '../place';
import { distanceInland, groundHeight, LAKE_MIDDLE } from './bed';
import { COVER } from './cover';
import { GIANTS } from './giants';
import { MAP } from './map';
import { OBSTACLES } from './obstacles';
import { LAKE_SPOTS } from './spots';
import { STOCK } from './stock';
import { SUGGESTIONS } from './suggestions';

export const LAKE = definePlace({
  id: 'lake',
  spots: LAKE_SPOTS,
  cover: COVER,
  obstacles: OBSTACLES,
  stock: STOCK,
  giants: GIANTS,
  suggestions: SUGGESTIONS,
  middle: LAKE_MIDDLE,
  charted: { west: -128, north: -216, side: 256 },
  groundHeight,
  distanceInland,
  map: MAP,
  loadScenery: () => import('./scenery').then(({ createScenery }) => createScenery),
  loadFauna: () => import('./scenery/wildlife').then(({ FAUNA }) => FAUNA),
});
