import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { ParamEditor } from '../../params/editor';
import { PARAMETERS, type ParamKey } from '../../params/table';
import { labelledRow, paramRow } from './paramRow';
import { COLOURS } from './theme';
import { button, toggle, type ButtonStyle } from './widgets/buttons';
import { column } from './widgets/layout';
import { text } from './widgets/text';
import type { Live } from './widgets/watch';

const INVITATION = 'Point at a setting to see what it does.';

/** Makes controls that, when pointed at, explain themselves in one shared line of help. */
export class ParamSheet {
  readonly help = text(() => this.message, { size: 'small', colour: COLOURS.sage, lines: 2 });
  private message = INVITATION;

  constructor(readonly editor: ParamEditor) {}

  rows(keys: readonly ParamKey[]): Control {
    const rows = keys.map((key) => paramRow(this.editor, key, () => this.say(PARAMETERS[key].help)));
    return column(rows, { gap: 2 });
  }

  /** A row for something that is not in the table. */
  row(label: string, help: string, ...controls: Control[]): Control {
    return labelledRow(label, controls, () => this.say(help));
  }

  switchRow<Name extends string>(label: string, help: string, switches: Record<Name, boolean>, name: Name): Control {
    return this.row(
      label,
      help,
      toggle(
        () => switches[name],
        (on) => (switches[name] = on),
      ),
    );
  }

  button(label: Live<string>, help: string, onPress: () => void, style: ButtonStyle = {}): Control {
    return button(label, onPress, { ...style, onHover: () => this.say(help) });
  }

  say(message = INVITATION): void {
    this.message = message;
  }
}
