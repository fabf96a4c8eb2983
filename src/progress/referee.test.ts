import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../testing/journals';
import { RefereedGame } from '../../testing/refereedGame';
import { idsOf } from '../content/ids';
import { PLACES } from '../content/places';
import { COAST } from '../content/places/coast';
import { BEACH } from '../content/places/coast/spots';
import { LAKE } from '../content/places/lake';
import type { Place } from '../content/places/place';
import { STREAMER } from '../content/rigs/flies';
import { LEDGER } from '../content/rigs/ledger';
import { BLUEGILL } from '../content/species/bluegill';
import type { Catch } from '../sim/angler/outcomes';
import { createFish } from '../sim/world/fish';
import { CHALLENGES } from './challenges';
import { honoursOf } from './honours';

type Play = (played: RefereedGame) => void;
const landing = (caught: Partial<Catch>) => (played: RefereedGame) => played.land(caught);
const everySpecies =
  ({ species }: Place, size, from, to?, more = 0): Play =>
  (o) =>
    species.slice(from, to).forEach(({ id, lengths }) => o.land({ species: id, length: lengths[size] + more }));
const allButOne = (place: Place, size): [Play, Play] => [
  (o) => (everySpecies(place, size, 1)(o), everySpecies(place, size, 0, 1, -0.001)(o)),
  everySpecies(place, size, 0, 1),
];
const giants =
  (place: Place, from, to?): Play =>
  (o) =>
    place.giants.slice(from, to).forEach((giant) => o.landFish({ ...createFish(giant.kind, giant.length), giant }));
const turned =
  (move): Play =>
  (o) => {
    o.game.player.fight.struggle.move = move;
    o.enter('fighting', 'hooked').enter('fighting', 'turned').lift();
  };

const tied = (rig, o) => ((o.game.player.tackle.rig = rig), o);
const inWind = (speed, o) => ((o.game.world.weather.windSpeed = speed), o);
const onBeach = (o) => ((o.game.world.place = COAST), (o.game.player.stand = BEACH.stands[0]), o);

/** For each challenge: play that only just misses it, and play that meets it. */
// prettier-ignore
const CASES: Record<string, [miss: Play, meet: Play]> = {
  'first-fish': [(o) => o.enter('fighting', 'hooked').enter('fishing', 'thrown'), landing({})],
  patience: [
    (o) => o.enter('fishing', 'nibble').enter('flying', 'cast').land(),
    (o) => o.enter('fishing', 'nibble').land(),
  ],
  'long-cast': [(o) => (o.cast(0, -24.9), o.cast(0, 30, { y: 2 })), (o) => o.cast(0, -25)],
  feather: [(o) => o.cast(0, -10, { feather: 0.1 }), (o) => o.cast(0, -10, { feather: 0.3 })],
  'lily-cast': [(o) => o.castBeyond('lilies', 1.1), (o) => o.castBeyond('lilies', 0.9)],
  'timber-cast': [(o) => o.castBeyond('timber', 1.1), (o) => o.castBeyond('timber', 0.9)],
  netted: [landing({ netted: false }), landing({ netted: true })],
  spinner: [landing({ offering: 'jig' }), landing({ offering: 'spinner' })],
  popper: [landing({ offering: 'spinner' }), landing({ offering: 'popper' })],
  'jig-hops': [(o) => (o.hop(2, 1), o.hop(9, 0.1)), (o) => o.hop(3, 1)],
  jig: [landing({ offering: 'popper' }), landing({ offering: 'jig' })],
  'long-run': [(o) => (o.land({}, 4), o.land({}, 4)), (o) => o.land({}, 5.5)],
  jumper: [landing({ jumps: 0 }), landing({ jumps: 1 })],
  'carp-on-corn': [landing({ species: 'common-carp' }), landing({ species: 'common-carp', offering: 'corn' })],
  'night-catfish': [landing({ species: 'channel-catfish', hour: 20 }), landing({ species: 'channel-catfish', hour: 2 })],
  'far-on-braid': [landing({ hookedAt: 30 }), landing({ hookedAt: 20, line: 'braid' })],
  heavyweight: [landing({ mass: 3.9 }), landing({ mass: 4 })],
  'ultralight-pike': [landing({ species: 'northern-pike' }), landing({ species: 'northern-pike', rodStiffness: 7 })],
  'read-the-water': [
    (o) => (o.show('rise', 0, -20).cast(0, -14).land(), o.wait(30).cast(0, -20).land()),
    (o) => o.show('bubbles', 0, -20).wait(10).cast(0, -17).land(),
  ],
  turned: [turned('sulk'), turned('cover')],
  'in-the-rain': [landing({ rain: 0.4 }), landing({ rain: 0.8 })],
  'round-the-clock': [(o) => [6, 9, 16, 19].forEach((hour) => o.land({ hour })), landing({ hour: 23 })],
  'old-friend': [(o) => o.game.world.fishes.slice(0, 2).forEach((fish) => o.landFish(fish)), (o) => o.landFish(o.game.world.fishes[0])],
  'first-hoop': [(o) => o.cast(0, -9), (o) => o.ringHoops(0)],
  'every-hoop': [(o) => (o.ringHoops(0, 1, 2, 3, 3), o.putHoopsAway(), o.ringHoops(4)), (o) => o.ringHoops(0, 1, 2, 3)],
  'tight-loop': [(o) => (o.flyCast({ arc: 72 }), o.flyCast({ arc: 50 })), (o) => o.flyCast({})],
  'long-fly-cast': [(o) => (o.cast(0, -20), o.flyCast({})), (o) => o.flyCast({}, { shootAfter: 0.1, params: { 'fly.assist': 1 } })],
  'dry-fly': [landing({ offering: 'popper' }), landing({ offering: 'dry-fly' })],
  nymph: [landing({ offering: 'dry-fly' }), landing({ offering: 'nymph' })],
  streamer: [landing({ offering: 'spinner' }), landing({ offering: 'streamer' })],
  'long-lead': [(o) => (o.cast(0, -71), tied(LEDGER, o).cast(0, -69.9)), (o) => o.cast(0, -70)],
  ledger: [landing({ offering: 'squid' }), (o) => tied(LEDGER, o).land()],
  spoon: [landing({ offering: 'spinner' }), landing({ offering: 'spoon' })],
  beached: [
    (o) => (o.land({ mass: 3, netted: false }), onBeach(o).land({ mass: 2.9, netted: false }), o.land({ mass: 3, netted: true })),
    landing({ mass: 3, netted: false }),
  ],
  'screaming-reel': [(o) => o.land({}, 39), (o) => o.land({}, 41)],
  storm: [(o) => (inWind(10, o).land(), onBeach(inWind(8, o)).land()), (o) => inWind(10, o).land()],
  trophy: [landing({ length: 0.299 }), landing({ length: 0.3 })],
  acrobat: [landing({ jumps: 2 }), landing({ jumps: 3 })],
  'clean-fight': [(o) => (o.land({ mass: 4.9 }), o.enter('fighting', 'hooked').enter('fighting', 'tear').lift({ mass: 5 })), landing({ mass: 5 })],
  featherweight: [(o) => (o.land({ mass: 7 }), o.land({ mass: 6.9, rodStiffness: 7 })), landing({ mass: 7, rodStiffness: 7 })],
  'mixed-bag': [(o) => (o.journal.add(entriesOf({ species: LAKE.species[8].id })), everySpecies(LAKE, 'small', 0, 7)(o)), everySpecies(LAKE, 'small', 7, 8)],
};

for (const place of PLACES) {
  const suffix = place === LAKE ? '' : `-${place.id}`;
  const [last, ...others] = idsOf(place.spots);
  const [{ species, length }] = place.giants;
  Object.assign(CASES, {
    [`every-spot${suffix}`]: [
      (o) => [...others, ...others].forEach((spot) => o.land({ spot })),
      landing({ spot: last }),
    ],
    [`every-species${suffix}`]: [everySpecies(place, 'small', 1), everySpecies(place, 'small', 0, 1)],
    [`a-giant${suffix}`]: [landing({ species: species.id, length }), giants(place, 0, 1)],
    [`every-giant${suffix}`]: [giants(place, 1), giants(place, 0, 1)],
    [`every-good${suffix}`]: allButOne(place, 'good'),
    [`every-trophy${suffix}`]: allButOne(place, 'trophy'),
  });
}

describe('a challenge is done only when it is met, and only once', () => {
  test.each(CHALLENGES.map(({ id }) => id))('%s', (id) => {
    const played = new RefereedGame();
    const record = () => played.journal.challenges.filter((done) => done.id === id);
    const [miss, meet] = CASES[id];
    miss(played);
    expect(record()).toHaveLength(0);
    meet(played);
    expect(record()).toHaveLength(1);
    meet(played);
    expect(played.award?.challenges.map((challenge) => challenge.id) ?? []).not.toContain(id);
  });
});

test('what asks for a spinning rod is not done with a fly rod, however soft', () => {
  const played = new RefereedGame();
  played.game.player.tackle.rig = STREAMER;
  played.cast(0, -26);
  played.land({ species: 'northern-pike', mass: 7, rodStiffness: 7, offering: 'streamer' });
  const done = idsOf(played.journal.challenges);
  expect(done).toContain('heavyweight');
  for (const id of ['long-cast', 'ultralight-pike', 'featherweight']) expect(done).not.toContain(id);
});

test('a fly that is shaken out afresh has not been cast to the rise that the last one was', () => {
  const played = new RefereedGame();
  played.show('rise', 0, -12).cast(0, -12).enter('ready', 'rigged').land();
  expect(idsOf(played.journal.challenges)).not.toContain('read-the-water');
});

test('an unknown species or spot does not stand in for a known one', () => {
  const played = new RefereedGame();
  const [last, ...others] = idsOf(LAKE.species);
  const strange = { species: 'coelacanth', spot: 'abyss' };
  played.journal.add(entriesOf(strange, ...others.map((species) => ({ species, spot: 'bay' }))));
  const doneBy = (caught: Partial<Catch>) =>
    idsOf(played.land(caught).challenges).filter((id) => !id.endsWith('-river'));
  expect(doneBy({ species: others[0], spot: 'dock' })).toEqual(['first-fish']);
  expect(doneBy({ species: last, spot: 'point' })).toEqual(['every-spot', 'every-species']);
});

test('each fish is written down, and ranked against its own species', () => {
  const played = new RefereedGame();
  const lengths = [0.2, 0.18, 0.2, 0.21];
  expect(lengths.map((length) => played.land({ length }).rank)).toEqual(['first', 'ordinary', 'ordinary', 'best']);
  expect(played.land({ species: 'walleye', length: 0.1 }).rank).toBe('first');
  played.wait(5);
  expect(played.journal.catches).toHaveLength(5);
});

test('a fish earns the medal of its class and those below, and each is new only once', () => {
  const played = new RefereedGame();
  const isNew = (length) => played.landFish(createFish(BLUEGILL, length)).isNewMedal;
  expect([0.14, 0.15, 0.19, 0.3, 0.2, 0.31].map(isNew)).toEqual([false, true, false, true, false, false]);
  expect(honoursOf(played.journal)).toMatchObject({ medals: 3, trophies: 1, giants: 0 });
});

test('no two challenges share an id or a title, by which a notice names them', () => {
  for (const key of ['id', 'title'])
    expect(new Set(CHALLENGES.map((each) => each[key])).size, key).toBe(CHALLENGES.length);
});
