import { expect, test } from 'vitest';
import { ParamEditor } from './editor';
import { HOUR_PRESETS, isInUse, ROD_PRESETS, WATER_PRESETS, WEATHER_PRESETS } from './presets';
import { formatNumber, nudge, shareOf, valueAt } from './scale';
import { defaultParams, PARAMETERS } from './table';
import { checkValues } from './validate';

const NUMBERS = Object.values(PARAMETERS).filter((spec) => spec.kind === 'number');

test('undo takes back a whole drag or a whole preset, and nothing else', () => {
  const editor = new ParamEditor(defaultParams());
  editor.change({ 'wind.speed': 2 });
  expect(editor.canUndo).toBe(false);
  editor.change({ 'wind.speed': 3 }, true);
  editor.change({ 'wind.speed': 4 }, true);
  editor.change(ROD_PRESETS[0].values);
  editor.params['reel.drag'] = 20;

  editor.undo();
  expect(editor.params).toEqual({ ...defaultParams(), 'wind.speed': 4, 'reel.drag': 20 });
  editor.undo();
  expect(editor.params).toEqual({ ...defaultParams(), 'reel.drag': 20 });
  expect(editor.canUndo).toBe(false);
});

test.each([[ROD_PRESETS], [WATER_PRESETS], [HOUR_PRESETS], [WEATHER_PRESETS]])(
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
