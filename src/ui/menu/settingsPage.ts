import { PERSONAL_KEYS } from '../../params/groups';
import type { Page } from '../kit/menu';
import { ParamSheet } from '../kit/paramSheet';
import type { Ui } from '../kit/ui';
import { column } from '../kit/widgets/layout';

export function createSettingsPage(ui: Ui): Page {
  const sheet = new ParamSheet(ui.editor);
  return {
    id: 'settings',
    title: 'Settings',
    blurb: 'Rod hand, sound, units, gauge and hints',
    content: column([sheet.rows(PERSONAL_KEYS), sheet.help], { gap: 14 }),
  };
}
