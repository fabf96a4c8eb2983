import type { Control } from '@babylonjs/gui/2D/controls/control';
import { SET_UP_KEYS } from '../../../params/groups';
import { HOUR_PRESETS, isInUse, ROD_PRESETS, WATER_PRESETS } from '../../../params/presets';
import { BadInput, quoted } from '../../../params/reading/badInput';
import { writeLink } from '../../../params/sharing/link';
import { PRESET_FILE, readPreset, writePreset } from '../../../params/sharing/presetFile';
import { PARAMETERS, type Params } from '../../../params/table';
import type { Frame } from '../../../view/view';
import { chooseFile, readFile, saveFile } from '../../kit/files';
import type { ParamSheet } from '../../kit/paramSheet';
import { COLOURS } from '../../kit/theme';
import type { Ui } from '../../kit/ui';
import { column, row } from '../../kit/widgets/layout';
import { heading, text, wordedText } from '../../kit/widgets/text';
import { showWhen } from '../../kit/widgets/watch';

const MAX_FILE_NAME_LETTERS = 60;

export function shareTab(ui: Ui, sheet: ParamSheet, frame: Frame): Control {
  const { params } = ui.editor;
  const onScreen = { waitsForRelease: true, enabled: () => !frame.inVr };
  const chooseAndImport = async (): Promise<void> => {
    const file = await chooseFile('.json,.jsonc,.txt');
    if (file) await importPreset(ui, file);
  };
  return column([
    heading('This set-up'),
    wordedText(() => countChanged(params), summarise, { size: 'small', lines: 3 }),
    row([
      sheet.button(
        'Copy link',
        'Copies a link that opens the game with this rod, water and weather.',
        () => void copyLink(ui),
        onScreen,
      ),
      sheet.button(
        'Export preset…',
        'Saves this set-up as a file, under a name that you give it.',
        () => exportPreset(params),
        onScreen,
      ),
      sheet.button(
        'Import preset…',
        'Takes a set-up from a file. You can also drop one on the page.',
        () => void chooseAndImport(),
        onScreen,
      ),
    ]),
    showWhen(text('Leave VR to use links and files.', { size: 'small', colour: COLOURS.warning }), () => frame.inVr),
  ]);
}

/** A refused file changes nothing. */
export async function importPreset(ui: Ui, file: File): Promise<void> {
  try {
    const { name, values } = readPreset(await readFile(file, PRESET_FILE));
    ui.editor.change(values);
    ui.notify(`The preset ${quoted(name)} is in use. Undo, in the workshop, takes it back.`);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    ui.notify(`${quoted(file.name)} was not imported. ${error.message}`);
  }
}

function exportPreset(params: Params): void {
  const inUse = [ROD_PRESETS, WATER_PRESETS, HOUR_PRESETS].flat().filter((preset) => isInUse(preset, params));
  const name = prompt('A name for this preset:', inUse.map((preset) => preset.name).join(', ') || 'My set-up');
  if (name === null) return;
  const stem = name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'preset';
  saveFile(`${stem.slice(0, MAX_FILE_NAME_LETTERS).toLowerCase()}.tightline.json`, writePreset(name, params));
}

async function copyLink(ui: Ui): Promise<void> {
  const link = new URL(`?${writeLink(ui.editor.params)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    ui.notify('The link is on the clipboard.');
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    prompt('Copy this link:', link);
  }
}

function countChanged(params: Params): number {
  let count = 0;
  for (const key of SET_UP_KEYS) if (params[key] !== PARAMETERS[key].default) count++;
  return count;
}

function summarise(changed: number): string {
  const count = ['Every value is at its default.', 'One value differs from its default.'][changed];
  return `${count ?? `${changed} values differ from their defaults.`} A link or a preset carries the tackle, the water and the weather, and leaves each player their own hand and sound.`;
}
