import { describe, expect, it } from 'vitest';
import { emptyLake } from '../../../testing/games';
import { definePond } from '../../../testing/pond';
import { PLACES } from '../../content/places';
import { FAUNA } from '../../content/places/lake/scenery/wildlife';
import { nearSpot, offsetFrom } from '../../content/places/spot';
import { DRAKE, HEN } from '../../content/wildlife/ducks';
import { HERON } from '../../content/wildlife/heron';
import { castRay, rayHit } from '../../math/collision/tree';
import { createRandom, uniform } from '../../math/random';
import { addScaled, copy, distance, levelDistance, load, normalize, subtract, UP, vec3 } from '../../math/vec3';
import { defaultParams, type Params } from '../../params/table';
import { createAnglerPose } from '../angler/pose';
import { emit } from '../events';
import { clearEvents, createGame, type Game } from '../game';
import { play, standStill } from '../scripts/script';
import { BONE_COUNT } from '../tackle/dimensions';
import { beginBoil } from '../world/boils';
import { shareOfHours } from './animal';
import { Wildlife } from './wildlife';

const DT = 1 / 20;
/** Metres by which what perches may grip. */
const TOES = 0.1;

/** Animals round a player who does not move. The game itself is not stepped. */
function visit(params: Partial<Params> = {}, game: Game = emptyLake({ 'world.hour': 12, ...params }), fauna = FAUNA) {
  const wildlife = new Wildlife();
  const pose = createAnglerPose(game.player);
  const deeds: string[] = [];
  wildlife.keep(fauna);
  wildlife.update(game.world, [pose], 0);
  const watch = (seconds: number, each?: () => void, dt = DT): void => {
    for (let frame = 0; frame < seconds / dt; frame++) {
      wildlife.update(game.world, [pose], dt);
      for (let i = 0; i < wildlife.deedCount; i++) deeds.push(`${wildlife.doers[i].creature.id} ${wildlife.deeds[i]}`);
      clearEvents(game);
      each?.();
    }
  };
  const all = (id: string) => wildlife.animals.filter(({ creature }) => creature.id === id);
  const about = () => [
    ...new Set(wildlife.animals.filter(({ presence }) => presence > 0).map(({ creature }) => creature.id)),
  ];
  return { world: game.world, wildlife, pose, deeds, watch, all, about };
}

describe.each(
  PLACES.filter((place) => 'loadFauna' in place).flatMap((place) => place.spots.map((spot) => ({ place, spot }))),
)('at the $spot.id', ({ place, spot }) => {
  it.each([
    [1, 12],
    [spot.stands.length, 20],
  ])(
    'from stand %d at %d:00, through five minutes of splashes and fry, every animal keeps to where it can be',
    async (stand, hour) => {
      const fauna = await place.loadFauna!();
      const game = emptyLake({ 'world.spot': spot.id, 'player.stand': stand, 'world.hour': hour });
      const { world, wildlife, pose, watch } = visit({}, game, fauna);
      const { animals } = wildlife;
      expect(animals.map(({ creature }) => creature.id)).toEqual(
        fauna.flocks.flatMap((flock) => (flock.spot === spot.id ? flock.members.map(({ id }) => id) : [])),
      );

      const random = createRandom(stand);
      const before = animals.map(({ position }) => copy(vec3(), position));
      const travelled = animals.map(() => 0);
      const faults = new Set<string>();
      watch(300, () => {
        const somewhere = nearSpot(spot, uniform(random, -20, 20), -spot.floor.y, uniform(random, 3, 40));
        if (uniform(random) < DT / 5 && place.ground(somewhere) < -0.3)
          emit(world.events, uniform(random) < 0.7 ? 'splash' : 'fry', somewhere, 1);
        animals.forEach(({ position, creature, flock, yaw, pitch, roll, presence }, i) => {
          if (presence === 0) return;
          const fault = (what: string, holds: boolean) => holds && faults.add(`${creature.id} ${what}`);
          const step = distance(before[i], position);
          const way = normalize(vec3(), subtract(vec3(), position, before[i]));
          fault('is nowhere', !Number.isFinite(step + yaw + pitch + roll));
          fault('jumps', levelDistance(before[i], position) > 1.05 * creature.topSpeed * DT);
          fault(
            'goes through a solid',
            step > 0 && castRay(rayHit(), place.solids, addScaled(vec3(), before[i], UP, TOES), way, step),
          );
          fault(
            'is aground',
            place.ground(position) > (creature.habit === 'paddling' ? -0.1 : Math.max(position.y, -0.05)),
          );
          fault('strays', levelDistance(position, flock.home) > flock.range + 35);
          fault('is in the player’s face', distance(position, pose.head.position) < 0.9);
          travelled[i] += step;
          copy(before[i], position);
        });
      });
      expect([...faults]).toEqual([]);
      const stuck = animals.filter(({ presence }, i) => presence > 0 && travelled[i] < 5);
      expect(stuck.map(({ creature }) => creature.id)).toEqual([]);
    },
  );
});

describe('ducks', () => {
  it.each([20, 90])('paddle off together from a cast, at %d frames a second, and the hen complains once', (rate) => {
    const { pose, watch, all, deeds } = visit({ 'world.spot': 'bay' });
    const family = [...all('mallard-hen'), ...all('duckling'), ...all('mallard-drake')];
    const cast = { ...family[0].position, x: family[0].position.x + 1.5 };
    emit(pose.events, 'splash', cast, 0.1);
    watch(0.1, undefined, 1 / rate);
    pose.events.count = 0;
    watch(8, undefined, 1 / rate);
    expect(Math.min(...family.map(({ position }) => levelDistance(position, cast)))).toBeGreaterThan(4);
    expect(deeds.filter((deed) => deed === 'mallard-hen cry')).toHaveLength(1);
    watch(60);
    expect(Math.max(...family.map(({ position }) => levelDistance(position, family[0].position)))).toBeLessThan(5);
  });

  it('take no notice of a cast that is well away', () => {
    const { world, watch, all, deeds } = visit();
    const [hen] = all('mallard-hen');
    emit(world.events, 'splash', { ...hen.position, z: hen.position.z - 12 }, 0.1);
    watch(1);
    expect(deeds).not.toContain('mallard-hen cry');
  });

  it('make way for an angler who turns up beside them', () => {
    const { pose, watch, all } = visit();
    const [hen] = all('mallard-hen');
    pose.head.position = { ...hen.position, x: hen.position.x + 0.3 };
    watch(16);
    expect(levelDistance(hen.position, pose.head.position)).toBeGreaterThan(2.5);
  });

  it('give a float room', () => {
    const { pose, watch, all } = visit();
    const [hen] = all('mallard-hen');
    Object.assign(pose, { phase: 'fishing', lure: { ...hen.position, x: hen.position.x + 0.3 } });
    watch(14);
    expect(levelDistance(hen.position, pose.lure)).toBeGreaterThan(2);
  });
});

it('the heron stands in the shallows or on something, and flies to another perch from a cast', () => {
  const { world, watch, all, deeds } = visit();
  const [heron] = all('heron');
  const first = copy(vec3(), heron.position);
  let highest = 0;
  emit(world.events, 'splash', { ...first, x: first.x + 2 }, 0.1);
  watch(19, () => (highest = Math.max(highest, heron.position.y)));
  expect(deeds).toContain('heron cry');
  expect(highest).toBeGreaterThan(2);
  expect(levelDistance(heron.position, first)).toBeGreaterThan(8);
  for (const feet of [first, heron.position]) {
    const wades = feet.y > -0.31 && Math.abs(feet.y - world.place.ground(feet)) < 0.03;
    const stands = castRay(rayHit(), world.place.solids, addScaled(vec3(), feet, UP, TOES), vec3(0, -1, 0), TOES);
    expect(wades || stands).toBe(true);
  }
});

describe('terns', () => {
  it('keep high up while no fry flee', () => {
    const { world, watch, all } = visit({ 'world.spot': 'point' });
    let lowest = Infinity;
    emit(world.events, 'rise', nearSpot(world.spot, 0, 0, 20), 1);
    watch(120, () => (lowest = Math.min(lowest, ...all('tern').map(({ position }) => position.y))));
    expect(lowest).toBeGreaterThan(8);
  });

  it('dive within ten seconds, and within two metres, of where a real fish has scattered fry', () => {
    const game = createGame({ ...defaultParams(), 'world.spot': 'bay', 'world.hour': 12 }, 1);
    const { world, wildlife, pose } = visit({}, game);
    const scatterings: { at: ReturnType<typeof vec3>; time: number }[] = [];
    const hasDived = (): boolean => {
      for (const { kind, position } of world.events.items.slice(0, world.events.count))
        if (kind === 'fry') scatterings.push({ at: copy(vec3(), position), time: world.time });
      wildlife.update(world, [pose], DT);
      return wildlife.deeds.slice(0, wildlife.deedCount).includes('splash');
    };
    expect(play(game, standStill, 200, { until: hasDived, rate: 1 / DT })).toBe(true);
    const { position } = wildlife.doers[wildlife.deeds.indexOf('splash')];
    expect(scatterings.filter(({ at, time }) => levelDistance(at, position) < 2 && world.time - time < 10)).not.toEqual(
      [],
    );
  });
});

it('gulls gather over a real shoal that drives bait to the top, and dive there again and again', async () => {
  const game = createGame({ ...defaultParams(), 'world.spot': 'headland', 'world.hour': 12 }, 1);
  const { world, wildlife, pose } = visit({}, game, await game.world.place.loadFauna!());
  const shoals = world.fishes.filter(({ species, leader }) => species.boils && leader < 0);
  const [leader] = shoals.filter(({ home }) => Math.abs(levelDistance(home, world.stand.floor) - 20) < 8);
  // The shoal has the sea to itself.
  const followers = world.fishes.filter((fish) => fish.leader === world.fishes.indexOf(leader));
  world.fishes = [leader, ...followers.map((fish) => ({ ...fish, leader: 0 }))];
  beginBoil(world, leader);
  const dives: number[] = [];
  const watch = (): boolean => {
    wildlife.update(world, [pose], DT);
    for (let i = 0; i < wildlife.deedCount; i++)
      if (wildlife.deeds[i] === 'splash') dives.push(levelDistance(wildlife.doers[i].position, leader.home));
    return false;
  };
  play(game, standStill, 28, { until: watch, rate: 1 / DT });
  expect(dives.filter((range) => range < 5).length).toBeGreaterThan(9);
});

it('a crab runs sideways', async () => {
  const game = emptyLake({ 'world.spot': 'beach' });
  const { watch, all } = visit({}, game, await game.world.place.loadFauna!());
  const [crab] = all('crab');
  const before = copy(vec3(), crab.position);
  const gone = { right: 0, ahead: 0 };
  watch(60, () => {
    const { right, ahead } = offsetFrom({ floor: before, yaw: crab.yaw }, crab.position);
    gone.right += Math.abs(right);
    gone.ahead += Math.abs(ahead);
    copy(before, crab.position);
  });
  expect(gone.right).toBeGreaterThan(5 * gone.ahead);
});

it('a dragonfly settles on a rod that is held still, and is off when it moves', () => {
  const { pose, watch, all } = visit();
  const [dragonfly] = all('blue-dragonfly');
  const tip = load(vec3(), pose.rod, BONE_COUNT);
  watch(12);
  expect(distance(dragonfly.position, tip)).toBeLessThan(1e-6);
  expect(dragonfly.effort).toBeLessThan(0.01);
  pose.rod[3 * BONE_COUNT] += 0.4;
  watch(3);
  expect(dragonfly.effort).toBeGreaterThan(0.99);
  expect(distance(dragonfly.position, tip)).toBeGreaterThan(0.3);
});

it('each keeps its hours, and the frail ones shelter from a downpour', () => {
  expect(visit().about()).toEqual([
    'mallard-hen',
    'mallard-drake',
    'heron',
    'swallow',
    'blue-dragonfly',
    'red-dragonfly',
    'tern',
  ]);
  expect(visit({ 'world.rain': 1 }).about()).toEqual(['mallard-hen', 'mallard-drake', 'heron', 'tern']);
  const { world, watch, about } = visit();
  world.weather.hour = 1;
  watch(4);
  expect(about()).toEqual(['bat']);
});

it.each([
  [[19, 5], 0, 1],
  [[19, 5], 19, 0.5],
  [[19, 5], 5, 0.5],
  [[19, 5], 12, 0],
  [[0, 24], 0, 1],
] as const)('the hours %j hold at %d:00 by %d', (hours, hour, share) => {
  expect(shareOfHours(hours, { ...emptyLake().world.weather, hour })).toBeCloseTo(share);
});

it('nothing moves or sounds in a pause', () => {
  const { world, wildlife, pose, watch } = visit();
  watch(5);
  const before = JSON.stringify(wildlife.animals.map(({ position, beat }) => [position, beat]));
  wildlife.update(world, [pose], 0);
  expect(JSON.stringify(wildlife.animals.map(({ position, beat }) => [position, beat]))).toBe(before);
  expect(wildlife.deedCount).toBe(0);
});

it('another place has the animals that it lists and has room for, and too many are refused', () => {
  const pond = definePond('pond');
  const game = createGame({ ...defaultParams(), 'world.spot': 'pond' }, 1, [pond]);
  const flock = { spot: 'pond', members: [HEN, DRAKE], home: vec3(), range: 5 };
  // No water within its range is shallow enough for a heron.
  const { about } = visit({}, game, { flocks: [flock, { ...flock, members: [HERON] }], choruses: [] });
  expect(about()).toEqual(['mallard-hen', 'mallard-drake']);
  expect(() => visit({}, game, { flocks: Array(13).fill(flock), choruses: [] })).toThrow(
    '24 animals, and "pond" has 26',
  );
});
