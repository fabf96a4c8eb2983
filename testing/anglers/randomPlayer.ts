import { createRandom, uniform, type Random } from '../../src/math/random';
import { ease } from '../../src/math/scalar';
import { PARAMETERS } from '../../src/params/table';
import type { Angler } from '../../src/sim/angler/angler';
import { faceTheLine, skilled } from '../../src/sim/scripts/playingFish';
import { standStill, type Script } from '../../src/sim/scripts/script';
import { standardSwing } from '../../src/sim/scripts/standardSwing';
import { steady, winch } from './fighters';
import { retrieve } from './retrieves';

/** Seconds that each whim lasts. */
const WHIM = [2, 25] as const;

/** Someone who does one thing after another for no reason: some of it fishing, and some of it not. They wander between `spots`. */
export function randomPlayer(seed: number, spots = PARAMETERS['world.spot'].options): Script {
  const random = createRandom(seed);
  let whim: Script = standStill;
  let secondsLeft = 0;
  let phase: Angler['phase'] = 'ready';
  return (input, angler, dt) => {
    secondsLeft -= dt;
    const calledOn = angler.phase !== phase && angler.phase !== 'flying';
    if (secondsLeft <= 0 || calledOn) {
      standStill(input, angler, dt);
      whim = chooseWhim(random, angler, spots);
      secondsLeft = uniform(random, ...WHIM) * (angler.phase === 'ready' || angler.phase === 'landed' ? 0.2 : 1);
    }
    phase = angler.phase;
    whim(input, angler, dt);
  };
}

function chooseWhim(random: Random, angler: Angler, spots: readonly string[]): Script {
  const roll = uniform(random);
  if (roll < 0.2) return fidget(random);
  if (angler.phase === 'fighting') return pick(random, [skilled, skilled, steady, winch, (): Script => standStill])();
  if (angler.phase !== 'ready') return roll < 0.6 ? retrieve() : roll < 0.95 ? steady() : standStill;

  if (roll < 0.4) visitTackleBox(random, angler, spots);
  const seconds = uniform(random, 0.25, 0.8);
  return standardSwing({ seconds, release: seconds * uniform(random, 0.4, 0.9), aside: uniform(random, -1.6, 1.6) });
}

function visitTackleBox(random: Random, { params }: Angler, spots: readonly string[]): void {
  params['rig.kind'] = pick(random, PARAMETERS['rig.kind'].options);
  params['rig.bait'] = pick(random, PARAMETERS['rig.bait'].options);
  params['line.material'] = pick(random, PARAMETERS['line.material'].options);
  params['world.spot'] = pick(random, spots);
  params['rig.depth'] = uniform(random, 0.3, 4);
  params['world.hour'] = uniform(random, 0, 24);
}

/** Waves the rod about and presses everything. */
function fidget(random: Random): Script {
  const aim = { aside: 0, pitch: 0.5 };
  const wanted = { ...aim, finger: 0, crank: 0, dragTurn: 0, net: false };
  return (input, angler, dt) => {
    if (uniform(random) < 3 * dt) {
      wanted.aside = uniform(random, -2, 2);
      wanted.pitch = uniform(random, -0.6, 2.6);
      wanted.finger = Math.round(uniform(random));
      wanted.crank = Math.round(uniform(random));
      wanted.dragTurn = uniform(random, -1, 1);
      wanted.net = uniform(random) < 0.5;
    }
    aim.aside = ease(aim.aside, wanted.aside, 0.15, dt);
    aim.pitch = ease(aim.pitch, wanted.pitch, 0.15, dt);
    faceTheLine(input, angler, aim.aside, aim.pitch);
    input.finger = wanted.finger;
    input.crank = wanted.crank;
    input.dragTurn = wanted.dragTurn;
    input.net = wanted.net;
  };
}

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(uniform(random, 0, items.length))];
}
