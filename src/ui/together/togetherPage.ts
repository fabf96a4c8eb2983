import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Pointing } from '../../input/pointing';
import { CODE_LENGTH, CODE_SIGNS, readCode, spellCode } from '../../net/codes';
import { LONGEST_NAME, tidyName } from '../../net/names';
import { MOST_PLAYERS } from '../../net/protocol';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button, tabs } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { text, wordedText } from '../kit/widgets/text';
import { showWhen, watch } from '../kit/widgets/watch';
import { createDerbyTab } from './derbyTab';
import { createPeopleTab } from './peopleTab';
import { createTalkTab } from './talkTab';
import type { Together } from './together';
import { Typing, type Question } from './typing';
import { REACHES } from './words';

const ABOUT =
  `Up to ${MOST_PLAYERS} can fish one spot, from headsets, computers and phones. Nobody needs an account, ` +
  'and only those who have a room’s code can find it.';
const SMALL = { size: 'small', colour: COLOURS.sage, lines: 'fit' } as const;
const BIG_BUTTON = 52;

/** What the page for fishing together holds: the way in, the room's four tabs, or keys to type on. */
export function createTogetherPage(ui: Ui, together: Together, pointing: Pointing): Control {
  const name = new Typing(ui, nameQuestion(together));
  const code = new Typing(ui, codeQuestion(together));
  const isTyping = (): boolean => name.isOpen || code.isOpen;
  const isIn = (): boolean => together.invitation !== null;
  const isJoining = (): boolean => together.visit !== null && !isIn();

  const nameRow = (): Control => {
    const own = (): string => together.visit?.me?.name ?? together.name;
    const words = wordedText(own, (called) => `You are ${called}`, { lines: 'fit' });
    return row([words, button('Change name', () => name.open(), { width: 132 })]);
  };
  const outside = column(
    [
      text(ABOUT, SMALL),
      nameRow(),
      button('Start a room', () => together.enter('new'), { height: BIG_BUTTON, selected: () => true }),
      button('Join with a code', () => code.open(), { height: BIG_BUTTON }),
    ],
    { gap: 10 },
  );
  const joining = column([text('Finding the room…', { align: 'centre' }), button('Cancel', () => together.leave())]);
  // Trying a code gives up the room, which is no loss only while nobody else is in it.
  const elsewhere = showWhen(
    button('Join with a code', () => code.open()),
    () => together.visit?.friends.length === 0,
  );
  const ways = row([elsewhere, button('Leave the room', () => together.leave())]);
  const pages = [
    { title: 'Room', content: column([invitation(ui, together), nameRow(), ways], { gap: 10 }) },
    { title: 'People', content: createPeopleTab(together) },
    { title: 'Talk', content: createTalkTab(ui, together, pointing) },
    { title: 'Derby', content: createDerbyTab(ui, together) },
  ];
  const bookmark = { open: pages[0] };
  const inside = tabs(pages, pages.length, undefined, bookmark);
  watch(inside, isIn, () => (bookmark.open = pages[0]));

  const trouble = column([
    text(() => together.trouble?.words ?? '', { colour: COLOURS.warning, lines: 'fit' }),
    showWhen(
      button('Reload the game', () => together.reload(), { height: BIG_BUTTON, selected: () => true }),
      () => together.trouble?.why === 'version',
    ),
  ]);
  const away = text('Trying to get back into the room…', { colour: COLOURS.warning, lines: 'fit' });
  return column(
    [
      showWhen(trouble, () => together.trouble !== null && !isTyping()),
      showWhen(away, () => together.visit?.membership.standing === 'resuming'),
      showWhen(outside, () => together.visit === null && !isTyping()),
      showWhen(joining, isJoining),
      showWhen(inside, () => isIn() && !isTyping()),
      name.control,
      code.control,
    ],
    { gap: 10 },
  );
}

function invitation(ui: Ui, together: Together): Control {
  const link = (): string => together.invitation?.link ?? '';
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link());
      ui.notify('The link is copied.');
    } catch {
      ui.notify(`The browser would not copy it. The link is ${link()}`);
    }
  };
  const spelt = { size: 'title', bold: true, align: 'centre', colour: COLOURS.birch } as const;
  const isLocked = (): boolean => together.visit?.membership.room?.isLocked === true;
  return column([
    wordedText(() => together.visit?.membership.code ?? '', spellCode, spelt),
    // Lines break only at spaces.
    wordedText(link, (whole) => whole.replace('?', '\n?').replaceAll(/(\S{30})(?=\S)/g, '$1\n'), {
      size: 'small',
      align: 'centre',
      lines: 'fit',
    }),
    button('Copy the link', () => void copy(), { height: BIG_BUTTON, selected: () => true, waitsForRelease: true }),
    text(
      () =>
        isLocked() ? 'The room is locked, so nobody new can come in.' : REACHES[together.invitation?.reach ?? 'anyone'],
      SMALL,
    ),
  ]);
}

function nameQuestion(together: Together): Question {
  return {
    title: 'Your name',
    signs: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ-’',
    columns: 7,
    hasSpace: true,
    add(held, added, isOwnKey) {
      const whole = held + (isOwnKey && /[^ -]$/.test(held) ? added.toLowerCase() : added);
      const tidy = tidyName(whole);
      return tidy && whole.endsWith(' ') && Array.from(tidy).length < LONGEST_NAME ? `${tidy} ` : tidy;
    },
    show: (held) => held,
    isWhole: (held) => held !== '',
    verb: 'Done',
    answer: (held) => together.rename(held),
  };
}

function codeQuestion(together: Together): Question {
  const signsOf = (typed: string): string => typed.toUpperCase().replaceAll(new RegExp(`[^${CODE_SIGNS}]`, 'g'), '');
  return {
    title: 'The room’s code',
    signs: CODE_SIGNS,
    columns: 5,
    add: (held, added) => readCode(added) ?? (held + signsOf(added)).slice(0, CODE_LENGTH),
    show: spellCode,
    isWhole: (held) => held.length === CODE_LENGTH,
    verb: 'Join',
    answer: (held) => together.enter(held),
  };
}
