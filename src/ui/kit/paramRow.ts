import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { ParamEditor } from '../../params/editor';
import { formatNumber, nudge, shareOf, valueAt } from '../../params/scale';
import type { NumberSpec, Spec } from '../../params/spec';
import { PARAMETERS, type ParamKey, type Params } from '../../params/table';
import { formatDepth, formatDrag, type Units } from '../../progress/units';
import { COLOURS, TARGET_SIZE } from './theme';
import { button, choices, toggle } from './widgets/buttons';
import { colourSliders } from './widgets/colourSliders';
import { drawing } from './widgets/drawing';
import { layers, row } from './widgets/layout';
import { slider } from './widgets/slider';
import { text } from './widgets/text';
import { showWhen, watch } from './widgets/watch';

type Value = Params[ParamKey];
type Write = (value: Value, sameDrag?: boolean) => void;

/** How a number is written, if not as the table has it, and what else that depends on. */
interface Wording {
  word: (value: number) => string;
  follows: () => unknown;
}

/** What is set in the course of fishing reads in the player's own units. The workshop's physics stays in the table's. */
const IN_OWN_UNITS: Partial<Record<ParamKey, (value: number, units: Units) => string>> = {
  'reel.drag': formatDrag,
  'fly.drag': formatDrag,
  'surf.drag': formatDrag,
  'rig.depth': formatDepth,
};

const SQUARE = { width: TARGET_SIZE, height: TARGET_SIZE };
const LABEL_WIDTH = 126;
const VALUE_WIDTH = 92;
/** A slider and the signs at its ends go under their name rather than have less than this. */
const LEAST_SLIDER_WIDTH = 180;

/** One parameter of the table: its name, the control that suits its kind, and a button that resets it. */
export function paramRow(editor: ParamEditor, key: ParamKey): Control {
  const spec: Spec = PARAMETERS[key];
  const read = (): Value => editor.params[key];
  const write: Write = (value, sameDrag) => editor.change({ [key]: value }, sameDrag);
  const reset = button(resetIcon(), () => write(spec.default), { flat: true });
  const resetIfChanged = layers([showWhen(reset, () => read() !== spec.default)], SQUARE);
  if (spec.kind !== 'number') return labelledRow(spec.label, field(spec, read, write), resetIfChanged);
  const wording = inOwnUnits(key, editor.params);
  return numberRow(spec, () => Number(read()), write, { wording, last: resetIfChanged });
}

/** Controls after a name, in line with the rows of parameters, or under it where they would not fit. */
export function labelledRow(label: string, ...controls: Control[]): Control {
  return row([name(label), row(controls, { gap: 0, wraps: false })], { gap: 0 });
}

function name(label: string): Control {
  return text(label, { size: 'small', width: LABEL_WIDTH });
}

function field(spec: Exclude<Spec, NumberSpec>, read: () => Value, write: Write): Control {
  switch (spec.kind) {
    case 'choice':
      return choices(spec.options, () => String(read()), write, { gap: 2 });
    case 'switch':
      return row([toggle(() => read() === true, write)]);
    case 'colour':
      return colourSliders(() => String(read()), write);
  }
}

function inOwnUnits(key: ParamKey, params: Params): Wording | undefined {
  const format = IN_OWN_UNITS[key];
  const units = (): Units => params['player.units'];
  return format && { word: (value) => format(value, units()), follows: units };
}

/** The value stands by the name, where a finger on the slider does not hide it. */
export function numberRow(
  spec: NumberSpec,
  read: () => number,
  write: (value: number, sameDrag?: boolean) => void,
  { wording, last = layers([], SQUARE) }: { wording?: Wording; last?: Control } = {},
): Control {
  const shown = text('', { size: 'small', bold: true, align: 'right', width: VALUE_WIDTH });
  const show = (): void => {
    shown.text = wording?.word(read()) ?? formatNumber(spec, read());
    shown.color = read() === spec.default ? COLOURS.cream : COLOURS.birch;
  };
  watch(shown, read, show);
  if (wording) watch(shown, wording.follows, show);
  const step = (sign: 1 | -1, again = false): void => write(nudge(spec, read(), sign), again);
  const nudger = (label: string, sign: 1 | -1): Control =>
    button(label, () => step(sign), { width: TARGET_SIZE, flat: true });
  const track = slider(
    () => shareOf(spec, read()),
    (share, sameDrag) => write(valueAt(spec, share), sameDrag),
    { nudge: step },
  );
  const controls = row([nudger('−', -1), track, nudger('+', 1), last], {
    gap: 0,
    leastWidth: LEAST_SLIDER_WIDTH + TARGET_SIZE,
  });
  return row([name(spec.label), shown, controls], { gap: 0 });
}

/** An arrow that turns back on itself; the typeface has none. */
function resetIcon(): Control {
  return drawing({}, (context, width, height) => {
    context.translate(width / 2, height / 2);
    context.strokeStyle = COLOURS.birch;
    context.lineWidth = 2.2;
    context.stroke(new Path2D('M-7 3A7.5 7.5 0 1 0-6.5-3.8M-7.5-9V-3.5H-2'));
  });
}
