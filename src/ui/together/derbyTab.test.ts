import { expect, test } from 'vitest';
import { wordsOn } from '../../../testing/panels';
import { createDerbyTab } from './derbyTab';

test('the result of a derby follows a change of units', () => {
  const params = { 'player.units': 'metric' };
  const derby = { goal: 'longest', minutes: 10, isOver: true, board: [{ name: 'Keen Perch', score: 0.508 }] };
  const tab = createDerbyTab({ editor: { params } }, { visit: { membership: { room: { derby } } } });
  expect(wordsOn(tab).match(/50\.8 cm/g)).toHaveLength(2);
  params['player.units'] = 'imperial';
  expect(wordsOn(tab).match(/20\.0 in/g)).toHaveLength(2);
});
