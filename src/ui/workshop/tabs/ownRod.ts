import type { Control } from '@babylonjs/gui/2D/controls/control';
import { quoted } from '../../../params/reading/badInput';
import type { Frame } from '../../../view/view';
import { chooseFile } from '../../kit/files';
import type { ParamSheet } from '../../kit/paramSheet';
import { COLOURS } from '../../kit/theme';
import { column, row } from '../../kit/widgets/layout';
import { text } from '../../kit/widgets/text';
import { watch } from '../../kit/widgets/watch';

/** Whatever changes the model in the player's hand. */
export interface Rack {
  /** The file that it came from, or null for ours. */
  name: string | null;
  use(file: File): Promise<void>;
  restoreOurs(): Promise<void>;
}

export function ownRod(sheet: ParamSheet, rack: Rack, frame: Frame): Control {
  const status = text('', { size: 'small', lines: 2 });
  watch(
    status,
    () => rack.name,
    (name) => {
      status.text =
        name === null
          ? 'Fish with a rigged model that you have made: a .glb file with a chain of bones.'
          : `You are fishing with ${quoted(name)}.`;
    },
  );
  const choose = async (): Promise<void> => {
    const file = await chooseFile('.glb');
    if (file) await rack.use(file);
  };
  return column([
    text('Bring your own rod', { bold: true, colour: COLOURS.birch }),
    status,
    row([
      sheet.button(
        'Use my own rod…',
        'Takes a rod from a .glb file. You can also drop one on the page.',
        () => void choose(),
        {
          waitsForRelease: true,
          enabled: () => !frame.inVr,
        },
      ),
      sheet.button('Restore our rod', "Puts the game's own model back in your hand.", () => void rack.restoreOurs(), {
        enabled: () => rack.name !== null,
      }),
    ]),
  ]);
}
