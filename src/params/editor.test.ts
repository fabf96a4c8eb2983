import { expect, test } from 'vitest';
import { otherValue } from '../../testing/anyParams';
import { ParamEditor } from './editor';
import { defaultsOf, PAGED_KEYS, pick } from './groups';
import { HOUR_PRESETS, isInUse, ROD_PRESETS, SEA_PRESETS, WATER_PRESETS, WEATHER_PRESETS } from './presets';
import { formatNumber, nudge, shareOf, valueAt } from './scale';
import { defaultParams, PARAM_KEYS, PARAMETERS } from './table';
import { checkValues } from './validate';

const NUMBERS = Object.values(PARAMETERS).filter((spec) => spec.kind === 'number');

test('undo takes back a whole drag or a whole preset, and nothing else', () => {
  const editor = new ParamEditor(defaultParams());
  editor.change({ 'wind.speed': 2 });
  expect(editor.toUndo).toBeUndefined();
  editor.change({ 'wind.speed': 3 }, true);
  editor.change({ 'wind.speed': 4 }, true);
  editor.apply(ROD_PRESETS[0]);
  editor.params['reel.drag'] = 20;

  editor.undo();
  expect(editor.params).toEqual({ ...defaultParams(), 'wind.speed': 4, 'reel.drag': 20 });
  editor.undo();
  expect(editor.params).toEqual({ ...defaultParams(), 'reel.drag': 20 });
  expect(editor.toUndo).toBeUndefined();
});

test('undo and redo say what they would do, and a new change ends the redoing', () => {
  const editor = new ParamEditor(defaultParams());
  editor.change({ 'wave2.direction': 10 });
  editor.apply(ROD_PRESETS[2]);
  const heavy = { ...editor.params };
  editor.undo();
  expect([editor.toUndo, editor.toRedo]).toEqual(['wave 2 direction', 'Heavy']);
  editor.undo();
  expect(editor.params).toEqual(defaultParams());
  editor.redo();
  editor.redo();
  expect([editor.params, editor.toRedo]).toEqual([heavy, undefined]);
  editor.undo();
  editor.change({ 'wind.speed': 5 });
  expect([editor.toUndo, editor.toRedo]).toEqual(['wind speed', undefined]);
});

test('no two parameters are undone under one name', () => {
  const editor = new ParamEditor(defaultParams());
  const keys = PARAM_KEYS.filter((key) => key !== 'world.spot' && !PAGED_KEYS.includes(key));
  const names = keys.map((key) => (editor.change({ [key]: otherValue(key) }), editor.toUndo));
  expect(new Set(names).size).toBe(keys.length);
});

test('undo after an import that changed nothing takes back nothing', () => {
  const editor = new ParamEditor(defaultParams());
  editor.change({ 'wind.speed': 6 });
  editor.apply({ name: 'import', values: { ...editor.params } });
  editor.undo();
  expect([editor.params['wind.speed'], editor.toUndo]).toEqual([6, 'wind speed']);
});

test('a reset of everything, its undo and its redo all leave the player where they stand', () => {
  const editor = new ParamEditor(defaultParams());
  for (const key of PARAM_KEYS) editor.change({ [key]: otherValue(key) });
  const changed = { ...editor.params };
  editor.reset('reset of all', PARAM_KEYS);
  expect(editor.params).toEqual({ ...defaultParams(), ...pick(changed, ['world.spot', ...PAGED_KEYS]) });
  editor.change({ 'world.spot': 'dock', ...defaultsOf(PAGED_KEYS) });
  editor.undo();
  expect(editor.params).toEqual({ ...changed, 'world.spot': 'dock', ...defaultsOf(PAGED_KEYS) });
  editor.change({ 'world.spot': 'bay' });
  editor.redo();
  expect(editor.params).toEqual({ ...defaultParams(), 'world.spot': 'bay' });
});

test.each([[ROD_PRESETS], [WATER_PRESETS], [SEA_PRESETS], [HOUR_PRESETS], [WEATHER_PRESETS]])(
  'the presets of family %# are valid, and exactly one is in use at a time',
  (family) => {
    const params = defaultParams();
    expect(family.filter((preset) => isInUse(preset, params))).toHaveLength(1);
    for (const chosen of family) {
      expect(checkValues(Object.entries(chosen.values)).problems).toEqual([]);
      Object.assign(params, chosen.values);
      expect(family.filter((preset) => isInUse(preset, params))).toEqual([chosen]);
    }
  },
);

test('every slider reaches its ends and its default, and every nudge moves it', () => {
  for (const spec of NUMBERS) {
    expect([0, shareOf(spec, spec.default), 1].map((share) => valueAt(spec, share))).toEqual([
      spec.min,
      spec.default,
      spec.max,
    ]);
    expect(nudge(spec, spec.min, 1)).toBeGreaterThan(spec.min);
    expect(nudge(spec, spec.max, -1)).toBeLessThan(spec.max);
    expect(nudge(spec, spec.max, 1)).toBe(spec.max);
  }
});

test('the middle of a logarithmic slider is the geometric mean', () => {
  const tip = PARAMETERS['rod.eiTip'];
  expect(formatNumber(tip, valueAt(tip, 0.5))).toBe('0.100 N·m²');
});
