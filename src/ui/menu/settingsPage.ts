import type { Control } from '@babylonjs/gui/2D/controls/control';
import { keysIn, PERSONAL_KEYS } from '../../params/groups';
import type { ParamKey } from '../../params/table';
import type { Page } from '../kit/menu';
import { ParamSheet } from '../kit/paramSheet';
import type { Ui } from '../kit/ui';
import { tabs } from '../kit/widgets/buttons';
import { column } from '../kit/widgets/layout';

const EVERYDAY_KEYS: ParamKey[] = ['player.hand', ...keysIn('sound'), 'player.units', 'player.gauge', 'player.hints'];

export function createSettingsPage(ui: Ui): Page {
  const sheet = new ParamSheet(ui.editor);
  return {
    id: 'settings',
    title: 'Settings',
    blurb: 'Rod hand, sound, units, gauge and hints',
    content: column([playerSettings(sheet), sheet.help], { gap: 14 }),
  };
}

export function playerSettings(sheet: ParamSheet): Control {
  return tabs([
    { title: 'Game', content: sheet.rows(EVERYDAY_KEYS) },
    { title: 'Headset', content: sheet.rows(PERSONAL_KEYS.filter((key) => !EVERYDAY_KEYS.includes(key))) },
  ]);
}
