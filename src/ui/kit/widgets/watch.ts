import { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { spareWhileHidden } from '../../../view/babylonInternals';

/** A value, or a function that gives the present one. */
export type Live<Value> = Value | (() => Value);

const watchers = new WeakMap<Control, (() => void)[]>();
const UNREAD = Symbol('unread');

/** Calls `apply` whenever `read` gives something new. It is read once a frame, while the control's parent shows. */
export function watch<Value>(control: Control, read: () => Value, apply: (value: Value) => void): void {
  let last: Value | typeof UNREAD = UNREAD;
  const check = (): void => {
    const value = read();
    if (Object.is(value, last)) return;
    last = value;
    apply(value);
  };
  watchers.set(control, [...(watchers.get(control) ?? []), check]);
}

/** Calls `apply` whenever any of `sources` gives something new. */
export function watchAll(control: Control, sources: readonly (() => unknown)[], apply: () => void): void {
  for (const source of sources) watch(control, source, apply);
}

export function showWhen<Shown extends Control>(control: Shown, read: () => boolean): Shown {
  spareWhileHidden(control);
  watch(control, read, (shown) => (control.isVisible = shown));
  return control;
}

/** For a control that paints itself from what `sources` give. */
export function redrawWhen<Drawn extends Control>(control: Drawn, ...sources: (() => unknown)[]): Drawn {
  watchAll(control, sources, () => control.markAsDirty());
  return control;
}

/** Brings a control and all that shows within it up to date. What has not changed is not touched, so not redrawn. */
export function refresh(control: Control): void {
  const checks = watchers.get(control);
  if (checks) for (let i = 0; i < checks.length; i++) checks[i]();
  if (!control.isVisible || !(control instanceof Container)) return;
  for (let i = 0; i < control.children.length; i++) refresh(control.children[i]);
}
