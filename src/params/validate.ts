import * as v from 'valibot';
import { quoted } from './reading/badInput';
import { looseBoolean, looseChoice, looseNumber, properName } from './reading/looseSchema';
import { withUnit } from './scale';
import type { NumberSpec, Spec } from './spec';
import { PARAM_KEYS, PARAMETERS, type ParamKey, type Params } from './table';

export interface Checked {
  /** The entries that were good, in the table's order. */
  values: Partial<Params>;
  /** A sentence for each that was not. */
  problems: string[];
}

const MOST_PROBLEMS_TOLD = 3;

const colour = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^#?[\da-f]{6}$/i),
  v.transform((text) => `#${text.slice(-6).toUpperCase()}`),
);

/** Checks keys and values from a link, a file or storage against the table. */
export function checkValues(entries: Iterable<[key: string, value: unknown]>): Checked {
  const values = new Map<ParamKey, unknown>();
  const problems: string[] = [];
  for (const [given, input] of entries) {
    const key = properName(given, PARAM_KEYS);
    if (!key) {
      problems.push(unknownKey(given));
      continue;
    }
    const { success, output } = v.safeParse(schemaOf(PARAMETERS[key]), input);
    if (!success) problems.push(`${key} must be ${allowed(PARAMETERS[key])}, not ${quoted(input)}.`);
    else if (values.has(key) && values.get(key) !== output) problems.push(`${key} is given twice: remove one.`);
    else values.set(key, output);
  }
  const inOrder = PARAM_KEYS.filter((key) => values.has(key)).map((key) => [key, values.get(key)]);
  return { values: Object.fromEntries(inOrder), problems };
}

/** What a parameter may be, as in "a number from 0 to 12 m/s". */
export function allowed(spec: Spec): string {
  switch (spec.kind) {
    case 'number':
      return `a ${isCount(spec) ? 'whole ' : ''}number from ${spec.min} to ${withUnit(spec.max, spec.unit)}`;
    case 'choice':
      return `one of ${spec.options.join(', ')}`;
    case 'switch':
      return 'true or false';
    case 'colour':
      return 'a colour of six hex digits';
  }
}

/** The first few problems, as one line. */
export function summarise(problems: readonly string[]): string {
  const untold = problems.length - MOST_PROBLEMS_TOLD;
  const more = untold > 0 ? [`And ${untold} more.`] : [];
  return [...problems.slice(0, MOST_PROBLEMS_TOLD), ...more].join(' ');
}

function schemaOf(spec: Spec): v.GenericSchema {
  switch (spec.kind) {
    case 'number': {
      const inRange = v.pipe(looseNumber, v.minValue(spec.min), v.maxValue(spec.max));
      return isCount(spec) ? v.pipe(inRange, v.integer()) : inRange;
    }
    case 'choice':
      return looseChoice(spec.options);
    case 'switch':
      return looseBoolean;
    case 'colour':
      return colour;
  }
}

/** A measure may lie between its slider's steps, but a count may not. */
export function isCount({ step, unit }: NumberSpec): boolean {
  return step === 1 && unit === '';
}

function unknownKey(given: string): string {
  const [group, name = group] = given.trim().toLowerCase().split('.');
  const inGroup = PARAM_KEYS.filter((key) => key.startsWith(`${group}.`));
  const alike = inGroup.length > 0 ? inGroup : PARAM_KEYS.filter((key) => key.toLowerCase().endsWith(`.${name}`));
  return `There is no parameter ${quoted(given)}${alike.length > 0 ? `; there is ${alike.join(', ')}` : ''}.`;
}
