/** The judge, against strokes whose faults are known. */
import { describe, expect, test } from 'vitest';
import { flyCast, onOpenWater, rollCast } from '../../../testing/trials/flyCastTrials';
import { judgeStroke, type Manner } from '../../../testing/trials/judgedCasts';
import { fromYawPitch } from '../../math/quat';
import { DEGREE, wrapAngle } from '../../math/scalar';
import { standardStroke, type STANDARD } from '../../sim/scripts/flyStrokes';
import { play, type Script } from '../../sim/scripts/script';
import { CastWatcher } from './castWatcher';
import { faultOf, wordVerdict } from './verdict';

const judged = (stroke: Partial<typeof STANDARD> = {}, manner?: Manner) =>
  judgeStroke(standardStroke(stroke), manner).at(-1)!;
const standard = judged();

test('false casts are not reported, and the standard stroke has no fault', () => {
  expect(judgeStroke(standardStroke({ falseCasts: 2 })).map(faultOf)).toEqual([null]);
  expect(wordVerdict(standard, 'hand', 'metric')).toMatch(/^A tight loop, 0\.\d m wide, turned over at 1[34] m\.$/);
});

test('not knowing the script, it measures what a trial that knows it does', () => {
  const known = flyCast(standardStroke());
  expect(Math.abs(standard.loop!.width - known.loopWidth!)).toBeLessThan(0.05);
  expect(Math.abs(standard.turnover! - known.turnoverSeconds!)).toBeLessThan(0.05);
  expect(Math.abs(standard.distance - known.distance)).toBeLessThan(0.1);
  // A rod is seen to move only once it has some speed.
  expect(Math.abs(standard.backCast!.pause - 0.9)).toBeLessThan(0.1);
  const shot = judged({}, { shootAfter: 0.1 });
  expect(Math.abs(shot.shot - flyCast(standardStroke(), { shootAfter: 0.1 }).shot)).toBeLessThan(0.3);
  expect(shot.slipped).toBe(0);
});

// Each differs from the standard stroke in one thing, which is the thing that its cure undoes.
test.each([
  [{ pause: 0.3 }, {}, /^After 0\.[34] s the back cast was not half unrolled: wait until/],
  [{ pause: 2 }, {}, /^In a pause of 2\.[01] s the back cast fell all the way down: start forward sooner\.$/],
  [{ arc: 50 }, {}, /^The loop’s legs crossed: make a longer/],
  [{ arc: 80 }, {}, /^The loop was 1\.[678] m wide: stop the rod sooner\.$/],
  [{ arc: 95 }, {}, /^The loop was 2\.[3-6] m wide: stop the rod sooner\.$/],
  [{ arc: 110 }, {}, /^The loop was (2\.[789]|3\.0) m wide: stop the rod sooner\.$/],
  [{ seconds: 0.8 }, {}, /^The stroke was slow, and the line fell with \d m of slack: flick the rod faster/],
  [{}, { shootAfter: -0.1 }, /^0\.\d m of line slipped out during the stroke: hold it until the rod has stopped\.$/],
])('%j %j is told so', (stroke, manner, sentence) => {
  expect(wordVerdict(judged(stroke, manner), 'hand', 'metric')).toMatch(sentence);
});

test('a pause that did no harm is not blamed', () => {
  expect([0.6, 1.2].map((pause) => faultOf(judged({ pause })))).toEqual([null, null]);
});

test('a back cast that is left to fall is not praised as a cast the other way', () => {
  expect(judgeStroke(standardStroke({ pause: 3.5 })).map(faultOf)).toEqual(['dropped', 'late']);
});

test('a rod that is swung from side to side over a line on the water has made no cast', () => {
  const game = onOpenWater(standardStroke());
  const watcher = new CastWatcher();
  const seen = new Set<unknown>();
  const wave: Script = ({ grip }, { stand, time }) =>
    void fromYawPitch(grip.rotation, stand.yaw + 0.35 * Math.sin(2.5 * Math.PI * Math.min(time, 1.2)), 0);
  play(game, wave, 4, { until: (player) => (seen.add(watcher.update(player)).add(watcher.strokes.change), false) });
  expect(seen).toEqual(new Set([null, 'began', 'stopped']));
});

describe('any cast is judged alike', () => {
  test.each([
    ['overhead', { aside: 140 }],
    ['overhead', { tremor: 0.3, rate: 120 }],
    ['side', { aside: -75, tilt: 65 }],
  ])('%s, %j', (kind, manner: Manner) => {
    const cast = judged({}, manner);
    expect([cast.kind, faultOf(cast)]).toEqual([kind, null]);
    // Laid on its side, a stroke that is not centred on square to the line also carries the tip outward.
    const offLine = wrapAngle(cast.from.yaw - standard.from.yaw - (manner.aside ?? 0) * DEGREE) / DEGREE;
    expect(Math.abs(offLine)).toBeLessThan(kind === 'side' ? 10 : 2);
    expect(Math.abs(cast.loop!.width - standard.loop!.width)).toBeLessThan(0.25);
    expect(faultOf(judged({ arc: 100 }, manner))).toBe('wide');
  });

  test('but a roll cast has no back cast, and its open loop is no fault', () => {
    const [cast, ...others] = judgeStroke(rollCast());
    expect([cast.kind, cast.backCast, others]).toEqual(['roll', null, []]);
    expect(wordVerdict(cast, 'hand', 'metric')).toMatch(/^The line rolled out to 1[123] m\.$/);
  });
});

test('it is in the player’s units, and asks for nothing that their device cannot do', () => {
  const wide = judged({ arc: 95 });
  const feet = (wide.loop!.width / 0.3048).toFixed(1);
  expect(wordVerdict(wide, 'hand', 'imperial')).toBe(`The loop was ${feet} ft wide: stop the rod sooner.`);
  expect(wordVerdict(wide, 'button', 'metric')).not.toContain('rod');
  expect(wordVerdict(judged({ pause: 0.3 }), 'button', 'metric')).toMatch(/: hold on until the dial fills\.$/);
});
