/**
 * V8 keeps a fraction in a box on the heap whenever it passes through a call that was not inlined, or is read by a
 * key that varies. In code that runs many times a frame those boxes are most of the garbage. These are the ways
 * round that, and `npm run -s bench -- profile` shows where one is needed.
 *
 * Spreading a pair into a call, as in `lerp(...PAIR, t)`, allocates too unless it comes last.
 *
 * Literals with the same keys in the same order share a shape. So a single `{ x, y, z }` that holds anything but numbers
 * makes V8 box the fields of every `Vec3`, which costs 40 kB of garbage a frame.
 */

/** A fraction that is handed on in a record, which is reused. As a literal it would share its shape with any other `{ value }`. */
export class Unboxed {
  value = 0;
}

/**
 * A copy of a record whose numbers are boxed once, when they are written, and not each time that they are read and
 * passed on. A field that has once held null stays that way.
 */
export function boxedOnce<Fields extends object>(fields: Fields): Fields {
  return boxedOnceFrom(Object.entries(fields)) as Fields;
}

/** A record that is gone through with `for…in` must be made so: a plain one of the same keys would spoil its shape. */
export function boxedOnceFrom(entries: readonly (readonly [string, unknown])[]): object {
  const record: Record<string, unknown> = Object.fromEntries(entries.map(([key]) => [key, null]));
  for (const [key, value] of entries) record[key] = value;
  return record;
}

/**
 * For a key that is pieced together, and then read by in every frame. V8 knows a name by its address, and leaves a
 * function that keeps reading by a mere copy of one uncompiled, so that all its arithmetic is boxed.
 */
export function interned<Key extends string>(key: Key): Key {
  return Object.keys({ [key]: 0 })[0] as Key;
}
