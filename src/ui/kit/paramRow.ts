import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { ParamEditor } from '../../params/editor';
import { formatNumber, nudge, shareOf, valueAt } from '../../params/scale';
import type { NumberSpec, Spec } from '../../params/spec';
import { LOCKED_DRAG, PARAMETERS, type ParamKey, type Params } from '../../params/table';
import { COLOURS, CONTROL_HEIGHT, PAGE_WIDTH } from './theme';
import { button, choices, toggle } from './widgets/buttons';
import { colourSliders } from './widgets/colourSliders';
import { drawing } from './widgets/drawing';
import { row } from './widgets/layout';
import { slider } from './widgets/slider';
import { text } from './widgets/text';
import { showWhen, watch } from './widgets/watch';

type Value = Params[ParamKey];
type Write = (value: Value, sameDrag?: boolean) => void;

const LABEL_WIDTH = 128;
const NUDGE_WIDTH = 26;
const VALUE_WIDTH = 92;
const RESET_WIDTH = 32;
const ROW_GAP = 2;
const FIELD_WIDTH = PAGE_WIDTH - LABEL_WIDTH - RESET_WIDTH - 2 * ROW_GAP;

/** One parameter of the table: its name, the control that suits its kind, and a button that resets it. */
export function paramRow(editor: ParamEditor, key: ParamKey, onHover?: () => void): Control {
  const spec: Spec = PARAMETERS[key];
  const read = (): Value => editor.params[key];
  const write: Write = (value, sameDrag) => editor.change({ [key]: value }, sameDrag);
  const reset = button(resetIcon(), () => write(spec.default), { width: RESET_WIDTH, flat: true });
  const resetIfChanged = showWhen(reset, () => read() !== spec.default);
  return labelledRow(spec.label, [field(key, spec, read, write), resetIfChanged], onHover);
}

/** Controls after a name, in line with the rows of parameters. */
export function labelledRow(label: string, controls: Control[], onHover?: () => void): Control {
  const strip = row([text(label, { size: 'small', width: LABEL_WIDTH }), ...controls], { gap: ROW_GAP });
  if (onHover) strip.onPointerEnterObservable.add(onHover);
  return strip;
}

function field(key: ParamKey, spec: Spec, read: () => Value, write: Write): Control {
  switch (spec.kind) {
    case 'number':
      return numberField(spec, () => Number(read()), write, key === 'reel.drag' ? formatDrag : formatNumber);
    case 'choice':
      return choices(spec.options, () => String(read()), write, { width: FIELD_WIDTH });
    case 'switch':
      return row([toggle(() => read() === true, write)], { width: FIELD_WIDTH });
    case 'colour':
      return colourSliders(() => String(read()), write, FIELD_WIDTH);
  }
}

export function formatDrag(spec: NumberSpec, drag: number): string {
  return drag === LOCKED_DRAG ? 'Locked' : formatNumber(spec, drag);
}

export function numberField(
  spec: NumberSpec,
  read: () => number,
  write: (value: number, sameDrag?: boolean) => void,
  format = formatNumber,
): Control {
  const shown = text('', { size: 'small', bold: true, align: 'right', width: VALUE_WIDTH });
  watch(shown, read, (value) => {
    shown.text = format(spec, value);
    shown.color = value === spec.default ? COLOURS.cream : COLOURS.birch;
  });
  const nudger = (label: string, sign: 1 | -1): Control =>
    button(label, () => write(nudge(spec, read(), sign)), { width: NUDGE_WIDTH, flat: true });
  const track = slider(
    () => shareOf(spec, read()),
    (share, sameDrag) => write(valueAt(spec, share), sameDrag),
  );
  return row([nudger('−', -1), track, nudger('+', 1), shown], { gap: 0, width: FIELD_WIDTH });
}

/** An arrow that turns back on itself; the typeface has none. */
function resetIcon(): Control {
  return drawing(RESET_WIDTH, CONTROL_HEIGHT, (context, width, height) => {
    context.translate(width / 2, height / 2);
    context.strokeStyle = COLOURS.birch;
    context.lineWidth = 2.2;
    context.stroke(new Path2D('M-7 3A7.5 7.5 0 1 0-6.5-3.8M-7.5-9V-3.5H-2'));
  });
}
