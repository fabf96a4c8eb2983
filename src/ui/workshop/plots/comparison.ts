import type { Control } from '@babylonjs/gui/2D/controls/control';
import { column, row } from '../../kit/widgets/layout';
import { text } from '../../kit/widgets/text';
import { watch } from '../../kit/widgets/watch';
import { PENS, plot, type PlotPoint, trace } from './plot';
import type { Paint } from '../../kit/widgets/drawing';

/** The latest result of something, and the one before it. */
export interface Pair<Result> {
  now: Result | null;
  before: Result | null;
}

export interface Figure<Result> {
  label: string;
  help: string;
  of(result: Result): string;
}

const SIDES = ['now', 'before'] as const;

/** A table of figures, in the colours in which the plots draw the two results. */
export function comparison<Result>(
  pair: Pair<Result>,
  figures: readonly Figure<Result>[],
  width: number,
  explain: (help: string) => void,
): Control {
  const cell = (side: (typeof SIDES)[number], of: (result: Result) => string): Control => {
    const words = text('', { size: 'small', bold: side === 'now', align: 'right', colour: PENS[side].colour });
    watch(
      words,
      () => pair[side],
      (result) => (words.text = result ? of(result) : '–'),
    );
    return words;
  };
  const heads = [
    text('Now', { size: 'small', bold: true, align: 'right', colour: PENS.now.colour }),
    text('Before', { size: 'small', align: 'right', colour: PENS.before.colour }),
  ];
  const rows = figures.map((figure) => {
    const cells = SIDES.map((side) => cell(side, (result) => figure.of(result)));
    const strip = row([text(figure.label, { size: 'small' }), ...cells], { width });
    strip.onPointerEnterObservable.add(() => explain(figure.help));
    return strip;
  });
  return column([row([text('', { size: 'small' }), ...heads], { width }), ...rows], { gap: 2, width });
}

/** A plot that is redrawn when either result changes. */
export function pairPlot(pair: Pair<unknown>, width: number, height: number, paint: Paint): Control {
  const picture = plot(width, height, paint);
  for (const side of SIDES)
    watch(
      picture,
      () => pair[side],
      () => picture.markAsDirty(),
    );
  return picture;
}

export function traceBoth<Result>(
  context: CanvasRenderingContext2D,
  { now, before }: Pair<Result>,
  curve: (result: Result) => PlotPoint[],
): void {
  if (before) trace(context, curve(before), PENS.before);
  if (now) trace(context, curve(now), PENS.now);
}
