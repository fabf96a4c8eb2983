import type { Control } from '@babylonjs/gui/2D/controls/control';
import { outfitOf } from '../../params/outfitKeys';
import { HOUR_PRESETS, WEATHER_PRESETS } from '../../params/presets';
import type { ParamKey } from '../../params/table';
import type { Frame } from '../../view/view';
import type { Page } from '../kit/menu';
import { ParamSheet } from '../kit/paramSheet';
import { presetRow } from '../kit/presetRow';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { tabs, type Tab } from '../kit/widgets/buttons';
import { column } from '../kit/widgets/layout';
import { text } from '../kit/widgets/text';
import { playerSettings } from '../menu/settingsPage';
import type { RodComparison } from './bench/rodComparison';
import { workshopFooter } from './footer';
import type { Xray } from './overlay/xray';
import type { CastReview } from './review/castReview';
import type { LoopReview } from './review/loopReview';
import { TAB_KEYS, waveKeysOf, type TabName } from './tabKeys';
import { byOutfit } from './tabs/byOutfit';
import { castTab } from './tabs/castTab';
import { flyTab, idleFlyTab } from './tabs/flyTab';
import { ownRod, type Rack } from './tabs/ownRod';
import { rodTab } from './tabs/rodTab';
import { shareTab } from './tabs/shareTab';
import { wavesTab } from './tabs/wavesTab';
import { xrayTab } from './tabs/xrayTab';

export interface FlyStudy {
  review: LoopReview;
  show: (sheet: ParamSheet) => Control;
}

interface Instruments {
  rods: RodComparison;
  review: CastReview;
  /** It resolves once a fly has been tied on. */
  loops: Promise<FlyStudy>;
  xray: Xray;
  rack: Rack;
}

interface WorkshopTab extends Tab {
  /** That of its parameters, if it has any. */
  name?: TabName;
}

const NO_KEYS: readonly ParamKey[] = [];
const TAB_COLUMNS = 3;
/** The most of a screen that it covers, so that what it changes can be seen. */
const SHARE = 0.56;

export function createWorkshopPage(ui: Ui, frame: Frame, { rods, review, loops, xray, rack }: Instruments): Page {
  const { editor } = ui;
  const { spinning, fly, surf } = TAB_KEYS;
  const sheet = new ParamSheet(ui);
  const weather = [presetRow(editor, WEATHER_PRESETS), presetRow(editor, HOUR_PRESETS), sheet.rows(spinning.weather)];
  const flyLineNote = text('The fly line and its leader are on the Fly tab.', {
    size: 'small',
    colour: COLOURS.sage,
    lines: 'fit',
  });
  const study = (): Control => {
    const holder = column([]);
    void loops.then(({ show }) => holder.addControl(show(sheet)));
    return holder;
  };
  const pages: WorkshopTab[] = [
    { title: 'Rod', name: 'rod', content: rodTab(sheet, rods) },
    {
      title: 'Line',
      name: 'line',
      content: byOutfit(sheet, {
        spinning: [sheet.rows(spinning.line)],
        fly: [flyLineNote, sheet.rows(fly.line)],
        surf: [sheet.rows(surf.line)],
      }),
    },
    {
      title: 'Reel and cast',
      name: 'reel',
      content: byOutfit(sheet, { spinning: [castTab(sheet, review)], fly: [sheet.rows(fly.reel), study()] }),
    },
    {
      title: 'Fly',
      name: 'fly',
      content: byOutfit(sheet, { spinning: [idleFlyTab(sheet)], fly: [flyTab(sheet, study())] }),
    },
    { title: 'Waves', name: 'waves', content: wavesTab(sheet) },
    { title: 'Wind and hour', name: 'weather', content: column(weather) },
    { title: 'Player', name: 'player', content: playerSettings(sheet) },
    { title: 'X-ray', content: xrayTab(sheet, xray) },
    {
      title: 'Files',
      content: column([shareTab(ui, sheet, frame), ownRod(ui, sheet, rack, frame)], { gap: 24 }),
    },
  ];

  let open = pages[0];
  const book = tabs(pages, TAB_COLUMNS, (page) => {
    open = page;
    review.tabIsOpen = page.name === 'reel';
    void loops.then((later) => (later.review.tabIsOpen = page.name === 'reel' || page.name === 'fly'));
    sheet.say();
  });
  return {
    id: 'workshop',
    title: 'Workshop',
    blurb: 'Tune rod and water',
    content: book,
    footer: workshopFooter(
      sheet,
      () => open.title,
      () =>
        open.name === 'waves'
          ? waveKeysOf(editor.params)
          : open.name
            ? TAB_KEYS[outfitOf(editor.params)][open.name]
            : NO_KEYS,
    ),
    share: SHARE,
  };
}
