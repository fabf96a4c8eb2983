import { FAUNA } from '../src/content/places/lake/scenery/wildlife';
import { GULL, SEAL } from '../src/content/wildlife/shoreLife';
import { DIPPER, KINGFISHER } from '../src/content/wildlife/streamBirds';
import type { EventKind } from '../src/sim/events';
import type * as Listening from './probes/listening';
import type { Take } from './probes/recording';
import { expect, test as base } from './support';

/** In dB under full scale. The limiter starts to bend a sound at −4.4. */
const AUDIBLE = -48;
const SILENT = -80;
const UNBENT = -4;

/** A usual strength for each event that has a sound. */
const EVENTS: Record<Exclude<EventKind, 'castEnded'>, number> = {
  bailOpened: 0,
  bailClosed: 0,
  cast: 20,
  splash: 0.1,
  tick: 1,
  slap: 7,
  hoop: 2,
  pop: 1.5,
  rise: 1,
  bubbles: 2,
  fry: 2,
  breach: 10,
  swirl: 2,
  stolen: 0,
  nibble: 1,
  take: 1,
  spat: 0,
  hooked: 8,
  run: 5,
  cover: 5,
  sulk: 5,
  rush: 5,
  turned: 5,
  gather: 5,
  shake: 5,
  tear: 5,
  spent: 5,
  fouled: 0,
  freed: 0,
  flap: 2,
  kick: 2,
  jump: 15,
  snap: 38,
  thrown: 0,
  landed: 0,
  released: 0,
  rigged: 0,
};

/** `hear` renders a take offline: the fishing alone, for 0.6 s, unless the take says otherwise. */
const test = base.extend<{ hear: (take: Take, from?: number) => Promise<Listening.Heard> }>({
  hear: async ({ loadModule }, use) => {
    const module = await loadModule<typeof Listening>('e2e/probes/listening.ts');
    await use((take, from) => {
      const whole: Take = { layers: ['fishing'], seconds: 0.6, ...take };
      return module.evaluate((ears, asked) => ears.listen(asked.whole, asked.from), { whole, from });
    });
  },
});

function expectClean(name: string, heard: Listening.Heard): void {
  expect.soft(heard.loudness, `${name} is heard`).toBeGreaterThan(AUDIBLE);
  expect.soft(heard.peak, `${name} does not clip`).toBeLessThan(UNBENT);
}

test('each running sound of the tackle follows what drives it', async ({ hear }) => {
  expect((await hear({})).peak, 'tackle at rest').toBeLessThan(SILENT);

  const pairs: [name: string, gentle: Take, hard: Take][] = [
    ['swish', { tipSpeed: 8 }, { tipSpeed: 28 }],
    ['spool', { reel: { bailOpen: true, payOutSpeed: 5 } }, { reel: { bailOpen: true, payOutSpeed: 25 } }],
    ['gears', { reel: { crankRate: 0.8 } }, { reel: { crankRate: 3 } }],
    ['hum', { tension: 6 }, { tension: 34 }],
    ['wake', { fishSpeed: 0.8 }, { fishSpeed: 3 }],
  ];
  for (const [name, ...takes] of pairs) {
    const [gentle, hard] = [await hear(takes[0]), await hear(takes[1])];
    expectClean(name, gentle);
    expectClean(name, hard);
    expect.soft(hard.loudness, `${name} gets louder`).toBeGreaterThan(gentle.loudness + 5);
    expect.soft(hard.brightness, `${name} gets higher`).toBeGreaterThan(1.15 * gentle.brightness);
  }

  const [free, rubbing] = [await hear({ tension: 11 }), await hear({ tension: 11, rubbing: true })];
  expectClean('rubbing', rubbing);
  expect(rubbing.brightness).toBeGreaterThan(2 * free.brightness);

  // One click for each 15 mm, over the second that is counted.
  for (const [payOutSpeed, clicks] of [
    [0.09, 6],
    [0.3, 20],
  ]) {
    const heard = await hear({ seconds: 1.2, reel: { payOutSpeed } });
    expectClean('drag', heard);
    expect(Math.abs(heard.clicks - clicks)).toBeLessThanOrEqual(1);
  }
  const run = await hear({ tension: 11, reel: { payOutSpeed: 2 } });
  expectClean('a run', run);
  expect(run.loudness, 'a run stands out from the hum').toBeGreaterThan(free.loudness + 5);
});

test('the fly outfit has sounds of its own', async ({ hear }) => {
  const withFly = (take: Take): Promise<Listening.Heard> => hear({ params: { 'rig.kind': 'dry-fly' }, ...take });
  const shooting = (payOutSpeed: number): Take => ({ reel: { bailOpen: true, payOutSpeed } });
  for (const [name, ...takes] of [
    ['line in the air', { lineSpeed: 9 }, { lineSpeed: 22 }],
    ['line in the guides', shooting(1.5), shooting(8)],
  ] as const) {
    const [gentle, hard] = [await withFly(takes[0]), await withFly(takes[1])];
    expectClean(name, gentle);
    expectClean(name, hard);
    expect.soft(hard.loudness, `${name} gets louder`).toBeGreaterThan(gentle.loudness + 5);
  }

  const wound = await withFly({ seconds: 1.2, reel: { crankRate: 1 } });
  expectClean('the pawl', wound);
  expect(Math.abs(wound.clicks - 14), 'clicks in a turn').toBeLessThanOrEqual(1);
  const run = await withFly({ reel: { payOutSpeed: 2 } });
  expectClean('a run', run);
  expect(run.brightness).toBeGreaterThan(1.15 * (await hear({ reel: { payOutSpeed: 2 } })).brightness);

  expectClean('a sip, on a slack line', await withFly({ events: [['take', 0]] }));
  expect((await withFly({ events: [['splash', 5e-5]] })).peak, 'a dry fly comes down').toBeLessThan(SILENT);
});

test('each event is heard, from its place and by its strength', async ({ hear }) => {
  const events = Object.entries(EVENTS) as [EventKind, number][];
  for (const event of events) expectClean(event[0], await hear({ events: [event] }));

  const [float, pike] = [
    await hear({ seconds: 1.5, events: [['splash', 0.1]] }),
    await hear({ seconds: 1.5, events: [['splash', 20]] }),
  ];
  expectClean('a big splash', pike);
  expect(pike.loudness).toBeGreaterThan(float.loudness + 6);
  expect(pike.seconds).toBeGreaterThan(2 * float.seconds);

  const far = await hear({ events: [['splash', 0.1, { x: 0, y: 0, z: -42 }]] });
  expect(far.loudness).toBeLessThan(float.loudness - 8);
  expect(far.startsAt - float.startsAt, '34 m more at 343 m/s').toBeCloseTo(0.1, 1);
  expect((await hear({ headYaw: -Math.PI / 2, events: [['splash', 1]] })).leftBy).toBeGreaterThan(3);
  expect((await hear({ headYaw: Math.PI / 2, events: [['splash', 1]] })).leftBy).toBeLessThan(-3);

  const bite = (kind: EventKind, felt: number, rig: 'jig' | 'float'): Promise<Listening.Heard> =>
    hear({ params: { 'rig.kind': rig }, events: [[kind, felt]] });
  const [nibble, take] = [await bite('nibble', 1, 'jig'), await bite('take', 1, 'jig')];
  expect(nibble.clicks).toBeGreaterThan(1);
  expect(take.clicks).toBe(1);
  expect(take.loudness).toBeGreaterThan(nibble.loudness + 6);
  expect(take.brightness).toBeLessThan(nibble.brightness / 2);
  expect((await bite('take', 0, 'jig')).peak, 'slack hides a take').toBeLessThan(SILENT);
  expectClean('the float going under', await bite('take', 0, 'float'));

  const din = await hear({
    layers: undefined,
    params: { 'sound.volume': 1, 'wind.speed': 12, 'world.rain': 1 },
    tipSpeed: 40,
    tension: 37,
    reel: { payOutSpeed: 3, crankRate: 3 },
    events: [...events, ...events, ...events],
  });
  expect(din.peak, 'everything at once, at full volume').toBeLessThan(-0.3);
});

test('each sign of a feeding fish is told by ear at 30 m, and only a giant’s leap is as loud as a cast', async ({
  hear,
}) => {
  const farOut = { x: 0, y: 0, z: -30 };
  const sign = (kind: EventKind): Promise<Listening.Heard> =>
    hear({ seconds: 3, events: [[kind, EVENTS[kind], farOut]] });
  const [rise, bubbles, fry, swirl] = [
    await sign('rise'),
    await sign('bubbles'),
    await sign('fry'),
    await sign('swirl'),
  ];
  const [breach, cast] = [await sign('breach'), await sign('splash')];
  for (const [name, heard] of Object.entries({ rise, bubbles, fry, swirl })) {
    expectClean(name, heard);
    expect.soft(heard.peak, `${name} is quiet`).toBeLessThan(cast.peak);
  }
  expect(breach.loudness).toBeGreaterThan(cast.loudness + 3);
  const hatch = await hear({ seconds: 3, events: Array.from({ length: 8 }, () => ['rise', 1, farOut]) });
  expect(hatch.loudness, 'of many rises at once, one is heard').toBeCloseTo(rise.loudness, 1);
  expect(bubbles.seconds).toBeGreaterThan(3 * rise.seconds);
  expect(fry.brightness).toBeGreaterThan(1.5 * bubbles.brightness);
  expect(swirl.brightness).toBeLessThan(bubbles.brightness / 1.5);
});

test('a fight is read by ear at 35 m, over a tight line and a wind', async ({ hear }) => {
  const farOut = { x: 0, y: 0, z: -35 };
  const holding: Take = { layers: ['fishing', 'elements'], params: { 'wind.speed': 8 }, fishSpeed: 0, tension: 9 };
  const gathers: Take = { ...holding, move: 'gather', events: [['gather', 5, farOut]] };
  const [before, atOnce] = [await hear({ ...holding, seconds: 0.4 }), await hear({ ...gathers, seconds: 0.4 })];
  expect(atOnce.loudness, 'the gather, within 0.2 s').toBeGreaterThan(before.loudness + 6);

  const alone: Take = { fishSpeed: 0, move: 'gather', events: gathers.events };
  const [early, late] = [await hear({ ...alone, seconds: 0.9 }, 0.55), await hear({ ...alone, seconds: 1.7 }, 1.35)];
  expectClean('the gather', late);
  expect(late.loudness, 'it swells').toBeGreaterThan(early.loudness + 3);
  expect(late.brightness, 'it rises').toBeGreaterThan(1.4 * early.brightness);
  expect((await hear({ ...alone, seconds: 2.4 })).atEnd, 'it ends with the move').toBeLessThan(AUDIBLE);

  const shake = await hear({ events: [['shake', 5, farOut]] });
  const torn = await hear({
    events: [
      ['shake', 5, farOut],
      ['tear', 5, farOut],
    ],
  });
  expectClean('a shake that tears', torn);
  expect(torn.brightness, 'a tear is harsh').toBeGreaterThan(1.4 * shake.brightness);

  const sulk = await hear({ fishSpeed: 0, move: 'sulk', seconds: 1.7 }, 0.8);
  expectClean('a fish on the bed', sulk);
  expect(sulk.brightness).toBeLessThan(early.brightness);
});

test('the lake sounds of its weather and its hour, and obeys volume, mute and pause', async ({ hear }) => {
  const weather = (params: Take['params'], more: Take = {}): Promise<Listening.Heard> =>
    hear({ layers: ['elements'], seconds: 2, params, ...more });
  const [calm, gale, rain] = [
    await weather({}),
    await weather({ 'wind.speed': 12 }),
    await weather({ 'world.rain': 1 }),
  ];
  for (const [name, heard] of Object.entries({ calm, gale, rain })) expectClean(name, heard);
  expect(gale.loudness).toBeGreaterThan(calm.loudness + 5);
  expect(rain.brightness).toBeGreaterThan(1.5 * calm.brightness);
  expect((await weather({ 'wind.speed': 0, 'waves.height': 0 })).peak, 'a dead calm').toBeLessThan(SILENT);

  expect((await weather({ 'sound.volume': 0.4 })).loudness).toBeCloseTo(calm.loudness - 12, 0);
  expect((await weather({ 'sound.muted': true })).peak).toBeLessThan(SILENT);
  expect((await weather({}, { pausedFrom: 0.3, seconds: 0.8 })).atEnd).toBeLessThan(SILENT);
  expect((await weather({}, { frozenFrom: 0.3 })).atEnd, 'when frames stop').toBeLessThan(SILENT);

  const at = (hour: number, layer: 'birds' | 'crickets', seconds: number): Promise<Listening.Heard> =>
    hear({ layers: [layer], seconds, params: { 'world.hour': hour } });
  const [songbirds, loon] = [await at(6, 'birds', 6), await at(23, 'birds', 50)];
  expectClean('songbirds', songbirds);
  expectClean('the loon', loon);
  expect(songbirds.brightness).toBeGreaterThan(1800);
  expect(loon.brightness).toBeLessThan(1200);
  expectClean('crickets', await at(23, 'crickets', 2));
  expect((await at(12, 'crickets', 2)).peak).toBeLessThan(SILENT);
});

test('the river sounds of its riffles and its fall, each from its place', async ({ hear }) => {
  const at = (spot: string): Promise<Listening.Heard> =>
    hear({ layers: ['runningWater'], seconds: 1, params: { 'world.spot': spot } });
  const [meadow, falls, gorge] = [await at('meadow'), await at('falls'), await at('gorge')];
  for (const [name, heard] of Object.entries({ meadow, falls, gorge })) expectClean(name, heard);
  expect(falls.loudness).toBeGreaterThan(meadow.loudness + 3);
  expect(falls.brightness, 'a fall roars').toBeLessThan(gorge.brightness);
  expect(falls.leftBy, 'the pocket water is to the left').toBeGreaterThan(0.5);
  expect((await at('dock')).peak).toBeLessThan(SILENT);
});

test('the coast’s bell rings as its buoy rocks, and the rigging sounds as the wind blows', async ({ hear }) => {
  const at = (params: Take['params']): Promise<Listening.Heard> =>
    hear({
      layers: ['moorings'],
      seconds: 4,
      headYaw: Math.PI / 2,
      params: { 'world.spot': 'headland', 'wind.speed': 0, ...params },
    });
  const bell = await at({});
  expectClean('the bell', bell);
  expect(bell.leftBy, 'the buoy is to the right').toBeLessThan(-1.5);
  expectClean('the rigging', await at({ 'world.spot': 'harbour', 'sea.height': 0, 'wind.speed': 12 }));
  expect((await at({ 'sea.height': 0 })).peak, 'a flat calm').toBeLessThan(SILENT);
});

test('each animal’s voice comes from where it is, and is softer than a fish’s leap', async ({ hear }) => {
  const leap = await hear({ events: [['breach', 10, { x: -12, y: 0, z: 0 }]] });
  for (const { id, chatter, cry } of new Set([
    ...FAUNA.flocks.flatMap(({ members }) => members),
    DIPPER,
    KINGFISHER,
    GULL,
    SEAL,
  ])) {
    for (const deed of [...(chatter ? ['chatter' as const] : []), ...(cry ? ['cry' as const] : [])]) {
      const heard = await hear({ layers: ['animals'], seconds: 0.8, deed: [id, deed] });
      expectClean(`${id} ${deed}`, heard);
      expect.soft(heard.leftBy, `${id} is on the left`).toBeGreaterThan(1.5);
      expect.soft(heard.peak, `${id} is soft`).toBeLessThan(leap.peak);
    }
  }
  expect((await hear({ layers: ['animals'], deed: ['heron', 'ripple'] })).peak).toBeLessThan(SILENT);
});

test('steady rain does not come round again with the noise that it is made of', async ({ loadModule }) => {
  const module = await loadModule<typeof Listening>('e2e/probes/listening.ts');
  const take: Take = {
    layers: ['elements'],
    seconds: 8.5,
    params: { 'world.rain': 1, 'wind.speed': 0, 'waves.height': 0 },
  };
  expect(await module.evaluate((ears, rain) => ears.likeness(rain), take)).toBeLessThan(0.7);
});

test('the surf is heard from where it breaks, louder in a storm and softer in the harbour', async ({ hear }) => {
  const at = (spot: string, wind: number, headYaw = 0): Promise<Listening.Heard> =>
    hear({ layers: ['surf'], seconds: 5, headYaw, params: { 'world.spot': spot, 'wind.speed': wind } });
  const [beach, storm, rocks, harbour] = [
    await at('beach', 2, -Math.PI / 2),
    await at('beach', 11),
    await at('headland', 11),
    await at('harbour', 2),
  ];
  for (const [name, heard] of Object.entries({ beach, storm, rocks, harbour })) expectClean(name, heard);
  expect(beach.leftBy, 'looking along the beach, the sea is to the left').toBeGreaterThan(2);
  expect(storm.loudness).toBeGreaterThan(beach.loudness);
  expect(harbour.loudness).toBeLessThan(beach.loudness - 6);
  expect((await at('dock', 11)).peak).toBeLessThan(SILENT);
});

test('a friend’s reel and splash are heard from where they are', async ({ hear }) => {
  expect((await hear({ friend: {} })).peak, 'at rest').toBeLessThan(SILENT);
  for (const [name, friend, side] of [
    ['winding', { crankRate: 2 }, -1],
    ['a slipping drag', { payOutSpeed: 1.5, isFighting: true }, -1],
    ['a splash', { splashes: true }, 1],
  ] as const) {
    const heard = await hear({ friend });
    expectClean(name, heard);
    expect.soft(side * heard.leftBy, `${name} is on its side`).toBeGreaterThan(2);
  }
});
