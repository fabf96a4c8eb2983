import { expect, test } from 'vitest';
import { PARAM_KEYS } from '../../params/table';
import { TAB_KEYS } from './tabKeys';

test('every parameter is on exactly one tab', () => {
  expect(Object.values(TAB_KEYS).flat().sort()).toEqual([...PARAM_KEYS].sort());
});
