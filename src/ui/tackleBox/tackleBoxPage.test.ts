import { expect, test } from 'vitest';
import { emptyLake } from '../../../testing/games';
import { wordsOn } from '../../../testing/panels';
import { ParamEditor } from '../../params/editor';
import { createTackleBoxPage } from './tackleBoxPage';

test('what is suggested for the spot is offered until it is tied on', () => {
  const { player, world } = emptyLake({ 'world.spot': 'meadow' });
  const editor = new ParamEditor(player.params);
  const { content } = createTackleBoxPage(editor, player, world);
  expect(wordsOn(content)).toMatch(/^Here, try a dry fly\..*\nSet it up\n/);
  editor.change({ 'rig.kind': 'dry-fly' });
  expect(wordsOn(content)).toMatch(/^Here, try a dry fly\..*\nIt is set up\n/);
});
