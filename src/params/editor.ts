import { pick } from './groups';
import { PARAM_KEYS, type ParamKey, type Params } from './table';

const UNDO_DEPTH = 100;

/** Changes the live parameters for a player, and can take each change back. */
export class ParamEditor {
  /** For each change, oldest first, the values that it replaced. */
  private readonly replaced: Partial<Params>[] = [];
  private dragIsRecorded = false;

  constructor(readonly params: Params) {}

  get canUndo(): boolean {
    return this.replaced.length > 0;
  }

  /** A drag along a slider makes many changes, which `sameDrag` joins into one. */
  change(values: Partial<Params>, sameDrag = false): void {
    if (!sameDrag) this.dragIsRecorded = false;
    const keys = PARAM_KEYS.filter((key) => key in values && values[key] !== this.params[key]);
    if (keys.length === 0) return;
    if (!this.dragIsRecorded) this.replaced.push(pick(this.params, keys));
    if (this.replaced.length > UNDO_DEPTH) this.replaced.shift();
    this.dragIsRecorded = true;
    Object.assign(this.params, values);
  }

  /** The parameters as they were before the latest change to any of `keys`, or null if there has been none. */
  before(keys: readonly ParamKey[]): Params | null {
    const replaced = this.replaced.findLast((values) => keys.some((key) => key in values));
    return replaced ? { ...this.params, ...replaced } : null;
  }

  undo(): void {
    Object.assign(this.params, this.replaced.pop());
  }
}
