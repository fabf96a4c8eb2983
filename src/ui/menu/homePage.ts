import type { Control } from '@babylonjs/gui/2D/controls/control';
import { idsOf } from '../../content/ids';
import { PLACES } from '../../content/places';
import { TIDE_NAMES, tideAt, type TideState } from '../../content/places/tide';
import { HOUR_PRESETS, WEATHER_PRESETS } from '../../params/presets';
import type { Page, PageId } from '../kit/menu';
import { presetRow } from '../kit/presetRow';
import { COLOURS, PADDING } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { alignDown, column, inset, layers, row } from '../kit/widgets/layout';
import { heading, text, wordedText } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';

const ORDER: PageId[] = [
  'map',
  'outing',
  'lesson',
  'tackleBox',
  'journal',
  'keepsakes',
  'stands',
  'workshop',
  'settings',
  'help',
  'together',
];
const TIDAL_SPOTS = PLACES.flatMap(({ tidal, spots }) => (tidal ? idsOf(spots) : []));
const TILE = { height: 66, leastWidth: 230 };

/** The menu's first page: the way to every page that has been added, to every hour and weather, and out of VR. */
export function createHomePage(ui: Ui, headset: () => { leave(): void } | undefined): Page {
  const tiles = ORDER.flatMap((id) => ui.menu.pages.get(id) ?? []).map((page) => tile(ui, page));
  const leave = button('Leave VR', () => headset()?.leave());
  showWhen(leave, () => headset() !== undefined);
  const content = column([
    row(tiles),
    hourHeading(ui),
    presetRow(ui.editor, HOUR_PRESETS),
    heading('Weather', COLOURS.sage),
    presetRow(ui.editor, WEATHER_PRESETS),
    leave,
  ]);
  return { id: 'home', title: 'Tightline', blurb: '', content };
}

/** By the sea it also gives the tide, which the hour decides. */
function hourHeading({ editor }: Ui): Control {
  const tide = (): TideState | undefined =>
    TIDAL_SPOTS.includes(editor.params['world.spot']) ? tideAt(editor.params['world.hour']) : undefined;
  return wordedText(tide, (state) => (state ? `Hour · ${TIDE_NAMES[state]}` : 'Hour'), {
    bold: true,
    colour: COLOURS.sage,
  });
}

function tile(ui: Ui, { id, title, blurb }: Page): Control {
  const words = column(
    [text(title, { size: 'heading', bold: true }), text(blurb, { size: 'small', colour: COLOURS.sage, lines: 'fit' })],
    { gap: 0 },
  );
  alignDown(words, 0);
  words.paddingRightInPixels = PADDING;
  const face = inset(layers([words, text('›', { size: 'title', bold: true, colour: COLOURS.birch, align: 'right' })]));
  return button(face, () => ui.menu.open(id), TILE);
}
