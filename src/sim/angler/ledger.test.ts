import { describe, expect, test } from 'vitest';
import { steady } from '../../../testing/anglers/fighters';
import { emptyLake, eventsOf, hookById } from '../../../testing/games';
import { LEDGER } from '../../content/rigs/ledger';
import { copyPose } from '../../math/pose';
import { copy, distance, levelDistance, load, set, vec3 } from '../../math/vec3';
import { AIR_DENSITY, GRAVITY } from '../constants';
import { layLine, outOnWater } from '../scripts/scenarios';
import { play, standStill } from '../scripts/script';
import { standardSwing } from '../scripts/standardSwing';
import { endVelocity, TIP } from '../tackle/chain';
import { createFish } from '../world/fish';
import { restPoseOf } from './rodRest';
import { holdRod } from './stance';

const onBeach = (params = {}) => emptyLake({ 'world.spot': 'beach', 'rig.kind': 'ledger', ...params });
const tipOf = ({ tackle }) => load(vec3(), tackle.chain.position, TIP);

/** The lead lies 50 m out in flat water, and the line has been tightened to it. */
function laidOut(params = {}) {
  const game = onBeach(params);
  game.world.place = { ...game.world.place, water: { ...game.world.place.water, exposure: 0 } };
  layLine(game.player, outOnWater(game.player, 50));
  play(game, standStill, 10);
  return game;
}

/** A point mass under gravity and quadratic drag, with no line, by small Euler steps. */
function freeFlight({ x, y, z }, height) {
  const k = (0.5 * AIR_DENSITY * LEDGER.hull.airDrag) / LEDGER.hull.mass;
  let [across, up, range] = [Math.hypot(x, z), y, 0];
  for (const dt = 1e-3; height > 0; height += up * dt, range += across * dt) {
    const speed = Math.hypot(across, up);
    [across, up] = [across - k * speed * across * dt, up - (GRAVITY + k * speed * up) * dt];
  }
  return range;
}

test('the surf rod throws a lead over 70 m, which is a little short of where it would fly with no line', () => {
  const game = onBeach();
  const { player } = game;
  const swing = standardSwing({ seconds: 0.36, release: 0.32 });
  play(game, swing, 3, { until: ({ phase }) => phase === 'flying' });
  play(game, swing, 0.1);
  const from = copy(vec3(), player.tackle.lure);
  const unhindered = freeFlight(endVelocity(vec3(), player.tackle.chain), from.y);
  play(game, swing, 8, { until: ({ phase }) => phase === 'fishing' });
  expect(player.cast.distance).toBeGreaterThan(70);
  expect(levelDistance(from, player.tackle.lure) / unhindered).toSatisfy((share) => share > 0.8 && share < 1);
});

describe('a lead', () => {
  const driftIn = (speed, rig = 'ledger') => {
    const game = laidOut({ 'rig.kind': rig });
    const from = copy(vec3(), game.player.tackle.lure);
    game.world.place = { ...game.world.place, current: (out) => set(out, speed, 0, 0) };
    play(game, standStill, 8);
    return levelDistance(from, game.player.tackle.lure);
  };

  test('holds the bed in the strongest tide, which sweeps a spoon away, but not in a torrent', () => {
    expect(driftIn(0.6)).toBeLessThan(0.05);
    expect(driftIn(0.6, 'spoon')).toBeGreaterThan(1);
    expect(driftIn(3)).toBeGreaterThan(1);
  });

  test('breaks out at the pull that it is rated for, and is then wound home', () => {
    const game = laidOut();
    const { tackle } = game.player;
    const from = copy(vec3(), tackle.lure);
    let hardest = 0;
    const wind = (share) => (input) => void (input.crank = share);
    const hasMoved = () => (
      (hardest = Math.max(hardest, tackle.wear.knotLoad)),
      levelDistance(from, tackle.lure) > 0.1
    );
    play(game, wind(0.1), 20, { until: hasMoved });
    expect(hardest).toBeCloseTo(LEDGER.lead.grip, 0);
    expect(play(game, wind(1), 40, { until: ({ phase }) => phase === 'ready' })).toBe(true);
    expect(game.player.loss).toBeNull();
  });
});

describe('a bite', () => {
  /** Metres that the tip moves in the next second. */
  function bite(game, mode, metres = 0.3) {
    const { player, world } = game;
    const fish = createFish(world.place.species[0], metres);
    copy(fish.position, player.tackle.hook);
    player.bait.biter = Object.assign(fish, { mode });
    const still = tipOf(player);
    let furthest = 0;
    play(game, standStill, 1, {
      until: () => ((furthest = Math.max(furthest, distance(still, tipOf(player)))), false),
    });
    return furthest;
  }

  test('rattles the tip, a take pulls it twice as far, and nylon soaks both up', () => {
    const game = laidOut();
    const [knock, take] = [bite(game, 'nibbling'), bite(laidOut(), 'caught')];
    expect(game.player.tackle.tension, 'the line is still set').toBeGreaterThan(1);
    expect(knock).toBeGreaterThan(0.04);
    expect(take).toBeGreaterThan(2 * knock);
    expect(bite(laidOut({ 'surf.material': 'nylon' }), 'nibbling')).toBeLessThan(knock / 2);
  });

  test.each([0.2, 0.9])('from a fish of %d m comes to nothing unless it is struck', (metres) => {
    const [left, struck] = [false, true].map((strikes) => {
      const game = laidOut();
      bite(game, 'caught', metres);
      let pitch = 0.5;
      const strike = (input, { stand }, dt) =>
        holdRod(input, 'right', stand.yaw, stand.yaw, (pitch = Math.min(1.3, pitch + 3 * dt)));
      return eventsOf(game, strikes ? strike : standStill, 7, ({ phase, fishOn }) => phase !== 'fishing' || !fishOn);
    });
    expect(left).toEqual(['spat']);
    expect(struck).toContain('hooked');
  });
});

describe('the rest', () => {
  /** Moves the hand smoothly to the rest, or back to where it holds the rod, and keeps it there. */
  function reach(game, toRest, seconds = toRest ? 1.6 : 4) {
    const { input, stand, params } = game.player;
    const from = structuredClone(input.grip.position);
    const to = structuredClone(input);
    if (toRest) restPoseOf(to.grip, stand, params['player.hand']);
    else holdRod(to, params['player.hand'], stand.yaw, stand.yaw, 0.5);
    let share = 0;
    const move = (next, _, dt) => {
      share = Math.min(1, share + dt);
      copyPose(next.grip, input.grip);
      for (const axis of 'xyz') next.grip.position[axis] = from[axis] + share * (to.grip.position[axis] - from[axis]);
    };
    play(game, move, seconds);
  }

  test.each(['right', 'left'])('takes a rod from the %s hand, keeps its line set, and gives it back', (hand) => {
    const game = laidOut({ 'player.hand': hand });
    const { player } = game;
    const lead = copy(vec3(), player.tackle.lure);
    reach(game, true);
    reach(game, false);
    expect(distance(player.tackle.grip.position, player.input.grip.position)).toBeGreaterThan(0.4);
    expect(player.tackle.tension).toSatisfy((newtons) => newtons > 1 && newtons < 3);
    expect(distance(lead, player.tackle.lure)).toBeLessThan(0.05);
    reach(game, true);
    expect(player.rest).toMatchObject({ isIn: false, share: 0 });
  });

  test('leaves the rod to a hand that stays on it', () => {
    const game = laidOut();
    reach(game, true);
    expect(game.player.rest.isIn).toBe(true);
    play(game, standStill, 2.5);
    expect(game.player.rest).toMatchObject({ isIn: false, share: 0 });
  });

  test.each([{ 'rig.kind': 'float' }, { 'player.stand': 3 }])('gives the rod up at a change of %o', (change) => {
    const game = laidOut();
    reach(game, true);
    reach(game, false, 1);
    Object.assign(game.player.params, change);
    play(game, standStill, 1.2);
    expect([game.player.phase, game.player.rest.share, game.player.loss]).toEqual(['ready', 0, null]);
  });

  test('takes no rod that has no lead out', () => {
    const game = laidOut({ 'rig.kind': 'spoon' });
    reach(game, true);
    expect(game.player.rest.isIn).toBe(false);
  });
});

test('a wave carries a heavy fish up the beach, and with none it is fetched from the shallows in the end', () => {
  const [swell, flat] = [0.8, 0].map((height) => {
    const game = onBeach({ 'sea.height': height, 'wind.speed': 2, 'player.relaxed': true });
    const { player, world } = game;
    hookById(game, 'striped-bass', 1.1, outOnWater(player, 10));
    Object.assign(player.fight.struggle, { move: 'spent', energy: 0, thrashIsDue: false, bolts: 9, duration: 60 });
    expect(play(game, steady(), 45, { until: ({ phase }) => phase === 'landed' })).toBe(true);
    return { seconds: player.time, ground: world.place.ground(player.landing.from) };
  });
  expect(swell.seconds).toBeLessThan(flat.seconds - 5);
  expect(swell.ground).toBeGreaterThan(flat.ground + 0.05);
});
