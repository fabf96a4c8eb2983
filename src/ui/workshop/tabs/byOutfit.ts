import type { Control } from '@babylonjs/gui/2D/controls/control';
import { outfitOf } from '../../../params/outfitKeys';
import type { Outfit } from '../../../content/rigs/rig';
import type { ParamSheet } from '../../kit/paramSheet';
import { column } from '../../kit/widgets/layout';
import { showWhen } from '../../kit/widgets/watch';

/** Shows whichever belongs to the outfit that is chosen. The surf rod's, if it has none of its own, are the spinning rod's. */
export function byOutfit(
  { editor }: ParamSheet,
  contents: Record<'spinning' | 'fly', Control[]> & Partial<Record<Outfit, Control[]>>,
): Control {
  const shown = (): Outfit => (outfitOf(editor.params) in contents ? outfitOf(editor.params) : 'spinning');
  const parts = Object.entries(contents).map(([outfit, rows]) => showWhen(column(rows), () => shown() === outfit));
  return column(parts, { gap: 0 });
}
