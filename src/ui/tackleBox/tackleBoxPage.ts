import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { ParamEditor } from '../../params/editor';
import { ROD_PRESETS } from '../../params/presets';
import { PARAMETERS, type Params } from '../../params/table';
import type { Offering } from '../../sim/fish/species';
import type { Game } from '../../sim/state';
import type { Page } from '../kit/menu';
import { paramRow } from '../kit/paramRow';
import { presetRow } from '../kit/presetRow';
import { COLOURS } from '../kit/theme';
import { choices } from '../kit/widgets/buttons';
import { column, row, spacer } from '../kit/widgets/layout';
import { pictureTile } from '../kit/widgets/pictureTile';
import { heading, text, wordedText } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';
import { describeRod, describeTakers, LINES, RIGS } from './advice';
import { rigPicture } from './rigPictures';

const ADVICE = { size: 'small', colour: COLOURS.sage } as const;

/** Rod, line, rig and bait. Each choice only sets parameters, so the workshop shows the same tackle. */
export function createTackleBoxPage(editor: ParamEditor, game: Game): Page {
  const { params } = editor;
  const chooser = (key: 'line.material' | 'rig.bait'): Control =>
    choices(
      PARAMETERS[key].options,
      () => params[key],
      (option) => editor.change({ [key]: option }),
    );

  const baits = column([heading('Bait', COLOURS.cream), chooser('rig.bait'), paramRow(editor, 'rig.depth')]);
  const offering = (): Offering => (params['rig.kind'] === 'float' ? params['rig.bait'] : params['rig.kind']);
  const rigAdvice = (): string =>
    game.fishOn && game.tackle.rig !== params['rig.kind']
      ? 'It will be tied on once this fish is off.'
      : RIGS[params['rig.kind']].method;

  const content = column([
    heading('Rod', COLOURS.cream),
    presetRow(editor, ROD_PRESETS),
    text(() => describeRod(params), ADVICE),
    spacer(2),
    heading('Line', COLOURS.cream),
    chooser('line.material'),
    text(() => LINES[params['line.material']], ADVICE),
    spacer(2),
    heading('Rig', COLOURS.cream),
    row(PARAMETERS['rig.kind'].options.map((kind) => rigTile(editor, kind))),
    text(rigAdvice, { ...ADVICE, lines: 'fit' }),
    spacer(2),
    showWhen(baits, () => params['rig.kind'] === 'float'),
    wordedText(offering, describeTakers, { size: 'small', lines: 3 }),
  ]);
  return { id: 'tackleBox', title: 'Tackle box', blurb: 'Rods, lines, lures and baits', content };
}

function rigTile(editor: ParamEditor, kind: Params['rig.kind']): Control {
  const choose = (): void => editor.change({ 'rig.kind': kind });
  return pictureTile(RIGS[kind].name, rigPicture(kind), choose, () => editor.params['rig.kind'] === kind);
}
