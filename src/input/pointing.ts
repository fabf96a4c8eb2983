/** What devices and panels tell each other in a frame. It is all that the panels know of input. */
import { pose, type Pose } from '../math/pose';
import { vec3, type Vec3 } from '../math/vec3';

/** In a headset: two controllers, one, two that lack a stick or buttons, two bare hands, or one thing that only selects. */
export type DeviceKind = 'mouse' | 'gamepad' | 'touch' | 'controllers' | 'oneHanded' | 'wands' | 'hands' | 'oneButton';

/** These open a page of the menu. */
export const PAGE_COMMANDS = ['menu', 'workshop', 'journal', 'help', 'together'] as const;
export type Command = (typeof PAGE_COMMANDS)[number] | 'photograph' | 'moveLeft' | 'moveRight' | 'wave';

/** The letter keys of the game, by the letters that a US keyboard has in their places. */
export const KEY_PLACES = [
  'Q',
  'W',
  'E',
  'R',
  'T',
  'P',
  'A',
  'S',
  'D',
  'F',
  'H',
  'J',
  'Z',
  'X',
  'C',
  'V',
  'G',
] as const;

/** What is printed on each of them. */
export type KeyNames = Readonly<Record<(typeof KEY_PLACES)[number], string>>;

export const US_KEYS = Object.fromEntries(KEY_PLACES.map((place) => [place, place])) as KeyNames;

/** The ray of the cursor or of a hand, in the world. It means nothing unless `aimed`. */
export interface Ray {
  origin: Vec3;
  direction: Vec3;
  aimed: boolean;
  /** That hand's trigger would cast or wind now, so it presses nothing but the wrist panel. */
  mayFish: boolean;
}

/** The part of a frame's input that is meant for panels, not for the fishing. */
export interface Pointing extends Ray {
  /** What the player last used, for wording hints. */
  device: DeviceKind;
  keyNames: KeyNames;
  /** Where the cursor is on a screen, from (0, 0) at the top left to (1, 1). */
  screenX: number;
  screenY: number;
  pressed: boolean;
  /** Scrolls the open page, from −1 (up) to 1, for a device that has no wheel. */
  scroll: number;
  /** In VR: the ray of the hand that is not working the panels, the rod hand's fingertip, and where the room lies. */
  spare: Ray;
  fingertip: Vec3;
  canPoke: boolean;
  room: Pose;
  /** The key or button that went down in this frame. */
  command: Command | null;
  /** The button for talking to a room is held. */
  talking: boolean;
  /** Set by the panels: the ray is on something that takes presses, so a press must not cast, strike or wind. */
  captured: boolean;
  /** Set by the panels: the spare ray is on something, and the other is not. */
  spareIsOnTarget: boolean;
  /** Set by the panels: one is open, so a screen's view holds still. */
  panelOpen: boolean;
  /** Set by the panels: the one that is open stops play. */
  holdsPlay: boolean;
  /** Set by the frame: play is stopped, so only the panels can be worked. */
  paused: boolean;
}

export function createPointing(): Pointing {
  return {
    device: 'mouse',
    keyNames: US_KEYS,
    ...createRay(),
    screenX: 0.5,
    screenY: 0.5,
    pressed: false,
    scroll: 0,
    spare: createRay(),
    fingertip: vec3(),
    canPoke: false,
    room: pose(),
    command: null,
    talking: false,
    captured: false,
    spareIsOnTarget: false,
    panelOpen: false,
    holdsPlay: false,
    paused: false,
  };
}

function createRay(): Ray {
  return { origin: vec3(), direction: vec3(0, 0, -1), aimed: false, mayFish: false };
}
