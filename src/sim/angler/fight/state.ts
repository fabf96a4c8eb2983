/** What an angler keeps track of while a fish is on. */
import { ramp } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import type { Fish } from '../../world/fish';

/**
 * Between its ploys and thrashes a fish holds, leaning on the line. It gathers itself before each thrash, which is a
 * shake or a jump. When it is spent it lies over.
 */
export const MOVES = ['hold', 'run', 'cover', 'sulk', 'rush', 'gather', 'shake', 'jump', 'spent'] as const;
export type Move = (typeof MOVES)[number];

/** The fish's side of the fight. */
export interface Struggle {
  move: Move;
  /** Seconds that the move has lasted, and that it is to last. */
  seconds: number;
  duration: number;
  /** The way that it wants to go, as a yaw. */
  course: number;
  /** It holds with its flank to a current. */
  broadside: boolean;
  /** What is left of its store for hard work, from 1 to 0. */
  energy: number;
  /** It was spent a tick ago, and so stays until it has a second wind. */
  wasSpent: boolean;
  /** Its next effort is to be a thrash, and not a ploy. */
  thrashIsDue: boolean;
  /** How far the angler has got with turning it from cover or lifting it off the bed, from 0 to 1. */
  yielding: number;
  /** The cover that it is making for, that patch's radius, and 1 if that is to the angler's left or −1 if to the right. */
  refuge: Vec3;
  refugeRadius: number;
  refugeSide: number;
  /** How many of each there have been. */
  thrashes: number;
  jumps: number;
  bolts: number;
}

/** Kilograms: a heavier fish bolts from the angler, and from the net until it is spent. */
export const BOLTING_MASS = 1;

/** What can loosen a hook. */
export const STRAINS = ['thrash', 'force', 'slack', 'cover', 'time'] as const;
export type Strain = (typeof STRAINS)[number];

/** The hook and the fish that has it, from the take until it is landed or lost. */
export interface Fight {
  /** Seconds until a fish that has only taken the bait lets go of it. */
  mouthingLeft: number;
  /** How well the hook went in, by where it chanced to catch and by how firm the strike was, each from 0 to 1. */
  purchase: number;
  firmness: number;
  /** How much of its hold each strain has taken. */
  torn: Record<Strain, number>;
  /** Seconds for which the thrash under way has been violent, and how much it has torn. */
  thrashSeconds: number;
  thrashTore: number;
  /** Seconds for which the line has been slack, not counting what was given to a thrash. */
  slackSeconds: number;
  /** The line is round something solid. It has been so for this long, and slack for this long. */
  fouled: boolean;
  rubSeconds: number;
  easedSeconds: number;
  /** Metres from the angler when it was hooked. */
  hookedAt: number;
  struggle: Struggle;
}

export function createFight(): Fight {
  return {
    mouthingLeft: 0,
    purchase: 0,
    firmness: 0,
    torn: { thrash: 0, force: 0, slack: 0, cover: 0, time: 0 },
    thrashSeconds: 0,
    thrashTore: 0,
    slackSeconds: 0,
    fouled: false,
    rubSeconds: 0,
    easedSeconds: 0,
    hookedAt: 0,
    struggle: {
      move: 'hold',
      seconds: 0,
      duration: 0,
      course: 0,
      broadside: false,
      energy: 1,
      wasSpent: false,
      thrashIsDue: true,
      yielding: 0,
      refuge: vec3(),
      refugeRadius: 0,
      refugeSide: 1,
      thrashes: 0,
      jumps: 0,
      bolts: 0,
    },
  };
}

export function isThrash(move: Move): boolean {
  return move === 'shake' || move === 'jump';
}

/** A thrash, or the gathering for one: the line should be slack. */
export function callsForSlack(move: Move): boolean {
  return move === 'gather' || isThrash(move);
}

/** Kilograms: a fish of the first weight does not sprint, and one of the second sprints in full. */
const SPRINTING_MASS = [2, 10] as const;

/** The seconds that it adds to its first run. */
export function sprintOf({ species, mass }: Fish): number {
  return (species.manner.sprint ?? 0) * ramp(SPRINTING_MASS[0], SPRINTING_MASS[1], mass);
}

export function isSprinting({ move, thrashes }: Struggle, fish: Fish): boolean {
  return move === 'run' && thrashes === 0 && sprintOf(fish) > 0;
}

/** From 0 for a minnow toward 1 for a monster. What a fish can do to light tackle levels off with its weight. */
export function heftOf({ mass }: Fish): number {
  return mass / (mass + 2.5);
}

/** From 0 for a fish of a few ounces to 1 for one of four kilograms or more. */
export function bignessOf(fish: Fish): number {
  return ramp(0.05, 0.61, heftOf(fish));
}
