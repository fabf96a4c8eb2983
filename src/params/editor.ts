import { defaultsOf, PAGED_KEYS, pick } from './groups';
import type { Preset } from './presets';
import { PARAM_KEYS, PARAMETERS, type ParamKey, type Params } from './table';

const UNDO_DEPTH = 100;
/** Where the player stands and what they wear are no settings to them, so neither a reset nor Undo changes those. */
const STAYS = new Set<ParamKey>(['world.spot', ...PAGED_KEYS]);
/** Groups whose labels, such as Direction, make sense only beside the group's name. */
const NEEDS_GROUP =
  /^(fly|surf)\.|^(rod|line|wave\d)\.(length|mass|damping|material|diameter|direction|wavelength|steepness)$/;

/** Changes the live parameters for a player, and can take each change back and make it again. */
export class ParamEditor {
  /** The latest last. Each step holds the values that it would put back. */
  private readonly done: Preset[] = [];
  private readonly undone: Preset[] = [];
  private dragIsRecorded = false;

  constructor(readonly params: Params) {}

  /** The name of what Undo would take back, if anything. */
  get toUndo(): string | undefined {
    return this.done.at(-1)?.name;
  }

  get toRedo(): string | undefined {
    return this.undone.at(-1)?.name;
  }

  /** For one control. A drag along a slider makes many changes, which `sameDrag` joins into one. */
  change(values: Partial<Params>, sameDrag = false): void {
    if (!sameDrag) this.dragIsRecorded = false;
    const keys = this.changedBy(values);
    if (keys.length > 0 && !this.dragIsRecorded) {
      this.record(keys.map(nameOf).join(', '), keys);
      this.dragIsRecorded = true;
    }
    Object.assign(this.params, values);
  }

  /** Many values, as one step. It is a step even if it changes nothing, lest Undo take back something older instead. */
  apply({ name, values }: Preset): void {
    const keys = this.changedBy(values);
    if (keys.length > 0 || name !== this.toUndo) this.record(name, keys);
    Object.assign(this.params, values);
  }

  reset(name: string, keys: readonly ParamKey[]): void {
    this.apply({ name, values: defaultsOf(keys.filter((key) => !STAYS.has(key))) });
  }

  /** The parameters as they were before the latest change to any of `keys`, or null if there has been none. */
  before(keys: readonly ParamKey[]): Params | null {
    const step = this.done.findLast(({ values }) => keys.some((key) => key in values));
    return step ? { ...this.params, ...step.values } : null;
  }

  undo(): void {
    this.move(this.done, this.undone);
  }

  redo(): void {
    this.move(this.undone, this.done);
  }

  /** For when the set-up that the steps were made on has been put away. */
  forget(): void {
    this.done.length = this.undone.length = 0;
  }

  private changedBy(values: Partial<Params>): ParamKey[] {
    return PARAM_KEYS.filter((key) => !STAYS.has(key) && key in values && values[key] !== this.params[key]);
  }

  private record(name: string, keys: ParamKey[]): void {
    this.done.push({ name, values: pick(this.params, keys) });
    if (this.done.length > UNDO_DEPTH) this.done.shift();
    this.undone.length = 0;
    this.dragIsRecorded = false;
  }

  private move(from: Preset[], to: Preset[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ name: step.name, values: pick(this.params, Object.keys(step.values) as ParamKey[]) });
    Object.assign(this.params, step.values);
    this.dragIsRecorded = false;
  }
}

/** Such as "wind speed" or "wave 2 direction". */
function nameOf(key: ParamKey): string {
  const swell = /^sea\.\w+(\d)$/.exec(key);
  const group = swell ? `swell ${swell[1]}` : NEEDS_GROUP.test(key) ? key.split('.')[0].replace(/\d/, ' $&') : '';
  return `${group} ${PARAMETERS[key].label.toLowerCase()}`.trim();
}
