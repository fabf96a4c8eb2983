import { definePlace } from '../place';
import { COAST_MIDDLE, distanceInland, groundHeight, LIGHTHOUSE } from './bed';
import { COVER } from './cover';
import { chartStream } from './current';
import { GIANTS } from './giants';
import { MAP } from './map';
import { MOORINGS } from './moorings';
import { OBSTACLES, STACKS } from './obstacles';
import { shareOfSwell } from './shelter';
import { COAST_SPOTS } from './spots';
import { STOCK } from './stock';
import { SUGGESTIONS } from './suggestions';

export const COAST = definePlace({
  id: 'coast',
  spots: COAST_SPOTS,
  cover: COVER,
  obstacles: OBSTACLES,
  stock: STOCK,
  giants: GIANTS,
  suggestions: SUGGESTIONS,
  middle: COAST_MIDDLE,
  charted: { west: -200, north: -260, side: 350 },
  groundHeight,
  distanceInland,
  current: chartStream(),
  tidal: true,
  water: { colours: 'sea', murk: 0.8, exposure: 1, swell: shareOfSwell, stacks: STACKS },
  seamarks: { moorings: MOORINGS, lighthouse: LIGHTHOUSE },
  map: MAP,
  loadScenery: () => import('./scenery').then(({ createScenery }) => createScenery),
  loadFauna: () => import('./scenery/wildlife').then(({ FAUNA }) => FAUNA),
});
