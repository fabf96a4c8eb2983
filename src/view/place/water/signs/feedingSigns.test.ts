import { describe, expect, it } from 'vitest';
import { emptyLake } from '../../../../../testing/games';
import { LAKE } from '../../../../content/places/lake';
import { SCREEN_FIELD_OF_VIEW } from '../../../../input/screenView';
import { distance, levelDistance, vec3 } from '../../../../math/vec3';
import { createAnglerPose } from '../../../../sim/angler/pose';
import { createEventList, emit, type EventKind } from '../../../../sim/events';
import { createFish, middleOf } from '../../../../sim/world/fish';
import { asDrawnLeaping } from './farFish';
import { showFeeding } from './feedingSigns';
import { MOST_PIECES, PIECE, Pieces } from './pieces';

const FRAME = { dt: 1 / 72, eye: vec3(0, 2, 0) };
/** What a CSS pixel of a phone on its side covers at 30 m, in metres. */
const PIXEL = (30 * 2 * Math.tan(SCREEN_FIELD_OF_VIEW / 2)) / 390;
const PLAYER = createAnglerPose(emptyLake().player);
const SIGNS = ['rise', 'bubbles', 'fry', 'boil', 'swirl', 'breach'] as const;

function shown(
  kind: EventKind,
  strength: number,
  at = vec3(0, 0, -30),
  pieces = new Pieces(),
  player = PLAYER,
): Pieces {
  const events = createEventList();
  emit(events, kind, at, strength);
  showFeeding(pieces, events, [player], FRAME);
  return pieces;
}

function measure({ values, count }: Pieces) {
  const each = Array.from({ length: count }, (_, i) => values.subarray(i * PIECE.floats, (i + 1) * PIECE.floats));
  const ends = each.flatMap((piece) => [piece[PIECE.start], piece[PIECE.start] + piece[PIECE.fling]]);
  return {
    width: Math.max(...ends) - Math.min(...ends),
    height: Math.max(...each.map((piece) => piece[PIECE.fling + 1])),
    seconds: Math.max(...each.map((piece) => (1 - piece[PIECE.life]) / piece[PIECE.life + 1])),
    shapes: [...new Set(each.map((piece) => piece[PIECE.paint + 3]))].toSorted((a, b) => a - b).join(),
  };
}

describe('a sign at 30 m', () => {
  it.each(SIGNS)('%s, of a fish of 200 g, stands up on a phone and is soon gone', (kind) => {
    const pieces = shown(kind, 0.2);
    const { width, height, seconds } = measure(pieces);
    expect(width / PIXEL).toBeGreaterThan(14);
    expect(height / PIXEL).toBeGreaterThan(2);
    expect(seconds).toBeGreaterThan(1.5);
    expect(pieces.count).toBeLessThan(MOST_PIECES / 4);
    pieces.age(6);
    expect(pieces.count).toBe(0);
  });

  it('is made of other shapes than each of the others', () => {
    expect(new Set(SIGNS.map((kind) => measure(shown(kind, 1)).shapes)).size).toBe(SIGNS.length);
  });

  it('is bigger for a bigger fish, and smaller for a deep one', () => {
    const usual = measure(shown('swirl', 1)).width;
    expect(measure(shown('swirl', 8)).width).toBeGreaterThan(1.2 * usual);
    expect(measure(shown('swirl', 1, vec3(0, -5, -30))).width).toBeLessThan(0.6 * usual);
  });

  it('marks where a giant fell back for some seconds, but not where a small fish flopped in', () => {
    expect(measure(shown('splash', 30)).seconds).toBeGreaterThan(5);
    expect(shown('splash', 1).count).toBe(0);
  });
});

describe('where fish feed thickly', () => {
  it('signs take under half of the pieces, and leave room for a near one and for a giant', () => {
    const pieces = new Pieces();
    for (let rise = 0; rise < 20; rise++) shown('rise', 1, undefined, pieces);
    const far = pieces.count;
    const near = shown('rise', 1, vec3(0, 0, -8), pieces).count;
    expect(near).toBeGreaterThan(far);
    expect(shown('rise', 1, vec3(0, 0, -8), pieces).count).toBeLessThan(MOST_PIECES / 2);
    expect(shown('breach', 10, undefined, pieces).count).toBeGreaterThan(near);
  });

  it('none is to be taken for the fish that the player is fighting', () => {
    expect(shown('fry', 1, undefined, undefined, { ...PLAYER, phase: 'fighting' }).count).toBe(0);
  });
});

it('crumbs come up at the line of the angler whose bait is stolen', () => {
  const pose = createAnglerPose(emptyLake().player);
  const pieces = new Pieces();
  pose.lure = vec3(5, 0, -12);
  emit(pose.events, 'stolen', vec3(5, -1, -12));
  showFeeding(pieces, createEventList(), [pose], FRAME);
  expect(levelDistance(vec3(pieces.values[0], 0, pieces.values[2]), pose.lure)).toBeLessThan(0.2);
});

describe('a giant’s leap', () => {
  const [{ kind, length }] = LAKE.giants;
  const leaping = (range: number, height: number) => ({
    ...createFish(kind, length),
    position: vec3(0, height, -range),
    yaw: 0.3,
  });

  it('shows its flank at 30 m, over 15 pixels long on a phone, above where it really is', () => {
    const fish = leaping(30, 0.5);
    const drawn = asDrawnLeaping(fish, FRAME.eye, []);
    expect((drawn.length * Math.abs(Math.sin(drawn.yaw))) / PIXEL).toBeGreaterThan(15);
    expect(levelDistance(middleOf(vec3(), drawn), middleOf(vec3(), fish))).toBeLessThan(1e-9);
  });

  it.each([
    [4, 0.5],
    [30, -length / 2],
  ])('is drawn as it is at %d m and a height of %d m', (range, height) => {
    const fish = leaping(range, height);
    const drawn = asDrawnLeaping(fish, FRAME.eye, []);
    expect(drawn.length).toBe(length);
    expect(distance(drawn.position, fish.position)).toBeLessThan(1e-9);
  });
});
