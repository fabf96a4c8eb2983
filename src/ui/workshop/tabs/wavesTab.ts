import type { Control } from '@babylonjs/gui/2D/controls/control';
import { keysIn } from '../../../params/groups';
import { SEA_PRESETS, WATER_PRESETS } from '../../../params/presets';
import { SWELL_KEYS } from '../../../sim/water/swell';
import type { ParamSheet } from '../../kit/paramSheet';
import { presetRow } from '../../kit/presetRow';
import { tabs } from '../../kit/widgets/buttons';
import { column } from '../../kit/widgets/layout';
import { showWhen } from '../../kit/widgets/watch';
import { swellPlot } from '../plots/swellPlot';
import { wavePlot } from '../plots/wavePlot';
import { seaOf } from '../tabKeys';

const WAVES = ['wave1', 'wave2', 'wave3', 'wave4'] as const;
const PLOT_HEIGHT = 128;

/** The sea's swell at the coast, and the wind's waves anywhere else. */
export function wavesTab(sheet: ParamSheet): Control {
  const isAtSea = (): boolean => seaOf(sheet.editor.params) !== undefined;
  return column([showWhen(windWaves(sheet), () => !isAtSea()), showWhen(swell(sheet), isAtSea)], { gap: 0 });
}

function swell(sheet: ParamSheet): Control {
  const pages = [
    ...SWELL_KEYS.map((keys, wave) => ({ title: `Wave ${wave + 1}`, content: sheet.rows(Object.values(keys)), wave })),
    { title: 'Colours', content: sheet.rows(['sea.shallow', 'sea.deep']), wave: null },
  ];
  let chosen: number | null = 0;
  const eachWave = tabs(pages, pages.length, ({ wave }) => (chosen = wave));
  return column([
    presetRow(sheet.editor, SEA_PRESETS),
    sheet.rows(['sea.height']),
    swellPlot(sheet.editor, PLOT_HEIGHT, () => chosen),
    eachWave,
  ]);
}

function windWaves(sheet: ParamSheet): Control {
  const pages = [
    ...WAVES.map((group, wave) => ({ title: `Wave ${wave + 1}`, content: sheet.rows(keysIn(group)), wave })),
    { title: 'Colours', content: sheet.rows(keysIn('water', 'river')), wave: null },
  ];
  let chosen: number | null = 0;
  const eachWave = tabs(pages, pages.length, ({ wave }) => (chosen = wave));
  return column([
    presetRow(sheet.editor, WATER_PRESETS),
    sheet.rows(keysIn('waves')),
    wavePlot(sheet.editor, PLOT_HEIGHT, () => chosen),
    eachWave,
  ]);
}
