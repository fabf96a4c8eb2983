import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Page } from '../kit/menu';
import { COLOURS } from '../kit/theme';
import { tabs } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { heading, text } from '../kit/widgets/text';
import type { Live } from '../kit/widgets/watch';
import { ACTION_NAMES, FLY_ACTION_NAMES, type Action, type Controls, type FlyAction } from './controls';

const NAME_WIDTH = 84;

const METHOD: [step: string, advice: string][] = [
  ['Find', 'The fish are really out there. Each kind keeps to its own cover, depth and hours: the journal says which.'],
  ['Wait', 'Slack line hides a bite, so wind it in. A float that bobs is only being nibbled.'],
  ['Strike', 'When the float goes under you have two or three seconds. A fish often hooks itself on a moving lure.'],
  ['Drag', 'Set it near a quarter of the line’s strength. Winding while it slips gains nothing.'],
  ['Fight', 'Keep the rod up and wind. When the water boils, stop and drop the rod until the thrash is over.'],
  [
    'Ploys',
    'Lay the rod over against a run for cover, lift a fish off the bed, and wind fast at one that comes at you.',
  ],
  ['Land', 'Wind a small fish right up and lift it out. Net a bigger one once it lies over.'],
];

const FLY_METHOD: [step: string, advice: string][] = [
  [
    'Loop',
    'The line’s weight does the casting. A short stroke with a sharp stop makes a tight loop, which goes furthest.',
  ],
  ['Pause', 'Let the line straighten behind you. Too soon and it cracks; too late and it falls in the water.'],
  [
    'Drift',
    'A dry fly or a nymph must move just as the water does. Cast upstream of a fish, and mend when the line bellies.',
  ],
  ['Play', 'The tippet is weak, so leave the drag light and let a big fish run.'],
];

/** Every control of the device in use, and how to fish. */
export function createHelpPage(controls: () => Controls): Page {
  const actions = Object.keys(ACTION_NAMES) as Action[];
  const keys = actions.map((action) => entry(ACTION_NAMES[action], () => controls().how[action]));
  const photograph = entry('Photo', () => howToPhotograph(controls()));
  const device = heading(() => controls().name, COLOURS.sage);
  const method = METHOD.map(([step, advice]) => entry(step, advice));
  const flyActions = Object.keys(FLY_ACTION_NAMES) as FlyAction[];
  const fly = [
    ...flyActions.map((action) => entry(FLY_ACTION_NAMES[action], () => controls().how[action])),
    ...FLY_METHOD.map(([step, advice]) => entry(step, advice)),
  ];
  return {
    id: 'help',
    title: 'Help',
    blurb: 'Controls and advice',
    content: tabs([
      { title: 'Controls', content: column([device, ...keys, photograph], { gap: 7 }) },
      { title: 'How to fish', content: column(method, { gap: 14 }) },
      { title: 'With a fly', content: column(fly, { gap: 10 }) },
    ]),
  };
}

function howToPhotograph({ shutter }: Controls): string {
  return `With a fish in hand, the button on its card${shutter ? `, or ${shutter}` : ''}`;
}

/** As tall as its words. */
function entry(name: string, words: Live<string>): Control {
  const term = text(name, { size: 'small', bold: true, colour: COLOURS.birch, width: NAME_WIDTH, lines: 1 });
  const meaning = text(words, { size: 'small', lines: 'fit' });
  return Object.assign(row([term, meaning]), { alignItems: 'flex-start' });
}
