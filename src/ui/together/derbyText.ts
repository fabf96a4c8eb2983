import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { DerbyState } from '../../net/protocol';
import type { Units } from '../../progress/units';
import type { Ui } from '../kit/ui';
import { text, type TextStyle } from '../kit/widgets/text';
import { watch } from '../kit/widgets/watch';

export type WordDerby = (derby: DerbyState, units: Units) => string;

/** Text that is worded afresh only when the derby or the player's units change. With no derby it is blank. */
export function derbyText({ editor }: Ui, derby: () => DerbyState | null, word: WordDerby, style: TextStyle): Control {
  const block = text('', style);
  const units = (): Units => editor.params['player.units'];
  const rewrite = (): void => {
    const shown = derby();
    block.text = shown ? word(shown, units()) : '';
  };
  watch(block, derby, rewrite);
  watch(block, units, rewrite);
  return block;
}
