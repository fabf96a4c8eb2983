import type { Control } from '@babylonjs/gui/2D/controls/control';
import { ROD_PRESETS } from '../../../params/presets';
import { numberRow } from '../../kit/paramRow';
import type { ParamSheet } from '../../kit/paramSheet';
import { presetRow } from '../../kit/presetRow';
import { COLOURS } from '../../kit/theme';
import { fillDot, strokeBar } from '../../kit/widgets/drawing';
import { column, resize, row } from '../../kit/widgets/layout';
import { heading } from '../../kit/widgets/text';
import { watch } from '../../kit/widgets/watch';
import { TEST_WEIGHT, type RodComparison } from '../bench/rodComparison';
import type { RodReport } from '../bench/rodReport';
import { comparison, pairPlot, traceBoth, type Figure } from '../plots/comparison';
import { PENS, traceLine, type PlotPoint } from '../plots/plot';
import { TAB_KEYS } from '../tabKeys';
import { byOutfit } from './byOutfit';

// prettier-ignore
const FIGURES: Figure<RodReport>[] = [
  { label: 'Droop', of: ({ bend }) => `${(-100 * bend[bend.length - 1].y).toFixed(0)} cm`, help: 'How far the test weight pulls the tip down.' },
  { label: 'Power', of: ({ power }) => `${power.toFixed(0)} g`, help: "The weight that pulls the tip down by a third of the rod's length." },
  { label: 'Action', of: ({ action }) => `${action.toFixed(0)}°`, help: 'How steeply the tip points under that weight. A fast rod bends near its tip, and reads higher.' },
  { label: 'Rings at', of: ({ frequency }) => `${frequency.toFixed(1)} Hz`, help: 'How often the bare rod swings after it is flicked. A crisp rod rings faster.' },
];

const PLOT = { leastWidth: 220, height: 146 };
const TABLE_GAP = 14;
/** Points: where the blank leaves the handle, and the room left beyond the tip for the weight. */
const BUTT = { x: 40, y: 18 };
const WEIGHT_ROOM = 28;
/** The plot holds at least this many metres of rod, so that most rods are drawn to one scale. */
const LEAST_SPAN = 1.9;

export function rodTab(sheet: ParamSheet, rods: RodComparison): Control {
  const { editor } = sheet;
  const picture = bendPlot(rods);
  const grams = (): number => rods.grams;
  const measure = (): void => void rods.measure();
  for (const key of [...Object.values(TAB_KEYS).flatMap(({ rod }) => rod), 'rig.kind'] as const)
    watch(picture, () => editor.params[key], measure);
  watch(picture, grams, measure);
  const weight = numberRow(TEST_WEIGHT, grams, (chosen) => (rods.grams = chosen));
  const table = comparison(rods, FIGURES, (help) => sheet.say(help));
  return column([
    column(
      [
        byOutfit(sheet, {
          spinning: [presetRow(editor, ROD_PRESETS), sheet.rows(TAB_KEYS.spinning.rod)],
          fly: [heading('The fly rod', COLOURS.sage), sheet.rows(TAB_KEYS.fly.rod)],
          surf: [heading('The surf rod', COLOURS.sage), sheet.rows(TAB_KEYS.surf.rod)],
        }),
        sheet.explained(weight, TEST_WEIGHT.help),
      ],
      { gap: 0 },
    ),
    row([resize(picture, { leastWidth: PLOT.leastWidth }), table], { gap: TABLE_GAP }),
  ]);
}

function bendPlot(rods: RodComparison): Control {
  return pairPlot(rods, PLOT.height, (context, width, height) => {
    const nodes = [rods.now, rods.before].flatMap((report) => report?.bend ?? []);
    const pointsPerMetre = Math.min(
      (width - BUTT.x - 10) / Math.max(LEAST_SPAN, ...nodes.map(({ x }) => x)),
      (height - BUTT.y - WEIGHT_ROOM) / Math.max(0, ...nodes.map(({ y }) => -y)),
    );
    const curve = ({ bend }: RodReport): PlotPoint[] =>
      bend.map(({ x, y }) => [BUTT.x + x * pointsPerMetre, BUTT.y - y * pointsPerMetre]);

    traceLine(context, [BUTT.x, BUTT.y], [width - 10, BUTT.y], PENS.rule);
    traceBoth(context, rods, curve);
    strokeBar(context, [12, BUTT.x], BUTT.y, 7, COLOURS.cream);
    if (!rods.now) return;
    const [x, y] = curve(rods.now)[rods.now.bend.length - 1];
    traceLine(context, [x, y], [x, y + 14], PENS.part);
    fillDot(context, x, y + 16, 6, COLOURS.water);
  });
}
