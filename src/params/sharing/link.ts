import { defaultsOf, SET_UP_KEYS } from '../groups';
import { PARAMETERS, type Params } from '../table';
import { checkValues, type Checked } from '../validate';

/** With this in a link, what it does not name is at its default, and not at the visitor's own setting. */
const WHOLE_SET_UP = ['from', 'defaults'] as const;
/** The page's own keys, and those that other sites add to a link that passes through them. */
const NOT_PARAMETERS = /^(seed|view|utm_\w+|fbclid|gclid)$/;

/** The query of a link that gives anyone this set-up. */
export function writeLink(params: Params): string {
  const changed = SET_UP_KEYS.filter((key) => params[key] !== PARAMETERS[key].default);
  return new URLSearchParams([[...WHOLE_SET_UP], ...changed.map((key) => [key, String(params[key])])]).toString();
}

export function readLink(query: URLSearchParams): Checked {
  const marksWhole = ([key, value]: [string, string]): boolean => key === WHOLE_SET_UP[0] && value === WHOLE_SET_UP[1];
  const entries = [...query];
  const { values, problems } = checkValues(
    entries.filter((entry) => !marksWhole(entry) && !NOT_PARAMETERS.test(entry[0])),
  );
  return { values: entries.some(marksWhole) ? { ...defaultsOf(SET_UP_KEYS), ...values } : values, problems };
}
