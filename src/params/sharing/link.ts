import { defaultsOf, pick, SET_UP_KEYS } from '../groups';
import { PARAM_KEYS, PARAMETERS, type ParamKey, type Params } from '../table';
import { checkValues, type Checked } from '../validate';

/** With this in a link, what it does not name is at its default, and not at the visitor's own setting. */
const WHOLE_SET_UP = ['from', 'defaults'] as const;
/** The page's own keys, and those that other sites add to a link that passes through them. */
const NOT_PARAMETERS = /^(seed|view|room|utm_\w+|fbclid|gclid)$/;

/** The query of a link that gives anyone this set-up. */
export function writeLink(params: Params): string {
  return rewriteLink(new URLSearchParams(), pick(params, SET_UP_KEYS));
}

/**
 * A query that sets `values` in place of what it did. It keeps the page's own keys, and stays a whole link while
 * `values` is a whole set-up.
 */
export function rewriteLink(query: URLSearchParams, values: Partial<Params>): string {
  const isWhole = SET_UP_KEYS.every((key) => key in values);
  const isImplied = (key: ParamKey): boolean =>
    isWhole && SET_UP_KEYS.includes(key) && values[key] === PARAMETERS[key].default;
  return new URLSearchParams([
    ...[...query].filter(([key]) => NOT_PARAMETERS.test(key)),
    ...(isWhole ? [[...WHOLE_SET_UP]] : []),
    ...PARAM_KEYS.filter((key) => key in values && !isImplied(key)).map((key) => [key, String(values[key])]),
  ]).toString();
}

export function readLink(query: URLSearchParams): Checked {
  const { values, problems } = checkValues(
    [...query].filter((entry) => !marksWhole(entry) && !NOT_PARAMETERS.test(entry[0])),
  );
  return { values: isWholeLink(query) ? { ...defaultsOf(SET_UP_KEYS), ...values } : values, problems };
}

/** Whether it gives a whole set-up, as a copied link does. */
export function isWholeLink(query: URLSearchParams): boolean {
  return [...query].some(marksWhole);
}

function marksWhole([key, value]: [string, string]): boolean {
  return key === WHOLE_SET_UP[0] && value === WHOLE_SET_UP[1];
}
