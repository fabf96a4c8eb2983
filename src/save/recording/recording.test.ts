import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { defaultParams } from '../../params/table';
import { play } from '../../sim/anglers/angler';
import { skilled } from '../../sim/anglers/fighters';
import { randomPlayer } from '../../sim/anglers/randomPlayer';
import { hookFish, outFromSpot } from '../../sim/anglers/scenarios';
import { createGame } from '../../sim/game';
import { Recorder } from './recorder';
import { replay, resultOf } from './recording';
import { readRecording, writeRecording } from './recordingFile';
import { takeSnapshot } from './snapshot';

const bytesOf = (text) => new TextEncoder().encode(text);

function record(game, angler, seconds, rate = 72) {
  const recorder = new Recorder();
  const recorded = (input, _, dt) => {
    angler(input, game, dt);
    recorder.note(game, input, dt);
  };
  play(game, recorded, seconds, { rate });
  return recorder.recording(game);
}

test('a file replays a fight, and changes made during it, to the very same state', () => {
  const game = createGame(defaultParams(), 4);
  hookFish(game, 'northern-pike', 0.8, outFromSpot(game, 15));
  const angler = skilled();
  play(game, angler, 1);
  const tinkering = (input, _, dt) => {
    if (game.time > 3) Object.assign(game.params, { 'rod.eiButt': 12, 'waves.height': 3 });
    angler(input, game, dt);
  };
  const file = writeRecording(record(game, tinkering, 6));
  expect(takeSnapshot(replay(readRecording(bytesOf(file))))).toEqual(takeSnapshot(game));
});

test('keeps the last minute of a longer game, and not much more', () => {
  const game = createGame(defaultParams(), 2);
  game.fishes.length = 4;
  const recording = record(game, randomPlayer(1), 85, 360);
  expect(recording.frames.length / 360).toBeGreaterThanOrEqual(60);
  expect(recording.frames.length / 360).toBeLessThan(75);
  expect(resultOf(replay(recording))).toEqual(resultOf(game));
});

const sample = gunzipSync(readFileSync(new URL('../fixtures/recording-format-1.json.gz', import.meta.url))).toString();

test('a cast that was recorded in format 1 still goes as far', () => {
  const recording = readRecording(bytesOf(sample));
  expect(recording.result.castDistance).toBeGreaterThan(25);
  expect(replay(recording).cast.distance / recording.result.castDistance).toBeCloseTo(1, 1);
});

test.each([
  ['a preset', () => '{"format": "tightline-preset", "version": 1}', 'This is not a recording'],
  ['a newer one', () => sample.replace('"version":1', '"version":2'), 'of version 2'],
  ['one cut short', () => sample.slice(0, 5000), 'cut short'],
  ['a short row', () => sample.replace('"frames":[[', '"frames":[[1],['), 'damaged at frames.0'],
  ['a wrong field', () => sample.replace('"steps":', '"steps":[],"was":'), 'damaged at snapshot.steps'],
  ['a wild parameter', () => sample.replace('"rod.length":1.8', '"rod.length":99'), 'rod.length'],
])('refuses %s, and says why', (_, text, message) => {
  expect(() => replay(readRecording(bytesOf(text())))).toThrow(message);
});
