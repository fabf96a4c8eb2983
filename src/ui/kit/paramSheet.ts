import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { ParamEditor } from '../../params/editor';
import { PARAMETERS, type ParamKey } from '../../params/table';
import { paramRow } from './paramRow';
import { COLOURS } from './theme';
import { column } from './widgets/layout';
import { text } from './widgets/text';

/** Rows of parameters, and one line of help that tells of whichever was last pointed at. */
export class ParamSheet {
  readonly help = text(() => this.message, { size: 'small', colour: COLOURS.sage, lines: 2 });
  private message: string;

  constructor(
    readonly editor: ParamEditor,
    private readonly invitation = 'Point at a setting to see what it does.',
  ) {
    this.message = invitation;
  }

  rows(keys: readonly ParamKey[]): Control {
    const explain = (key: ParamKey): void => this.say(PARAMETERS[key].help);
    return column(
      keys.map((key) => paramRow(this.editor, key, explain)),
      { gap: 2 },
    );
  }

  say(message = this.invitation): void {
    this.message = message;
  }
}
