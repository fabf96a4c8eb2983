import { PLACES } from '../../content/places';
import { capitalised } from '../units';
import type { Challenge } from './challenge';
import { CRAFT } from './craft';
import { FLY_FISHING } from './fly';
import { LEARNING } from './learning';
import { MASTERY } from './mastery';
import { challengesOf } from './ofPlace';
import { SEA_FISHING } from './sea';

/** As the journal lists them. */
export const CHALLENGE_GROUPS: readonly { title: string; challenges: readonly Challenge[] }[] = [
  { title: 'Learning', challenges: LEARNING },
  { title: 'Craft', challenges: CRAFT },
  { title: 'Fly fishing', challenges: FLY_FISHING },
  { title: 'Sea fishing', challenges: SEA_FISHING },
  { title: 'Mastery', challenges: MASTERY },
  // Journals hold the first place's ids with no suffix.
  ...PLACES.map((place, i) => ({
    title: capitalised(place.id),
    challenges: challengesOf(place, i === 0 ? '' : `-${place.id}`),
  })),
];

export const CHALLENGES: readonly Challenge[] = CHALLENGE_GROUPS.flatMap(({ challenges }) => challenges);

/** Such as "Challenges done: First fish, In the net"; empty if there are none. */
export function describeDone(challenges: readonly Challenge[]): string {
  if (challenges.length === 0) return '';
  return `${challenges.length === 1 ? 'Challenge' : 'Challenges'} done: ${challenges.map(({ title }) => title).join(', ')}`;
}
