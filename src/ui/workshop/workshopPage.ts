import type { Control } from '@babylonjs/gui/2D/controls/control';
import { defaultsOf } from '../../params/groups';
import { HOUR_PRESETS, WEATHER_PRESETS } from '../../params/presets';
import type { ParamKey } from '../../params/table';
import type { Frame } from '../../view/view';
import type { Page } from '../kit/menu';
import { ParamSheet } from '../kit/paramSheet';
import { presetRow } from '../kit/presetRow';
import { GAP, PAGE_HEIGHT } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { tabs, type Tab } from '../kit/widgets/buttons';
import { column, layers, resize, row } from '../kit/widgets/layout';
import { playerSettings } from '../menu/settingsPage';
import type { RodComparison } from './bench/rodComparison';
import type { Xray } from './overlay/xray';
import type { CastReview } from './review/castReview';
import { TAB_KEYS } from './tabKeys';
import { castTab } from './tabs/castTab';
import { ownRod, type Rack } from './tabs/ownRod';
import { rodTab } from './tabs/rodTab';
import { shareTab } from './tabs/shareTab';
import { wavesTab } from './tabs/wavesTab';
import { xrayTab } from './tabs/xrayTab';

interface Instruments {
  rods: RodComparison;
  review: CastReview;
  xray: Xray;
  rack: Rack;
}

interface WorkshopTab extends Tab {
  /** What its Reset button resets. */
  keys: readonly ParamKey[];
}

const TAB_COLUMNS = 4;
const FOOTER_HEIGHT = 70;
const FOOTER_BUTTON = { width: 94, height: 32 };

export function createWorkshopPage(ui: Ui, frame: Frame, { rods, review, xray, rack }: Instruments): Page {
  const { editor } = ui;
  const sheet = new ParamSheet(editor);
  const weather = [presetRow(editor, WEATHER_PRESETS), presetRow(editor, HOUR_PRESETS), sheet.rows(TAB_KEYS.weather)];
  const pages: WorkshopTab[] = [
    { title: 'Rod', keys: TAB_KEYS.rod, content: rodTab(sheet, rods) },
    { title: 'Line', keys: TAB_KEYS.line, content: sheet.rows(TAB_KEYS.line) },
    { title: 'Reel and cast', keys: TAB_KEYS.reel, content: castTab(sheet, review) },
    { title: 'Waves', keys: TAB_KEYS.waves, content: wavesTab(sheet) },
    { title: 'Wind and hour', keys: TAB_KEYS.weather, content: column(weather) },
    { title: 'Player', keys: TAB_KEYS.player, content: playerSettings(sheet) },
    { title: 'X-ray', keys: [], content: xrayTab(sheet, xray) },
    {
      title: 'Files',
      keys: [],
      content: column([shareTab(ui, sheet, frame), ownRod(sheet, rack, frame)], { gap: 24 }),
    },
  ];

  let open = pages[0];
  const book = tabs(pages, TAB_COLUMNS, (page) => {
    open = page;
    review.tabIsOpen = page.keys === TAB_KEYS.reel;
    sheet.say();
  });
  const body = layers([book], { height: PAGE_HEIGHT - FOOTER_HEIGHT - GAP });
  const content = column([body, footer(sheet, () => open.keys)]);
  return { id: 'workshop', title: 'Workshop', blurb: 'Tune the rod and the water, and see why', content };
}

function footer(sheet: ParamSheet, openKeys: () => readonly ParamKey[]): Control {
  const { editor } = sheet;
  const undo = sheet.button('Undo', 'Takes back the latest change.', () => editor.undo(), {
    ...FOOTER_BUTTON,
    enabled: () => editor.canUndo,
  });
  const reset = sheet.button(
    'Reset tab',
    'Puts all of this tab back to its defaults.',
    () => editor.change(defaultsOf(openKeys())),
    {
      ...FOOTER_BUTTON,
      enabled: () => openKeys().length > 0,
    },
  );
  return row([resize(sheet.help, { height: FOOTER_HEIGHT }), column([undo, reset], { width: FOOTER_BUTTON.width })]);
}
