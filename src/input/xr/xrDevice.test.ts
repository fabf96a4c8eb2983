import { describe, expect, test } from 'vitest';
import { hookById } from '../../../testing/games';
import { FakeSource, InHeadset } from '../../../testing/inHeadset';
import { median } from '../../../testing/median';
import { toWorld } from '../../math/pose';
import { TAU } from '../../math/scalar';
import { copy, distance, vec3 } from '../../math/vec3';
import { layLine, outOnWater } from '../../sim/scripts/scenarios';

const [SQUEEZE, STICK, LOWER, UPPER] = [1, 3, 4, 5];
const bareHand = (side) => new FakeSource(side, ['generic-hand-select'], { buttons: 0 });

/** Winds a small fish in with `wind`, and ends with it in the hand. */
function landBluegill(headset: InHeadset, wind: (down: boolean) => void) {
  hookById(headset.game, 'bluegill', 0.15, outOnWater(headset.player, 6));
  headset.run(0.1);
  wind(true);
  headset.moveRod(25, 60, 0.5);
  expect(headset.run(40, ({ holding }) => holding === 'fish')).toBe(true);
  wind(false);
  headset.run(1.5);
}

test('the same easy swing goes as far whatever the pause at the back, with the assist on', () => {
  const spreadOf = (assist) => {
    const pauses = [0.3, 0.45, 0.6, 0.75, 0.9, 1.2, 2];
    const distances = pauses.map((pause) => new InHeadset(undefined, { 'cast.assist': assist }).cast(pause, 0.5));
    return Math.min(...distances) / Math.max(...distances);
  };
  expect(spreadOf(1)).toBeGreaterThan(0.85);
  expect(spreadOf(0)).toBeLessThan(0.7);
});

test.each([
  { oneHanded: false, shutter: LOWER },
  { oneHanded: true, shutter: STICK },
])('one press photographs a landed fish, and does not let it go (one-handed: $oneHanded)', ({ oneHanded, shutter }) => {
  const headset = new InHeadset(undefined, { 'player.oneHanded': oneHanded });
  const { rod, run, pointing, player, session, select } = headset;
  const commandOf = (down) => (rod.press(shutter, down), run(0), pointing.command);
  expect([commandOf(true), commandOf(false)]).toEqual([null, null]);
  landBluegill(headset, (down) => (oneHanded ? rod.press(SQUEEZE, down) : select(session.inputSources[1], down)));
  expect([commandOf(true), commandOf(true), commandOf(false)]).toEqual(['photograph', null, null]);
  run(2);
  expect(player.holding).toBe('fish');
});

test('a fish that is held right beside the reel is let go by a squeeze, which is not taken for the crank', () => {
  const headset = new InHeadset();
  const [rod, other] = headset.session.inputSources;
  landBluegill(headset, (down) => headset.select(other, down));
  copy(other.gripSpace.position, rod.gripSpace.position).x -= 0.1;
  headset.run(1);
  headset.hold((down) => other.press(SQUEEZE, down), 0.2);
  expect(headset.run(1, ({ phase }) => phase === 'ready')).toBe(true);
});

test.each(['float', 'ledger'])('with a %s, the crank turns as fast as the hand that circles it', (rig) => {
  const headset = new InHeadset(undefined, { 'rig.kind': rig });
  const [rod, other] = headset.session.inputSources;
  layLine(headset.player, outOnWater(headset.player, 15));
  const rates = Array.from({ length: 4 * 72 }, (_, frame) => {
    const angle = (TAU * frame) / 72;
    toWorld(
      other.gripSpace.position,
      rod.gripSpace,
      vec3(-0.12, -0.07 + 0.05 * Math.cos(angle), 0.05 * Math.sin(angle)),
    );
    other.press(SQUEEZE, frame > 72);
    headset.run(0);
    return headset.player.tackle.reel.crankRate;
  });
  expect(median(rates.slice(-72))).toBeCloseTo(1, 1);
});

describe('with one hand missing', () => {
  test('the left controller alone opens the menu and presses it, while play waits for the rod hand', () => {
    const left = new FakeSource('left');
    const { run, pointing, frame, select } = new InHeadset([left]);
    left.press(UPPER, true);
    run(0);
    expect([frame.paused, pointing.command]).toEqual([true, 'menu']);
    pointing.captured = true;
    select(left, true);
    run(0.1);
    expect(pointing.pressed).toBe(true);
  });

  test('what is left decides the words, and whether there is a panel for the menu', () => {
    const { session, run, pointing } = new InHeadset([bareHand('right'), bareHand('left')]);
    const kindWith = (source) => ((session.inputSources = [source]), run(1), pointing.device);
    expect([kindWith(new FakeSource('left')), kindWith(bareHand('left'))]).toEqual(['controllers', 'oneButton']);
  });

  test('the rod hand alone does everything, without being told to', () => {
    expect(new InHeadset([new FakeSource('right')]).pointing.device).toBe('oneHanded');
  });

  test('a single trigger casts, winds, nets and lets go, and no pull does two of these', () => {
    const headset = new InHeadset([new FakeSource('none', ['generic-trigger'], { buttons: 1, axes: 0 })]);
    const trigger = (down) => headset.select(headset.rod, down);
    landBluegill(headset, trigger);
    headset.hold(trigger, 3);
    expect([headset.player.phase, headset.casts()]).toEqual(['ready', false]);
    headset.moveRod(60, 25, 0.5);
    expect(headset.cast(0.6, 0.7)).toBeGreaterThan(5);
    headset.run(1);
    headset.hold(trigger, 25);
    expect([headset.player.phase, headset.casts()]).toEqual(['ready', false]);
  });
});

describe('bare hands', () => {
  test.each([0.5, 1.5])('a cast survives %d s out of the cameras’ sight, and the whole swing with it', (seconds) => {
    const headset = new InHeadset([bareHand('right'), bareHand('left')]);
    const { rod, select, moveRod, run, frame, player } = headset;
    select(rod, true);
    moveRod(25, 150, 0.8);
    run(0.2);
    rod.isSeen = false;
    expect(run(seconds, () => frame.paused)).toBe(false);
    moveRod(150, 45, 0.35);
    select(rod, false);
    rod.isSeen = true;
    run(8, ({ phase }) => phase === 'fishing');
    expect(player.tackle.lure.z).toBeLessThan(-15);
  });

  test('a pinch that is over between two frames still presses a panel', () => {
    const { rod, pointing, select, run } = new InHeadset([bareHand('right'), bareHand('left')]);
    pointing.captured = true;
    select(rod, true);
    select(rod, false);
    expect(run(0.1, () => pointing.pressed)).toBe(true);
    run(0.1);
    expect(pointing.pressed).toBe(false);
  });

  test('a hand that exists only while it pinches casts, and play does not stop between pinches', () => {
    const pinch = Object.assign(bareHand('none'), { targetRayMode: 'transient-pointer' });
    const headset = new InHeadset([pinch]);
    headset.session.addEventListener('selectend', () => (headset.session.inputSources = []));
    expect(headset.cast()).toBeGreaterThan(10);
    expect(headset.frame.paused).toBe(false);
  });
});

describe('the rays', () => {
  test('both hands have one, and the one that is on a panel works it before it has been pressed', () => {
    const { session, pointing, run } = new InHeadset();
    const [rod, other] = session.inputSources;
    copy(rod.targetRaySpace.position, vec3(0.3, 1, 0));
    copy(other.targetRaySpace.position, vec3(-0.3, 1, 0));
    run(0);
    expect([pointing.origin.x, pointing.spare.origin.x, pointing.spare.aimed]).toEqual([-0.3, 0.3, true]);
    expect([pointing.mayFish, pointing.spare.mayFish]).toEqual([false, true]);
    pointing.spareIsOnTarget = true;
    run(0);
    expect(pointing.origin.x).toBe(0.3);
  });

  test('with the line out, the trigger that winds presses no card either', () => {
    const { pointing, cast, run } = new InHeadset();
    cast();
    run(0);
    expect([pointing.mayFish, pointing.spare.mayFish]).toEqual([true, true]);
  });

  test('a pull that began in the menu does not cast when that has closed', () => {
    const { rod, openMenu, select, run, casts } = new InHeadset();
    openMenu(true);
    run(0.1);
    select(rod, true);
    run(0);
    openMenu(false);
    run(0.5);
    select(rod, false);
    expect(casts()).toBe(false);
  });
});

test('behind the menu the hand moves the rod that is drawn, and the fish is not disturbed', () => {
  const headset = new InHeadset();
  const { player } = headset;
  hookById(headset.game, 'northern-pike', 0.9, outOnWater(player, 20));
  headset.run(1);
  headset.openMenu(true);
  headset.run(0);
  const [hook, grip] = structuredClone([player.tackle.hook, player.input.grip.position]);
  headset.moveRod(25, 120, 0.3);
  expect(player.tackle.hook).toEqual(hook);
  expect(distance(player.input.grip.position, grip)).toBeGreaterThan(0.3);
  headset.openMenu(false);
  expect(headset.run(0.3, ({ tackle }) => tackle.tension > 1.5 * player.params['reel.drag'])).toBe(false);
});

test('poses are timed by when they will be shown', () => {
  const { device } = new InHeadset();
  Object.assign(device.xr, { currentTimestamp: 1002 }).currentFrame.predictedDisplayTime = 1020;
  expect(device.time).toBe(1.02);
});
