/** What is said to a player about a room. */
import type { Pointing } from '../../input/pointing';
import { CODE_LENGTH } from '../../net/codes';
import type { Invitation } from '../../net/invitation';
import type { Ending } from '../../net/link';
import type { Standing } from '../../net/membership';
import { MOST_PLAYERS, PHRASES, type DerbyGoal, type DerbyState, type Placing } from '../../net/protocol';
import type { Happening } from '../../net/visit';
import { countOf, formatLength, type Units } from '../../progress/units';
import { listOf, nameOfSpecies } from '../wording';

const ALONE = 'You are fishing on alone, and your catches are in your journal.';

/** For one who was trying to come in. */
const REFUSALS: Record<Ending | 'badCode', string> = {
  badCode: `That is not a room’s code, which has ${CODE_LENGTH} letters and digits, and no vowel, 0, 1 or 5.`,
  version: 'The room has another version of the game. Reload to fetch it.',
  unknown: 'No room has that code. Check it, or ask for a new one: a room closes when its last player leaves.',
  full: `That room is full: it has ${MOST_PLAYERS} players.`,
  locked: 'That room is locked. Ask its host to unlock it.',
  removed: 'The host has removed you from that room.',
  replaced: 'You have come into that room in another tab.',
  limit: 'There have been too many tries, rooms or players from your network. Wait a minute, and try again.',
  busy: 'The room server is busy. Try again in a minute.',
  shutdown: 'The room server has been shut down.',
  unreachable: 'The room server cannot be reached. Check your connection, and try again.',
  noServer:
    'Fishing together needs a room server, and this copy of the game has none. Serve the game with “npm start” or ' +
    '“tightline”, which has one, or build it with VITE_ROOM_SERVER set to the address of one.',
};

/** For one who was in, where that needs other words. */
const LOSSES: Partial<typeof REFUSALS> = {
  unknown: 'The room has closed.',
  full: 'Your place in the room was taken while you were away.',
  locked: 'The room was locked while you were away.',
  removed: 'The host has removed you from the room.',
  unreachable: 'The room could not be reached again.',
};

export function wordEnding(why: Ending | 'badCode', before: Standing): string {
  return before === 'joining' || why === 'badCode' ? REFUSALS[why] : `${LOSSES[why] ?? REFUSALS[why]} ${ALONE}`;
}

export const MIC_TROUBLES = {
  insecure: 'Voice needs a secure address. Serve the game with --lan or over HTTPS. Phrases still work.',
  unsupported: 'This browser cannot send or play voice. Phrases still work.',
  refused: 'The microphone was not allowed. Allow it for this site, outside VR, and switch it on again.',
  missing: 'No microphone was found, or another program has it.',
  lost: 'The microphone has been unplugged, and is now off.',
};

export const REACHES: Record<Invitation['reach'], string> = {
  anyone: 'Send friends the link, or read them the code.',
  network:
    'This link works on your own network. Friends elsewhere need a server that they can reach: see docs/hosting.md.',
  computer:
    'This link works only on this computer. For a headset, a phone or friends on your network, start the game with ' +
    '“npm start -- --lan” or “tightline --lan”.',
};

export const GOAL_NAMES: Record<DerbyGoal, string> = { longest: 'Longest fish', species: 'Most species' };

/** A notice waits to be read. Anything else passes over the room's card. */
export function wordHappening(happening: Happening, units: Units): { words: string; isNotice?: boolean } | null {
  switch (happening.kind) {
    case 'came':
      return { words: `${happening.name} has joined.` };
    case 'went':
      return { words: `${happening.name} has left.` };
    case 'host':
      return happening.isYou
        ? { words: 'You are now the host, and choose the spot, the hour and the weather.', isNotice: true }
        : { words: `${happening.name} is now the host.` };
    case 'said':
      return { words: `${happening.name}: ${PHRASES[happening.phrase]}` };
    case 'caught':
      return { words: `${happening.name} has landed: ${wordFish(happening.species, happening.length, units)}` };
    case 'notHost':
      return {
        words: `${happening.name} is the host, and chooses the spot, the hour and the weather.`,
        isNotice: true,
      };
    case 'derby':
      return { words: wordDerby(happening.derby, units), isNotice: true };
    case 'standing':
      if (happening.standing === 'resuming')
        return { words: 'The room has been lost. Fish on while the game tries to get back in.', isNotice: true };
      return happening.before === 'resuming' && happening.standing === 'in'
        ? { words: 'You are back in the room.' }
        : null;
  }
}

export function wordDerby(derby: DerbyState, units: Units): string {
  const { goal, minutes, isOver, board } = derby;
  if (!isOver) return `A derby has begun: ${minutes} minutes, for the ${GOAL_NAMES[goal].toLowerCase()}.`;
  if (board.length === 0) return 'The derby is over, and nobody caught a fish.';
  const winners = board.filter(({ score }) => score === board[0].score).map(({ name }) => name);
  const verb = winners.length > 1 ? 'share' : 'wins';
  return `${listOf(winners)} ${verb} the derby, with ${wordScore(goal, board[0], units)}.`;
}

export function wordLeader({ goal, board: [first] }: DerbyState, units: Units): string {
  return first ? `${wordScore(goal, first, units)} · ${first.name}` : 'No fish yet';
}

export function wordScore(goal: DerbyGoal, { score }: Placing, units: Units): string {
  return goal === 'longest' ? formatLength(score, units) : countOf(score, 'species', 'species');
}

function wordFish(species: string, length: number, units: Units): string {
  return `${nameOfSpecies(species)}, ${formatLength(length, units)}`;
}

export function wordClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What is held down to talk, or null on a device that has no button to spare. */
export function talkButtonOf({ device, keyNames }: Pointing): string | null {
  if (device === 'mouse') return keyNames.V;
  if (device === 'gamepad') return 'the left stick in';
  return device === 'controllers' ? 'the other hand’s stick in' : null;
}
