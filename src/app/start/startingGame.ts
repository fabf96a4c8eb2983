import { PLACES } from '../../content/places';
import { createRandom } from '../../math/random';
import { WaterKeeper } from '../../save/waterKeeper';
import { createGame } from '../../sim/game';
import type { Start } from '../app';
import { FIXED_VIEWS } from '../fixedViews';
import { startingParams } from './startingParams';

const FIXED_VIEW_SEED = 1;

/** The game that the page's address asks for. A seed or a view has fish of its own, which are not kept. */
export function startingGame(query: URLSearchParams): Start {
  const fixedView = query.get('view');
  if (fixedView !== null) return { ...arrangeView(fixedView, query), water: null, fixedView };

  const seed = seedOf(query);
  const water = seed === null ? new WaterKeeper(() => localStorage) : null;
  const waters = water?.load(PLACES, createRandom(-Date.now()));
  return { game: createGame(startingParams(query), seed ?? Date.now(), PLACES, waters), water, fixedView };
}

function arrangeView(viewName: string, query: URLSearchParams): Pick<Start, 'game' | 'onlooker' | 'others'> {
  const view = FIXED_VIEWS.get(viewName);
  if (!view) throw new Error(`There is no view "${viewName}". The views are ${[...FIXED_VIEWS.keys()].join(', ')}.`);
  const settings = new URLSearchParams(query);
  for (const [key, value] of Object.entries(view.params ?? {})) if (!query.has(key)) settings.set(key, String(value));
  const game = createGame(startingParams(settings), seedOf(query) ?? FIXED_VIEW_SEED);
  view.arrange(game);
  return { game, onlooker: view.onlooker?.(game), others: view.others?.(game) };
}

function seedOf(query: URLSearchParams): number | null {
  const text = query.get('seed');
  if (text === null) return null;
  if (!/^-?\d{1,15}$/.test(text)) throw new Error(`The seed in the address must be a whole number, not "${text}".`);
  return Number(text);
}
