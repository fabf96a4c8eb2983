/** From one game's angler, through the bytes, to the pose that another game draws. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyLake, hookById } from '../../testing/games';
import { MOST_STANDS, SPOTS } from '../content/places';
import { RIGS } from '../content/rigs';
import { forwardOf } from '../math/pose';
import { createRandom, uniform } from '../math/random';
import { wrapAngle } from '../math/scalar';
import { distance, load, mix, vec3, yawTo, ZERO } from '../math/vec3';
import { land } from '../sim/angler/landing/netting';
import { createAnglerPose, type AnglerPose } from '../sim/angler/pose';
import type { Game } from '../sim/game';
import { skilled } from '../sim/scripts/playingFish';
import { layLine, outOnWater } from '../sim/scripts/scenarios';
import { play, standStill, type Script } from '../sim/scripts/script';
import { standardSwing } from '../sim/scripts/standardSwing';
import { surfaceHeight } from '../sim/water/waves';
import { Friend } from './friend';
import { MOST_PLAYERS, POSES_A_SECOND } from './protocol';
import { thin, thinEvents } from './thinning';
import { Track } from './track';
import { AT, createSample, EVENT, MOST_EVENTS, pack, POSE, unpack } from './wire';

const FRAME = 1 / 72;
const tipOf = ({ rod }: AnglerPose) => load(vec3(), rod, 10);

function friendIn({ player }: Game, stand = 1) {
  const member = { id: 2, seat: 1, name: 'Ann', stand, isAway: false, isMuted: false, isBlocked: false };
  return new Friend(member, createAnglerPose(player));
}

function bytesOf({ player, world }: Game, sample = createSample(), inVr = false) {
  thin(sample, createAnglerPose(player), world);
  sample[AT.time] = world.time;
  sample[AT.inVr] = Number(inVr);
  return pack(sample);
}

/** The sender's pose as it is now, as the viewer's game has it. */
function received(sender: Game, viewer = emptyLake({ 'world.spot': sender.world.spot.id }), inVr = false) {
  const friend = friendIn(viewer, sender.player.params['player.stand']);
  friend.track.add(bytesOf(sender, undefined, inVr));
  friend.update(viewer.world, vec3(), 0);
  return friend;
}

/** Plays, and returns the worst distance of the drawn rod's tip from where it was at that time, and the events that came. */
function follow(game: Game, script: Script, seconds: number) {
  const friend = friendIn(game);
  const sample = createSample();
  const truth: { time: number; tip: ReturnType<typeof tipOf> }[] = [];
  const events: string[] = [];
  let worst = 0;
  const until = () => {
    const { time, stand } = game.world;
    truth.push({ time, tip: tipOf(createAnglerPose(game.player)) });
    thinEvents(sample, game.player.events, stand.floor);
    if (truth.length % 6 === 1) {
      friend.track.add(bytesOf(game, sample));
      sample[AT.events] = 0;
    }
    friend.update(game.world, vec3(), 1 / 120);
    const shownAt = friend.track.shown[AT.time];
    const next = truth.findIndex((each) => each.time > shownAt);
    const [a, b] = [truth[next - 1], truth[next]];
    // A script jumps to its first pose.
    if (time > 0.5)
      worst = Math.max(worst, distance(tipOf(friend.pose), mix(vec3(), a.tip, b.tip, 120 * (shownAt - a.time))));
    events.push(...friend.pose.events.items.slice(0, friend.pose.events.count).map(({ kind }) => kind));
    return false;
  };
  play(game, script, seconds, { until, rate: 120 });
  return { worst, events, friend };
}

describe('a pose', () => {
  test('from seven others fits in 30 kB/s, with 60 bytes of TCP and framing round each batch', () => {
    expect(POSE.bytes + 2).toBeLessThan((30_000 - 60 * 34) / ((MOST_PLAYERS - 1) * POSES_A_SECOND));
    expect(POSE.bytes + MOST_EVENTS * EVENT.bytes).toBeLessThan(256);
    for (const { stands } of SPOTS) expect([stands.length, MOST_STANDS]).toEqual([MOST_PLAYERS, MOST_PLAYERS]);
  });

  test.each(RIGS.map(({ id }, i) => [id, SPOTS[i % SPOTS.length].id]))(
    'with a %s at the %s arrives as it was',
    (rig, spot) => {
      const worn = { 'player.hat': 'pike', 'player.wrap': 'gilt', 'player.hand': 'left', 'player.stand': 7 } as const;
      const game = emptyLake({ 'rig.kind': rig, 'world.spot': spot, ...worn });
      play(game, standStill, 0.1);
      const sent = createAnglerPose(game.player);
      const { pose, isSeen } = received(game, game, true);
      expect(isSeen).toBe(true);
      expect(pose).toMatchObject({
        side: -1,
        floor: sent.floor,
        phase: 'ready',
        fish: null,
        keepsakes: sent.keepsakes,
      });
      expect(pose.rig).toBe(sent.rig);
      for (const part of ['head', 'grip', 'otherHand'])
        expect(distance(pose[part].position, sent[part].position)).toBeLessThan(0.002);
      for (let node = 0; node <= 10; node++)
        expect(distance(load(vec3(), pose.rod, node), load(vec3(), sent.rod, node))).toBeLessThan(0.02);
      expect(distance(pose.lure, sent.lure)).toBeLessThan(0.003);
    },
  );

  test('of a brisk cast keeps the rod’s tip, at its fastest, within 45 cm, and brings its splash', () => {
    const { worst, events, friend } = follow(emptyLake(), standardSwing({ seconds: 0.3, release: 0.6 }), 6);
    expect(worst).toBeLessThan(0.45);
    expect(events).toContain('splash');
    expect(friend.pose.lure.z).toBeLessThan(-15);
  });

  test('of a fight keeps the bent rod’s tip within 6 cm, and has the fish on the hook', () => {
    const game = emptyLake();
    const fish = hookById(game, 'northern-pike', 0.9, outOnWater(game.player, 15));
    const { worst, friend } = follow(game, skilled(), 6);
    expect(worst).toBeLessThan(0.06);
    expect(friend.pose.fish).toMatchObject({ species: fish.species, length: expect.closeTo(0.9, 2) });
    expect(distance(friend.pose.hook, fish.position)).toBeLessThan(1);
  });

  test('has its float seated on the viewer’s own waves', () => {
    const sender = emptyLake({ 'waves.height': 3, 'wind.speed': 2 });
    layLine(sender.player, outOnWater(sender.player, 12));
    play(sender, standStill, 3);
    const viewer = emptyLake({ 'waves.height': 3, 'wind.speed': 2 });
    let furthest = 0;
    for (let i = 0; i < 5; i++) {
      play(viewer, standStill, 0.3);
      const { lure } = received(sender, viewer).pose;
      expect(Math.abs(lure.y - surfaceHeight(viewer.world.waves, lure.x, lure.z))).toBeLessThan(0.04);
      furthest = Math.max(furthest, Math.abs(lure.y - sender.player.tackle.lure.y));
    }
    expect(furthest).toBeGreaterThan(0.1);
  });

  test('that is the last to come does not wind on for ever, and its sender is shown as away', () => {
    const game = emptyLake();
    game.player.tackle.reel.crankRate = 2;
    const friend = received(game, game);
    expect([friend.pose.reel.crankRate, friend.isAway]).toEqual([2, false]);
    friend.update(game.world, vec3(), 6);
    expect([friend.pose.reel.crankRate, friend.isAway]).toEqual([0, true]);
  });

  test('from another spot or stand, or from someone who is blocked, is not shown', () => {
    const sender = emptyLake();
    expect(received(sender, emptyLake({ 'world.spot': 'bay' })).isSeen).toBe(false);
    for (const change of [{ stand: 2 }, { isBlocked: true }]) {
      const friend = received(sender);
      Object.assign(friend.member, change);
      friend.update(sender.world, vec3(), FRAME);
      expect(friend.isSeen).toBe(false);
    }
  });

  test('of a screen’s player with a fish in hand is turned to show it, and one who waves raises a hand', () => {
    const game = emptyLake();
    const viewer = vec3(5, 2, 1);
    const idle = received(game);
    const { y } = idle.pose.otherHand.position;
    idle.say('wave');
    idle.update(game.world, viewer, 1);
    expect(idle.pose.otherHand.position.y).toBeGreaterThan(y + 0.3);

    land(game.player, game.world, hookById(game, 'rainbow-trout', 0.5, outOnWater(game.player, 2)), 'fish');
    play(game, standStill, 1);
    const friend = received(game);
    friend.update(game.world, viewer, 1);
    const { head, fish } = friend.pose;
    expect(Math.abs(wrapAngle(yawTo(ZERO, forwardOf(vec3(), head)) - yawTo(head.position, viewer)))).toBeLessThan(0.05);
    expect(distance(fish!.position, viewer)).toBeLessThan(distance(head.position, viewer) - 0.2);
  });

  test('of any values at all is drawn with finite numbers', () => {
    const game = emptyLake({ 'waves.height': 1 });
    const values = fc.array(fc.oneof(fc.double(), fc.integer({ min: -3, max: 30 })), {
      minLength: 130,
      maxLength: 130,
    });
    const isFinite = (value): boolean =>
      typeof value === 'number' ? Number.isFinite(value) : Object.values(value ?? {}).every(isFinite);
    fc.assert(
      fc.property(values, values, (...both) => {
        const friend = friendIn(game);
        for (const [i, given] of both.entries()) {
          const sample = createSample().map((_, at) => given[at % given.length]);
          Object.assign(sample, { [AT.time]: i / 20, [AT.spot]: 0, [AT.stand]: 0, [AT.events]: 3 });
          expect(unpack(createSample(), pack(sample))).toBe(true);
          friend.track.add(pack(sample));
        }
        for (let frame = 0; frame < 8; frame++) {
          friend.update(game.world, vec3(1, 2, 3), 0.03);
          const { head, grip, rodHand, otherHand, rod, lure, lie, fish, line } = friend.pose;
          expect(
            isFinite([head, grip, rodHand, otherHand, rod, lure, lie, fish?.position, line.points.slice(0, 42)]),
          ).toBe(true);
        }
      }),
      { seed: 19, numRuns: 60 },
    );
  });
});

describe('a track', () => {
  /** Something moves at 1 m/s for 20 s, and each pose comes when `arrival` says, or never. Gives each frame's speed and lateness. */
  function watch(arrival: (sent: number) => number | null) {
    const sample = createSample();
    const queue: { due: number; bytes: Uint8Array }[] = [];
    for (let sent = 0; sent < 20; sent += 1 / POSES_A_SECOND) {
      const due = arrival(sent);
      sample[AT.time] = sample[AT.lure] = sent;
      if (due !== null) queue.push({ due, bytes: pack(sample) });
    }
    const track = new Track();
    const frames = [];
    for (let time = 0; time < 20; time += FRAME) {
      while (queue[0]?.due <= time) track.add(queue.shift()!.bytes);
      const before = track.shown[AT.lure];
      track.advance(FRAME);
      frames.push({ time, speed: (track.shown[AT.lure] - before) / FRAME, late: time - track.shown[AT.lure] });
    }
    const over = (key: 'speed' | 'late', from: number, to = 20) => {
      const values = frames.filter(({ time }) => time > from && time < to).map((frame) => frame[key]);
      return { least: Math.min(...values), most: Math.max(...values) };
    };
    return over;
  }

  test('on a good link is about a tenth of a second late, and steady', () => {
    const over = watch((sent) => sent);
    expect(over('late', 3).most).toBeLessThan(0.14);
    expect(over('speed', 3)).toEqual({ least: expect.closeTo(1, 0.7), most: expect.closeTo(1, 0.7) });
  });

  test.each(['comes late', 'is dropped'])(
    'with 200 ms of delay and jitter never stops, but for a 3 s stall whose backlog %s',
    (fate) => {
      const random = createRandom(1);
      const over = watch((sent) => {
        const isHeld = sent > 8 && sent < 11;
        return isHeld && fate === 'is dropped' ? null : (isHeld ? 11 : sent) + uniform(random, 0.15, 0.25);
      });
      for (const [from, to] of [
        [2, 8],
        [12, 20],
      ]) {
        expect(over('speed', from, to).least).toBeGreaterThan(0.75);
        expect(over('speed', from, to).most).toBeLessThan(1.3);
      }
      expect(over('speed', 8, 12).least).toBeGreaterThanOrEqual(0);
      expect(over('speed', 8, 12).most).toBeLessThan(10);
      expect(over('late', 14).most).toBeLessThan(0.45);
    },
  );
});
