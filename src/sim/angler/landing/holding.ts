/** A landed fish: from the net to the hands, and back to the water. */
import type { Terrain } from '../../../content/places/place';
import { forwardOf, pose, toWorld } from '../../../math/pose';
import { quat, rotate } from '../../../math/quat';
import { clamp, ease, lerp, smoothstep, square, wrapAngle } from '../../../math/scalar';
import { addScaled, copy, mix, set, stride, UP, vec3, X_AXIS, yawTo, ZERO } from '../../../math/vec3';
import { depthInBag } from '../../cloth/netBag';
import { emit } from '../../events';
import { HOOP_CENTRE } from '../../tackle/dimensions';
import { beatTail, headingOf, middleOf, type Fish } from '../../world/fish';
import { gaitOf } from '../../world/gaits';
import { flee } from '../../world/swimming';
import { learnLesson } from '../../world/wariness';
import type { Angler } from '../angler';
import { isFingerDown } from '../casting';
import { enterPhase } from '../phases';
import { followHands, heavinessOf, layOnSeat, MOVE_SECONDS } from './cradle';
import { netHeadOf } from './nets';
import { attitudeOf } from './spine';

/** A netted fish goes to the hand when that opens, but not before the one time or after the other, in seconds. */
const MIN_NET_SECONDS = 1.2;
const MAX_NET_SECONDS = 4;
/** Let go in the air, it leaves toward open water at the first speed, in m/s, which clears the deck. */
const RELEASE_SPEED = { inAir: 2.2, inWater: 0.7 };
/** Held in the water for this many seconds, it swims off. */
const REVIVING_SECONDS = 3;
/** Its spine is in the water below this height, in metres. */
const AWASH = 0.02;

/** Seconds to its first kick. It tires, so each wait is longer than the last, up to a limit. */
const KICK_WAIT = { first: 0.9, longer: 1.3, longest: 6 };
const KICK_SECONDS = 0.55;
/** A kick flicks the tail up, at this rate of sag per second, and curls it by this much, to each side in turn. */
const KICK = { flick: 16, curl: 0.55 };
/** Its sag at rest, from a fish of no weight to a heavy one, and what each metre that it trails the hands by adds. */
const SAG = { light: 0.2, heavy: 0.62, perMetre: 5 };
/** The body springs back to that at this many rad/s, and with this share of critical damping. */
const SPRING = { rate: 13, damping: 0.35 };

const netHead = pose();
const middle = vec3();
const heading = vec3();
const turn = quat();

export function passTo(angler: Angler, fish: Fish, holding: 'net' | 'fish'): void {
  const { landing } = angler;
  angler.holding = holding;
  landing.seconds = landing.liftedSeconds = landing.kicks = landing.sinceKick = 0;
  landing.twoHanded = landing.dipped = landing.revived = landing.lie.sag = landing.sagRate = 0;
  landing.opened = landing.gripped = landing.raised = false;
  copy(landing.seat.position, middleOf(landing.from, fish));
  attitudeOf(landing.seat.rotation, fish);
  set(fish.velocity, 0, 0, 0);
}

export function handle(angler: Angler, terrain: Terrain, fish: Fish, dt: number): void {
  const { landing, input } = angler;
  landing.seconds += dt;
  if (angler.holding === 'net') {
    kickNowAndThen(angler, fish, dt);
    layInBag(angler, fish, dt);
    if (landing.seconds > (input.net ? MAX_NET_SECONDS : MIN_NET_SECONDS)) passTo(angler, fish, 'fish');
    return;
  }
  holdInHands(angler, terrain, fish, dt);
  landing.opened ||= !input.net;
  if (landing.seconds < MOVE_SECONDS) return;
  // Reaching for the line to cast again lets it go too.
  if ((landing.gripped && !input.net) || isFingerDown(angler) || landing.revived >= 1) release(angler, terrain, fish);
  else landing.gripped = landing.opened && input.net;
}

/** It lies level, and across the hoop. */
function layInBag(angler: Angler, fish: Fish, dt: number): void {
  const { otherHand } = angler.input;
  toWorld(middle, netHeadOf(netHead, otherHand, angler.stand.landing), HOOP_CENTRE).y -= depthInBag(fish.length);
  mix(middle, angler.landing.from, middle, smoothstep(0, MOVE_SECONDS, angler.landing.seconds));

  const across = angler.params['player.hand'] === 'right' ? Math.PI / 2 : -Math.PI / 2;
  fish.yaw += ease(0, wrapAngle(yawTo(ZERO, forwardOf(heading, otherHand)) + across - fish.yaw), 0.15, dt);
  fish.pitch = ease(fish.pitch, 0, 0.15, dt);
  fish.roll = ease(fish.roll, gaitOf(fish.species).roll, 0.15, dt);
  addScaled(fish.position, middle, headingOf(heading, fish), fish.length / 2);
}

function holdInHands(angler: Angler, terrain: Terrain, fish: Fish, dt: number): void {
  const { landing } = angler;
  const wasWet = isAwash(angler);
  const trailing = followHands(angler, terrain, fish, dt);
  const isWet = isAwash(angler);
  if (isWet && !wasWet) emit(angler.events, 'splash', landing.seat.position, 0.01 * fish.mass);
  landing.revived = isWet ? landing.revived + dt / REVIVING_SECONDS : 0;
  if (isWet) scull(fish, landing.revived, dt);
  else kickNowAndThen(angler, fish, dt);

  // s″ = ω²·(rest − s) − 2ζω·s′. It droops toward the ground whichever way up it is, and the water bears it.
  const weight = isWet ? 0 : lerp(SAG.light, SAG.heavy, heavinessOf(fish)) + SAG.perMetre * clamp(trailing, -0.1, 0.1);
  const rest = weight * rotate(heading, landing.seat.rotation, UP).y;
  landing.sagRate +=
    dt * (square(SPRING.rate) * (rest - landing.lie.sag) - 2 * SPRING.damping * SPRING.rate * landing.sagRate);
  landing.lie.sag += dt * landing.sagRate;
  layOnSeat(fish, landing);
}

function isAwash({ landing }: Angler): boolean {
  return landing.raised && landing.seconds > MOVE_SECONDS && landing.seat.position.y < AWASH;
}

function kickNowAndThen({ landing, events }: Angler, fish: Fish, dt: number): void {
  landing.sinceKick += dt;
  if (landing.sinceKick > Math.min(KICK_WAIT.first + KICK_WAIT.longer * landing.kicks, KICK_WAIT.longest)) {
    landing.sinceKick = 0;
    landing.kicks++;
    landing.sagRate -= KICK.flick;
    emit(events, 'kick', middleOf(middle, fish), fish.mass);
  }
  const vigour = landing.kicks > 0 ? smoothstep(KICK_SECONDS, 0.3 * KICK_SECONDS, landing.sinceKick) : 0;
  // On its side it sags the way that it curls.
  const sideways = rotate(heading, attitudeOf(turn, fish), X_AXIS).y * lerp(SAG.light, SAG.heavy, heavinessOf(fish));
  fish.effort = ease(fish.effort, lerp(0.03, 0.85, vigour), 0.04, dt);
  fish.curl = ease(
    fish.curl,
    sideways + (landing.kicks % 2 === 0 ? 1 : -1) * KICK.curl * gaitOf(fish.species).curl * vigour,
    0.07,
    dt,
  );
  beatTail(fish, dt);
}

/** Its tail beats harder as its strength comes back. */
function scull(fish: Fish, revived: number, dt: number): void {
  fish.effort = ease(fish.effort, lerp(0.05, 0.7, square(revived)), 0.1, dt);
  fish.curl = ease(fish.curl, 0, 0.2, dt);
  beatTail(fish, dt);
}

function release(angler: Angler, terrain: Terrain, fish: Fish): void {
  const { yaw } = angler.stand;
  const isWet = isAwash(angler);
  angler.fishOn = null;
  angler.holding = 'nothing';
  stride(fish.velocity, ZERO, yaw, isWet ? RELEASE_SPEED.inWater : RELEASE_SPEED.inAir);
  flee(terrain, fish, stride(middle, fish.position, yaw, -1), 0);
  learnLesson(angler.random, fish);
  // It goes at a stroll, to be watched.
  fish.pace /= 3;
  enterPhase(angler, 'ready');
  emit(angler.events, 'released', fish.position, fish.mass);
  if (isWet) emit(angler.events, 'splash', angler.landing.seat.position, 0.03 * fish.mass);
}
