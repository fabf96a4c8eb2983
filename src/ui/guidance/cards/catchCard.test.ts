import { expect, test } from 'vitest';
import { atScreen, justLanded, outlineOfHeld } from '../../../../testing/heldFish';
import { GIANTS } from '../../../content/places';
import { SCREEN_FIELD_OF_VIEW } from '../../../input/screenView';
import { pose, toLocal } from '../../../math/pose';
import { fromAxisAngle } from '../../../math/quat';
import { pitchTo, vec3, Z_AXIS } from '../../../math/vec3';
import { play } from '../../../sim/scripts/script';
import { NOTHING_EARNED } from '../../../progress/referee';
import { ScreenLayout } from '../../kit/placement';
import { CatchCard } from './catchCard';

const cardIn = (inVr: boolean) => new CatchCard({ createCard: () => ({}), pointer: { addPanel() {} } }, { inVr });

test('the card comes after the look, and goes as the fish is lowered', () => {
  const { game } = justLanded('northern-pike', 1);
  const { script, intent } = atScreen();
  const card = cardIn(false);
  const shownAfter = (seconds: number): boolean => {
    play(game, script, seconds);
    card.update(game.player, true);
    return card.panel.shown;
  };
  expect([shownAfter(1.4), shownAfter(0.6)]).toEqual([false, true]);
  intent.net = true;
  expect(shownAfter(0.1)).toBe(false);
});

test.each([0, 0.8, 1.6, 3.1])('in VR it stands clear above a deep fish that is turned by %d rad', (angle) => {
  const { game } = justLanded('bluegill', 0.3);
  const hold = (input) => {
    const { otherHand } = input;
    input.net = true;
    Object.assign(otherHand.position, vec3(0, 1.9, -0.45));
    fromAxisAngle(otherHand.rotation, Z_AXIS, angle);
  };
  play(game, hold, 2.6);
  const card = cardIn(true);
  card.describe(game.player, NOTHING_EARNED);
  card.update(game.player, true);
  const eye = game.player.input.head.position;
  const gap = pitchTo(eye, card.panel.pin) - Math.max(...outlineOfHeld(game).map((point) => pitchTo(eye, point)));
  expect(card.panel.shown).toBe(true);
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(0.25);
});

/** Pixels from the top of a screen to the foot of the card, when it has the most to say. */
function footOfCard(width: number, height: number): number {
  const createCard = (_, fullWidth, fullHeight) => ({ fullWidth, fullHeight, dock: 'top', layer: 0, pose: pose() });
  const { panel } = new CatchCard({ createCard, pointer: { addPanel() {} } }, { inVr: false });
  Object.assign(panel, { fit: (width, height) => Object.assign(panel, { width, height }), present() {} });
  const layout = new ScreenLayout({ left: 0, top: 0, right: 0, bottom: 0 });
  layout.measure(width, height, 1, 0.001);
  layout.place(panel, pose(), 1);
  return height / 2 + panel.pose.position.y / (0.001 * panel.pose.position.z) + panel.height / 2;
}

test.each([
  [360, 640],
  [390, 844],
])('on an upright phone of %d by %d, a fish of any shape or size lies under it', (width, height) => {
  const longest = GIANTS.toSorted((a, b) => b.length - a.length)[0];
  const fishes = [
    ['little-skate', 0.54],
    ['summer-flounder', 0.76],
    ['bluegill', 0.3],
    ['striped-bass', 0.9],
    [longest.species.id, longest.length],
  ];
  for (const [id, length] of fishes) {
    const { game } = justLanded(id, length);
    play(game, atScreen(width / height).script, 2.2, { rate: 30 });
    const seen = outlineOfHeld(game).map((point) => toLocal(vec3(), game.player.input.head, point));
    const top = Math.max(...seen.map(({ y, z }) => y / (-z * Math.tan(SCREEN_FIELD_OF_VIEW / 2))));
    expect((height * (1 - top)) / 2, id).toBeGreaterThan(footOfCard(width, height));
    expect(game.player.landing.dipped, id).toBe(0);
  }
});
