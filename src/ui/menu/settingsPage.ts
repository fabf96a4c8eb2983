import type { Control } from '@babylonjs/gui/2D/controls/control';
import { keysIn, PREFERENCE_KEYS } from '../../params/groups';
import type { ParamKey } from '../../params/table';
import { saveFile } from '../kit/files';
import type { Page } from '../kit/menu';
import { ParamSheet } from '../kit/paramSheet';
import type { Ui } from '../kit/ui';
import { button, tabs, type Tab } from '../kit/widgets/buttons';
import { column } from '../kit/widgets/layout';
import { text } from '../kit/widgets/text';
import { frameRateLine, type FrameFigures } from './frameRateLine';

const EVERYDAY_KEYS: ParamKey[] = [
  'player.hand',
  'player.relaxed',
  ...keysIn('sound'),
  'player.textSize',
  'player.units',
  'player.gauge',
  'player.hints',
];

const RECORDING_NAME = 'tightline-recording.json';

/** `lastMinute` gives the text of a recording. */
export function createSettingsPage(ui: Ui, lastMinute: () => string, figures: FrameFigures): Page {
  const sheet = new ParamSheet(ui);
  return {
    id: 'settings',
    title: 'Settings',
    blurb: 'Sound, text and comfort',
    content: playerSettings(sheet, feedbackTab(ui, lastMinute, frameRateLine(ui, figures))),
    footer: sheet.help,
  };
}

export function playerSettings(sheet: ParamSheet, ...moreTabs: Tab[]): Control {
  return tabs([
    { title: 'Game', content: sheet.rows(EVERYDAY_KEYS) },
    { title: 'Headset', content: sheet.rows(PREFERENCE_KEYS.filter((key) => !EVERYDAY_KEYS.includes(key))) },
    ...moreTabs,
  ]);
}

function feedbackTab(ui: Ui, lastMinute: () => string, frameRate: Control): Tab {
  const purpose = 'Saves a file that replays your last minute exactly. It stays on this device until you send it.';
  const save = (): void => {
    saveFile(RECORDING_NAME, lastMinute());
    ui.notify(`The last minute is in the browser’s downloads, as ${RECORDING_NAME}.`);
  };
  const content = column([
    text(purpose, { lines: 'fit' }),
    button('Save the last minute', save, { waitsForRelease: true }),
    frameRate,
  ]);
  return { title: 'Feedback', content };
}
