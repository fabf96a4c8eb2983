/** Schemas for the objects of a journal, which lose no key that they do not name: one refuses it, and the other keeps it. */
import * as v from 'valibot';
import { quoted } from '../params/reading/badInput';
import { keysWithin } from '../params/reading/looseJson';
import { caselessKeys, type caselessObject } from '../params/reading/looseSchema';

/** How many lists or objects may lie within one another, under a key of a catch that the game does not know. */
const DEEPEST = 8;
/** How much those keys may hold between them, so that any one catch fits in a file. */
const FURTHER_LETTERS = 200_000;
const FURTHER_KEYS = 500;

type ObjectSchema<Fields extends v.ObjectEntries> = ReturnType<typeof caselessObject<Fields>>;

/** A key that was dropped here would be missing from the next export, so an unknown one is refused. */
export function exactly<const Fields extends v.ObjectEntries>(fields: Fields): ObjectSchema<Fields> {
  const names = Object.keys(fields);
  const findFault = (_: object, [stranger]: Strangers): string =>
    `the key ${quoted(stranger[0])} is unknown: the keys are ${names.join(', ')}`;
  return v.pipe(checkedKeys(names, findFault), v.object(fields));
}

/**
 * Further keys are a later game's, and are kept as they are. A misspelt key cannot pass for one of those, because the
 * key that was meant is then missing.
 */
export function atLeast<const Fields extends v.ObjectEntries>(fields: Fields): ObjectSchema<Fields> {
  const names = Object.keys(fields);
  const findFault = (record: object, strangers: Strangers): string | undefined => {
    const missing = names.find((key) => !Object.hasOwn(record, key));
    if (missing) return `${quoted(missing)} is missing, and the key ${quoted(strangers[0][0])} is unknown`;
    const unfit = strangers.find(([key, value]) => key in Object.prototype || !isPlainData(value, DEEPEST));
    if (unfit) return `the key ${quoted(unfit[0])} is unknown, and cannot be kept as it is`;
    const isTooLarge =
      JSON.stringify(strangers).length > FURTHER_LETTERS ||
      keysWithin(strangers.flat()).size + strangers.length > FURTHER_KEYS;
    return isTooLarge ? `the unknown keys hold over ${FURTHER_LETTERS} letters or ${FURTHER_KEYS} keys` : undefined;
  };
  return v.pipe(checkedKeys(names, findFault), v.looseObject(fields));
}

/** The keys of an object that its format does not name, with their values. */
type Strangers = [key: string, value: unknown][];

/** An object that `findFault` may refuse, if it has other keys than `names`. */
function checkedKeys(
  names: readonly string[],
  findFault: (record: object, strangers: Strangers) => string | undefined,
): v.GenericSchema<unknown, Record<string, unknown>> {
  const known = new Set(names);
  return v.pipe(
    caselessKeys(names),
    v.rawTransform(({ dataset: { value: record }, addIssue }) => {
      const strangers = Object.keys(record).filter((key) => !known.has(key));
      const fault =
        strangers.length > 0 &&
        findFault(
          record,
          strangers.map((key) => [key, record[key]]),
        );
      if (fault) addIssue({ message: fault });
      return record;
    }),
  );
}

/** Whether storage and JSON would both give it back unchanged. */
function isPlainData(value: unknown, depth: number): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  return depth > 0 && Object.values(value).every((member) => isPlainData(member, depth - 1));
}
