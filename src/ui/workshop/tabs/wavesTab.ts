import type { Control } from '@babylonjs/gui/2D/controls/control';
import { keysIn } from '../../../params/groups';
import { SEA_PRESETS, WATER_PRESETS } from '../../../params/presets';
import type { ParamKey } from '../../../params/table';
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
  const { chosen, pages } = eachWave(sheet, SWELL_KEYS.map(Object.values), ['sea.shallow', 'sea.deep']);
  const plot = swellPlot(sheet.editor, PLOT_HEIGHT, chosen);
  return column([presetRow(sheet.editor, SEA_PRESETS), sheet.rows(['sea.height']), plot, pages]);
}

function windWaves(sheet: ParamSheet): Control {
  const { chosen, pages } = eachWave(
    sheet,
    WAVES.map((group) => keysIn(group)),
    keysIn('water', 'river'),
  );
  const plot = wavePlot(sheet.editor, PLOT_HEIGHT, chosen);
  return column([presetRow(sheet.editor, WATER_PRESETS), sheet.rows(keysIn('waves')), plot, pages]);
}

/** A page for each wave, and one for the colours. `chosen` gives the wave whose page is open. */
function eachWave(
  sheet: ParamSheet,
  waves: readonly (readonly ParamKey[])[],
  colours: readonly ParamKey[],
): { pages: Control; chosen: () => number | null } {
  const pages = [
    ...waves.map((keys, wave) => ({ title: `Wave ${wave + 1}`, content: sheet.rows(keys), wave })),
    { title: 'Colours', content: sheet.rows(colours), wave: null },
  ];
  let chosen: number | null = 0;
  return { pages: tabs(pages, pages.length, ({ wave }) => (chosen = wave)), chosen: () => chosen };
}
