import { PARAM_KEYS, type ParamKey } from './table';

type GroupOf<Key> = Key extends `${infer Name}.${string}` ? Name : never;

/** What comes before the dot of a key. */
export type Group = GroupOf<ParamKey>;

/** In the table's order, group by group. */
export function keysIn(...groups: Group[]): ParamKey[] {
  return groups.flatMap((group) => PARAM_KEYS.filter((key) => key.startsWith(`${group}.`)));
}
