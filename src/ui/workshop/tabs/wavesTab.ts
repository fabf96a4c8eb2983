import type { Control } from '@babylonjs/gui/2D/controls/control';
import { keysIn } from '../../../params/groups';
import { WATER_PRESETS } from '../../../params/presets';
import type { ParamSheet } from '../../kit/paramSheet';
import { presetRow } from '../../kit/presetRow';
import { tabs } from '../../kit/widgets/buttons';
import { column, resize } from '../../kit/widgets/layout';
import { wavePlot } from '../plots/wavePlot';

const WAVES = ['wave1', 'wave2', 'wave3', 'wave4'] as const;
/** Three rows and the buttons above them, in points: the plot keeps its place under the shorter page of colours. */
const WAVE_PAGE_HEIGHT = 158;
const PLOT_HEIGHT = 150;

export function wavesTab(sheet: ParamSheet): Control {
  const pages = [
    ...WAVES.map((group, wave) => ({ title: `Wave ${wave + 1}`, content: sheet.rows(keysIn(group)), wave })),
    { title: 'Colours', content: sheet.rows(keysIn('water')), wave: null },
  ];
  let chosen: number | null = 0;
  const eachWave = tabs(pages, pages.length, ({ wave }) => (chosen = wave));
  return column([
    presetRow(sheet.editor, WATER_PRESETS),
    sheet.rows(keysIn('waves')),
    resize(eachWave, { height: WAVE_PAGE_HEIGHT }),
    wavePlot(sheet.editor, PLOT_HEIGHT, () => chosen),
  ]);
}
