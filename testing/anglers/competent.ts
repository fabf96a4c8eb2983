import { DRAG_SPEEDS } from '../../src/content/rigs/flies';
import { FLY_RANGE, FlyArm } from '../../src/input/screen/flyArm';
import { clamp } from '../../src/math/scalar';
import { CastStroke } from '../../src/input/screen/castStroke';
import { levelDistance, yawTo, type Vec3 } from '../../src/math/vec3';
import type { Angler, Phase } from '../../src/sim/angler/angler';
import { secondsInPhase } from '../../src/sim/angler/phases';
import { holdCrank, holdRod, look, REST_PITCH } from '../../src/sim/angler/stance';
import { skilled } from '../../src/sim/scripts/playingFish';
import { standStill, type Script } from '../../src/sim/scripts/script';
import { retrieve } from './retrieves';

/** Seconds: to choose where to cast, to look at a fish, and to leave a bait or a sunk lure before trying elsewhere. */
const CHOOSING_SECONDS = 2;
export const ADMIRING_SECONDS = 6;
const PATIENCE = 45;
/** A lead is left for this many times as long. */
const LEDGER_PATIENCE = 2;
/** Metres: about the longest cast with each rig, and how near a lure is wound before it is lifted out. */
const LONGEST_CASTS: Partial<Record<string, number>> = { ledger: 80, spoon: 55 };
const LONGEST_CAST = 38;
const WOUND_IN = 4;
/** A fly is cast with no more strokes than this, and cast again once it has dragged for so many seconds. */
const MOST_STROKES = 7;
const HOPELESS_DRAG = 3;

/** Casts to each point that `chooseTarget` gives, works the rig, strikes, plays the fish well, and lets it go. */
export function competent(chooseTarget: () => Vec3): Script {
  const arm = new FlyArm();
  const forPhase: Record<Phase, (angler: Angler, before: Phase | null) => Script> = {
    ready: ({ tackle }) => (tackle.rig.outfit === 'fly' ? castFly(chooseTarget(), arm) : cast(chooseTarget())),
    flying: () => script,
    // Fly line that has only been shaken out has yet to be cast.
    fishing: (_, before) => (before === 'ready' ? script : fishOutCast()),
    fighting: skilled,
    landed: () => admire,
  };
  let script = standStill;
  let phase: Phase | null = null;
  return (input, angler, dt) => {
    // Gathering a line in and shaking it out afresh is all part of one cast.
    if (angler.phase !== phase && arm.stage !== 'gathering') script = forPhase[angler.phase](angler, phase);
    phase = angler.phase;
    standStill(input, angler, dt);
    script(input, angler, dt);
  };
}

/** Goes on through the flight, which it feathers. */
function cast(target: Vec3): Script {
  const stroke = new CastStroke();
  return (input, angler, dt) => {
    const { stand, params, phase } = angler;
    if (phase === 'ready' && stroke.stage === 'none' && secondsInPhase(angler) > CHOOSING_SECONDS) {
      stroke.takeBack(REST_PITCH);
      stroke.throwTo(levelDistance(stand.floor, target), LONGEST_CASTS[angler.tackle.rig.id] ?? LONGEST_CAST);
    }
    stroke.update(angler, dt);
    const yaw = yawTo(stand.floor, target);
    look(input, stand, yaw, 0);
    holdRod(input, params['player.hand'], yaw, yaw, stroke.pitch || REST_PITCH);
    holdCrank(input.otherHand, input.grip, params['player.hand']);
    input.finger = stroke.finger;
    input.steadying = stroke.stage === 'back' ? 'tackle' : 'nothing';
  };
}

/** In good rhythm, with as many false casts as it takes. */
function castFly(target: Vec3, arm: FlyArm): Script {
  arm.drop();
  const work = fishOutCast();
  let waited = 0;
  let down = true;
  let strokes = 0;
  return (input, angler, dt) => {
    const { stand, params } = angler;
    const yaw = yawTo(stand.floor, target);
    if (waited < CHOOSING_SECONDS && (waited += dt) >= CHOOSING_SECONDS) arm.begin(REST_PITCH);
    else if (waited >= CHOOSING_SECONDS && arm.stage === 'none') return work(input, angler, dt);
    if (arm.straightness === 1 && down === (arm.stage === 'back') && strokes++ < MOST_STROKES) down = !down;
    arm.update(down, clamp(levelDistance(stand.floor, target), ...FLY_RANGE), yaw, angler, dt);
    look(input, stand, yaw, 0);
    holdRod(input, params['player.hand'], yaw, yaw, arm.stage === 'none' && strokes === 0 ? REST_PITCH : arm.pitch);
    arm.carry(input.grip, yaw);
    holdCrank(input.otherHand, input.grip, params['player.hand']);
    input.finger = arm.finger;
    input.recall = arm.recalls;
  };
}

function fishOutCast(): Script {
  const work = retrieve();
  let dragSeconds = 0;
  return (input, angler, dt) => {
    work(input, angler, dt);
    input.steadying = 'nothing';
    dragSeconds = angler.tackle.rig.insect && angler.lineEnd.slip > DRAG_SPEEDS[1] ? dragSeconds + dt : 0;
    input.recall = !angler.fishOn && (isFishedOut(angler) || dragSeconds > HOPELESS_DRAG);
  };
}

function isFishedOut(angler: Angler): boolean {
  const { bait, stand, tackle } = angler;
  const patience = PATIENCE * (tackle.rig.lead ? LEDGER_PATIENCE : 1);
  return bait.stolen || secondsInPhase(angler) > patience || levelDistance(stand.floor, tackle.lure) < WOUND_IN;
}

const admire: Script = (input, angler) => {
  input.finger = Number(secondsInPhase(angler) > ADMIRING_SECONDS);
};
