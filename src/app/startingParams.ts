import { defaultParams, PARAM_KEYS, PARAMETERS, type Params } from '../params/table';

/** The defaults, under the player's saved settings, under what the page's address sets. */
export function startingParams(query: URLSearchParams): Params {
  const params = defaultParams();
  for (const key of PARAM_KEYS) {
    const text = query.get(key);
    if (text === null) continue;
    const { kind } = PARAMETERS[key];
    Object.assign(params, { [key]: kind === 'number' ? Number(text) : kind === 'switch' ? text === 'true' : text });
  }
  return params;
}
