import { forwardOf, toWorld } from '../../math/pose';
import { ease, smoothstep, wrapAngle } from '../../math/scalar';
import {
  addScaled,
  copy,
  length,
  levelDistance,
  mix,
  set,
  stride,
  vec3,
  yawTo,
  ZERO,
  type Vec3,
} from '../../math/vec3';
import { depthInBag } from '../cloth/netBag';
import { emit } from '../events';
import { offeringOf } from '../fish/appetite';
import { beatTail, headingOf, type Fish } from '../fish/fish';
import { flee } from '../fish/swimming';
import { SPOTS } from '../lake/spots';
import type { Game } from '../state';
import { HOOP_CENTRE, NET_RADIUS } from '../tackle/dimensions';
import { tieOnFreshRig } from '../tackle/tackle';
import { isFingerDown } from './casting';
import { HOOK_SHY_SECONDS } from './fight';
import { enterPhase, secondsInPhase } from './phases';

/** From the net or the lift, by way of the other hand, back to the lake. */
export interface Landing {
  /** Seconds for which a hooked fish has hung clear of the water. */
  liftedSeconds: number;
  /** Where its middle was when it came into the net or the hand, and how many seconds ago. */
  from: Vec3;
  seconds: number;
  /** The hand has closed on it, so opening lets it go. */
  gripped: boolean;
}

/** Kilograms: the most that default tackle swings in with ease. */
export const LIFTABLE_MASS = 0.5;
/** Metres from the player's feet within which a fish can be netted or swung in. */
export const LANDING_RANGE = 3.2;

/** A fish that hangs this many of its lengths above the water for this many seconds has been swung in. */
const LIFT_HEIGHT = 1.2;
const LIFT_SECONDS = 0.5;
/** The net is forgiving: it takes a fish this far outside its hoop, and this far above or below it, in metres. */
const NET_SLOP = 0.3;
const NET_DEPTH_SLOP = 0.6;
/** A fish that is faster than this, in m/s, shoots over the hoop. */
const NETTABLE_SPEED = 1.6;
/** A netted fish goes to the hand when that opens, but not before the one time or after the other, in seconds. */
const MIN_NET_SECONDS = 1.2;
const MAX_NET_SECONDS = 4;
/** Seconds that it takes to get there, before which it cannot be let go. */
const MOVE_SECONDS = 0.6;
/** It leaves the hand toward open water at this speed, in m/s, which clears the deck. */
const RELEASE_SPEED = 2.2;

const PALM = vec3(0, 0, -0.04);
const hoop = vec3();
const middle = vec3();
const heading = vec3();

export function createLanding(): Landing {
  return { liftedSeconds: 0, from: vec3(), seconds: 0, gripped: false };
}

export function stepLanding(game: Game, dt: number): void {
  const fish = game.fishOn;
  if (!fish) return;
  toWorld(hoop, game.input.otherHand, HOOP_CENTRE);
  if (game.phase === 'fighting') tryToLand(game, fish, dt);
  else if (game.phase === 'landed') handle(game, fish, dt);
}

function middleOf(out: Vec3, fish: Fish): Vec3 {
  return addScaled(out, fish.position, headingOf(heading, fish), -fish.length / 2);
}

function tryToLand(game: Game, fish: Fish, dt: number): void {
  const { landing } = game;
  game.holding = game.input.net ? 'net' : 'nothing';
  const isNear = levelDistance(fish.position, SPOTS[game.spot].floor) < LANDING_RANGE + fish.length;
  const isLifted = isNear && fish.position.y > LIFT_HEIGHT * fish.length;
  landing.liftedSeconds = isLifted ? landing.liftedSeconds + dt : 0;

  if (game.holding === 'net' && isInHoop(fish)) land(game, fish, 'net');
  else if (landing.liftedSeconds > LIFT_SECONDS) land(game, fish, 'fish');
}

function isInHoop(fish: Fish): boolean {
  middleOf(middle, fish);
  const across = Math.min(levelDistance(hoop, middle), levelDistance(hoop, fish.position));
  return (
    across < NET_RADIUS + NET_SLOP &&
    Math.abs(hoop.y - middle.y) < NET_DEPTH_SLOP &&
    length(fish.velocity) < NETTABLE_SPEED
  );
}

export function land(game: Game, fish: Fish, holding: 'net' | 'fish'): void {
  const { fight, params, weather } = game;
  game.catches++;
  game.lastCatch = {
    species: fish.species,
    length: fish.length,
    mass: fish.mass,
    spot: game.spot,
    hour: weather.hour,
    rain: weather.rain,
    offering: offeringOf(game),
    rodStiffness: params['rod.eiButt'],
    line: params['line.material'],
    hookedAt: fight.hookedAt,
    fightSeconds: secondsInPhase(game),
    jumps: fight.struggle.jumps,
    netted: holding === 'net',
  };
  tieOnFreshRig(game.tackle);
  enterPhase(game, 'landed');
  passTo(game, fish, holding);
  emit(game.events, 'landed', fish.position, fish.mass);
}

function passTo(game: Game, fish: Fish, holding: 'net' | 'fish'): void {
  const { landing } = game;
  game.holding = holding;
  landing.seconds = landing.liftedSeconds = 0;
  landing.gripped = false;
  middleOf(landing.from, fish);
  set(fish.velocity, 0, 0, 0);
}

function handle(game: Game, fish: Fish, dt: number): void {
  const { landing, input } = game;
  landing.seconds += dt;
  lay(game, fish, dt);
  if (game.holding === 'net') {
    if (landing.seconds > (input.net ? MAX_NET_SECONDS : MIN_NET_SECONDS)) passTo(game, fish, 'fish');
    return;
  }
  if (landing.seconds < MOVE_SECONDS) {
    landing.gripped = false;
    return;
  }
  // Reaching for the line to cast again lets it go too, and so does dipping it in the lake.
  if ((landing.gripped && !input.net) || isFingerDown(game) || fish.position.y < 0) release(game, fish);
  else landing.gripped = input.net;
}

/** In the bag or on the palm, it lies level and across the hand, and kicks now and then. */
function lay(game: Game, fish: Fish, dt: number): void {
  const { otherHand } = game.input;
  if (game.holding === 'net') copy(middle, hoop).y -= depthInBag(fish);
  else toWorld(middle, otherHand, PALM).y += 0.02 + 0.11 * fish.length;
  mix(middle, game.landing.from, middle, smoothstep(0, MOVE_SECONDS, game.landing.seconds));

  const across = game.params['player.hand'] === 'right' ? -Math.PI / 2 : Math.PI / 2;
  fish.yaw += ease(0, wrapAngle(yawTo(ZERO, forwardOf(heading, otherHand)) + across - fish.yaw), 0.15, dt);
  fish.pitch = ease(fish.pitch, 0, 0.15, dt);
  fish.roll = ease(fish.roll, 0, 0.15, dt);
  fish.curl = ease(fish.curl, 0, 0.15, dt);
  fish.effort = ease(fish.effort, Math.sin(1.7 * game.time) > 0.93 ? 0.7 : 0.04, 0.12, dt);
  beatTail(fish, dt);
  addScaled(fish.position, middle, headingOf(heading, fish), fish.length / 2);
}

function release(game: Game, fish: Fish): void {
  const spot = SPOTS[game.spot];
  game.fishOn = null;
  game.holding = 'nothing';
  stride(fish.velocity, ZERO, spot.yaw, RELEASE_SPEED);
  flee(fish, stride(middle, fish.position, spot.yaw, -1), HOOK_SHY_SECONDS);
  // It goes at a stroll, to be watched.
  fish.pace /= 3;
  enterPhase(game, 'ready');
  emit(game.events, 'released', fish.position, fish.mass);
}
