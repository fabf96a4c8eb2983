import { ACTION_VIEWS } from './action';
import type { FixedView } from './fixedView';

/** The workshop is opened over a fight, so that the rod that it describes is bent. */
export const WORKSHOP_VIEWS: Record<string, FixedView> = { workshop: ACTION_VIEWS.fight };
