import { expect, test } from 'vitest';
import { keysIn, PAGED_KEYS } from '../../params/groups';
import { PARAM_KEYS } from '../../params/table';
import { TAB_KEYS } from './tabKeys';

const SPINNING_TACKLE = [...keysIn('rod'), 'line.material', 'line.diameter', 'reel.drag'];

test.each([
  ['spinning', keysIn('surf')],
  ['fly', [...SPINNING_TACKLE, ...keysIn('cast', 'surf')]],
  ['surf', [...SPINNING_TACKLE, 'reel.speed']],
] as const)('with the %s outfit, every parameter but those of another is on one tab or page', (outfit, leftOut) => {
  expect([...Object.values(TAB_KEYS[outfit]).flat(), ...PAGED_KEYS, ...leftOut].sort()).toEqual([...PARAM_KEYS].sort());
});
