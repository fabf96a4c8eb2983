/** Valibot schemas that forgive what people and editors do to a value: quotes, spaces and letter case. */
import * as v from 'valibot';
import { givenTwice } from './badInput';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const TRUTHS = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

export const looseNumber: v.GenericSchema<unknown, number> = tidied(
  (input) => {
    // Adding 0 makes −0 plain, as its text would.
    if (typeof input === 'number') return input + 0;
    const text = asText(input).trim().replace('−', '-');
    return DECIMAL.test(text) ? Number(text) : input;
  },
  v.pipe(v.number(), v.finite()),
);

export const looseBoolean: v.GenericSchema<unknown, boolean> = tidied(
  (input) => TRUTHS.get(folded(asText(input))) ?? input,
  v.boolean(),
);

export function looseChoice<const Option extends string>(options: readonly Option[]): v.GenericSchema<unknown, Option> {
  return tidied((input) => properName(asText(input), options) ?? input, v.picklist(options));
}

/** An object whose keys may be in any letter case. Keys that it does not know are dropped. */
export function caselessObject<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(caselessKeys(Object.keys(entries)), v.object(entries));
}

/** An object, with each of `names` put in its proper letter case. One that has two values is a `raw_transform` issue. */
export function caselessKeys(names: readonly string[]): v.GenericSchema<unknown, Record<string, unknown>> {
  const known = new Set(names);
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'an object'),
    v.rawTransform(({ dataset: { value: given }, addIssue }) => {
      if (Object.keys(given).every((key) => known.has(key))) return given;
      const spellings = new Map<string, string>();
      for (const spelling of Object.keys(given)) {
        const key = properName(spelling, names) ?? spelling;
        const other = spellings.get(key) ?? spelling;
        if (!Object.is(given[other], given[spelling]))
          addIssue({ message: givenTwice(key, other === key ? spelling : other) });
        spellings.set(key, spelling);
      }
      return Object.fromEntries([...spellings].map(([key, spelling]) => [key, given[spelling]]));
    }),
  );
}

/** The one of `names` that was meant, whatever its letter case. */
export function properName<Name extends string>(given: string, names: readonly Name[]): Name | undefined {
  if (names.includes(given as Name)) return given as Name;
  const wanted = folded(given);
  return names.find((name) => name.toLowerCase() === wanted);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function tidied<Output>(
  tidy: (input: unknown) => unknown,
  schema: v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output> {
  return v.pipe(v.unknown(), v.transform(tidy), schema);
}

/** Empty for whatever is neither text nor a number. */
function asText(input: unknown): string {
  return typeof input === 'string' || typeof input === 'number' ? String(input) : '';
}

function folded(text: string): string {
  return text.trim().toLowerCase();
}
