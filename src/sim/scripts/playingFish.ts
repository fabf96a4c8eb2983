/** Playing a hooked fish, going only by what a player can see, hear and feel. */
import { createRandom, uniform, type Random } from '../../math/random';
import { DEGREE, moveToward, wrapAngle } from '../../math/scalar';
import { levelDistance, yawTo } from '../../math/vec3';
import type { Angler } from '../angler/angler';
import { callsForSlack, type Move } from '../angler/fight/state';
import type { InputRecord } from '../angler/inputRecord';
import { LANDING_RANGE } from '../angler/landing/nets';
import { reachWithNet } from '../angler/landing/netting';
import { holdCrank, holdRod, look, REST_PITCH, yawToFish } from '../angler/stance';
import type { Script } from './script';

/** All that a player can tell of a hooked fish: what is drawn of it, sounded, and felt through the rod. */
interface Senses {
  /** From the wake, the boil and the flash of its flank. */
  move: Move;
  /** From the bend of the rod, and the breadth of the boil. */
  isHeavy: boolean;
  /** The drag is buzzing. */
  isRunning: boolean;
  /** The line rasps, and the card says so. */
  isFouled: boolean;
  /** The wake is going to the left (1) or to the right (−1). */
  drift: number;
}

/** How well someone plays a fish. */
export interface Skill {
  /** Seconds from a sign to the answer: the least and the most. */
  reaction: readonly [number, number];
  /** The share of warnings that go unnoticed. */
  misses: number;
  /** How fast the rod is moved, in rad/s, and how low it is dropped and how far laid over, in radians. */
  rodSpeed: number;
  lowest: number;
  sideStrain: number;
}

const SKILLED: Skill = { reaction: [0.25, 0.25], misses: 0, rodSpeed: 3, lowest: 0, sideStrain: 50 * DEGREE };

const PLAYING_PITCH = 42 * DEGREE;
const LIFTED_PITCH = 72 * DEGREE;
/** Line that is going out faster than this, in m/s, is a run. */
const RUNNING = 0.3;
/** A fish that looks and feels lighter than this, in kilograms, is simply wound in. */
const HEAVY = 1;

/** Gives to a thrash, lets a run go, turns a fish from cover, lifts one off the bed, and winds at all other times. */
export function playFish(skill: Skill, seed = 0): Script {
  const perceive = createPerception(skill, createRandom(seed));
  let pitch = REST_PITCH;
  let aside = 0;
  return (input, angler, dt) => {
    const { move, isHeavy, isRunning, isFouled, drift } = perceive(angler, dt);
    const gives = isFouled || (isHeavy && callsForSlack(move));
    const wanted = gives
      ? skill.lowest
      : move === 'sulk'
        ? LIFTED_PITCH
        : move === 'cover'
          ? REST_PITCH
          : PLAYING_PITCH;
    pitch = moveToward(pitch, wanted, skill.rodSpeed * dt);
    aside = moveToward(aside, move === 'cover' ? -drift * skill.sideStrain : 0, skill.rodSpeed * dt);
    input.crank = gives || isRunning ? 0 : 1;
    faceTheLine(input, angler, aside, pitch);
  };
}

export function skilled(): Script {
  return playFish(SKILLED);
}

/** Returns the function that tells what has been noticed so far. A new move is noticed late, and a warning may be missed. */
function createPerception({ reaction, misses }: Skill, random: Random): (angler: Angler, dt: number) => Senses {
  const senses: Senses = { move: 'run', isHeavy: false, isRunning: false, isFouled: false, drift: 0 };
  let shown: Move = 'run';
  let noticedIn = 0;
  let bearing = 0;
  return (angler, dt) => {
    const { fight, tackle, fishOn } = angler;
    const { move } = fight.struggle;
    if (move !== shown)
      noticedIn = move === 'gather' && uniform(random) < misses ? Infinity : uniform(random, ...reaction);
    shown = move;
    if ((noticedIn -= dt) <= 0) senses.move = move;
    senses.isHeavy = (fishOn?.mass ?? 0) > HEAVY;
    senses.isRunning = tackle.reel.payOutSpeed > RUNNING;
    senses.isFouled = fight.fouled;
    senses.drift = Math.sign(wrapAngle(bearingOfLine(angler) - bearing));
    bearing = bearingOfLine(angler);
    return senses;
  };
}

function bearingOfLine(angler: Angler): number {
  // A rig that hangs from the tip goes wherever the rod does, so following it would lead round in circles.
  const { stand, phase, tackle } = angler;
  if (phase === 'ready') return stand.yaw;
  return phase === 'fighting' ? yawToFish(stand, stand.floor, tackle.lure) : yawTo(stand.floor, tackle.lure);
}

function isWithinNet({ stand, tackle }: Angler): boolean {
  return stand.landing !== 'wave' && levelDistance(stand.floor, tackle.hook) < LANDING_RANGE[stand.landing];
}

/** Holds the rod `aside` of the line, to its left, and nets a fish that is within reach. */
export function faceTheLine(input: InputRecord, angler: Angler, aside: number, pitch: number): void {
  const hand = angler.params['player.hand'];
  const bearing = bearingOfLine(angler);
  look(input, angler.stand, bearing, 0);
  holdRod(input, hand, bearing, bearing + aside, pitch);
  input.finger = 0;
  input.net = angler.phase === 'fighting' && isWithinNet(angler);
  if (input.net) reachWithNet(input.otherHand, angler.stand, hand, angler.tackle.hook);
  else holdCrank(input.otherHand, input.grip, hand);
}
