import type { PageState } from '../../../src/app/pageApi';
import { byId } from '../../../src/content/ids';
import { SPOTS } from '../../../src/content/places';
import type { Stand } from '../../../src/content/places/spot';
import { forwardOf, pose, toLocal, toWorld } from '../../../src/math/pose';
import { fromAxisAngle, fromYawPitch, multiply, quat } from '../../../src/math/quat';
import { clamp, DEGREE, lerp, smoothstep, TAU } from '../../../src/math/scalar';
import { addScaled, distance, levelDistance, stride, vec3, yawTo, ZERO, type Vec3 } from '../../../src/math/vec3';
import type { Phase } from '../../../src/sim/angler/angler';
import { LANDING_RANGE } from '../../../src/sim/angler/landing/nets';
import { reachWithNet } from '../../../src/sim/angler/landing/netting';
import { restPoseOf } from '../../../src/sim/angler/rodRest';
import { NET_REACH } from '../../../src/sim/tackle/dimensions';
import type { Clock } from './clock';
import type { Headset } from './headset';
import type { Side } from './questRuntime';

/** Angles are in degrees above the forward horizon, in a plane that leans `lean` degrees out from upright. */
export interface Swing {
  from: number;
  to: number;
  lean: number;
  seconds: number;
  /** The share of the swing after which the finger lets go. */
  release: number;
}

const OVERHEAD: Swing = { from: 150, to: 45, lean: 0, seconds: 0.32, release: 0.8 };
const LOB: Partial<Swing> = { seconds: 0.6 };
const LONG_LOB: Partial<Swing> = { seconds: 0.95, release: 0.62 };
const REST_PITCH = 25;
const FIGHTING_PITCH = 60;
/** Turns a second. */
const CRANK_RATE = 1.6;
/** Metres of slack that a strike can take up. */
export const TIGHT = 0.35;
const MOST_CASTS = 4;
/** From the shoulder to the hand, in metres. */
const ARM = 0.33;
/** A float this deep, in metres, has been taken under. */
export const UNDER = 0.14;
/** And a dry fly this deep. It is left to drift for so many seconds. */
const SIPPED = 0.06;
const DRIFT_SECONDS = 12;
/** Metres from the feet within which the net is brought out. */
const NET_RANGE = 2.2;
/** With the net, the hand is this high above the water and leans out this far, in metres. */
const NET_HAND = { height: 1.1, lean: [0.35, 0.9] as const };
/** A scoop lifts the hoop from the one height to the other, in metres. */
const SCOOP = [-0.35, 0.4] as const;

/** A player on a spot's first stand. They use only the controllers, or their hands, and go only by what `state()` shows. */
export class VrAngler {
  #pitch = REST_PITCH;
  #lean = 0;
  #swing = OVERHEAD;
  #swung = 0;
  #crankAngle = 0;

  constructor(
    private readonly clock: Clock,
    private readonly headset: Headset,
  ) {}

  /** Casts, waits for a bite, strikes, and winds the fish into the net. Ends with it landed. */
  catchFish(): PageState {
    return this.#persist(() => {
      this.hookFish();
      return this.landFish();
    }, 'landed');
  }

  /** Ends with a fish on. */
  hookFish(swing: Partial<Swing> = LOB): PageState {
    return this.#persist(() => {
      this.cast(swing);
      this.awaitBite();
      return this.strike();
    }, 'fighting');
  }

  /** Casts a dry fly until a fish is hooked on it. */
  hookOnFly(): PageState {
    return this.#persist(() => {
      this.castFly();
      const deadline = performance.now() + 1000 * DRIFT_SECONDS;
      const isTaken = ({ lure }: PageState): boolean => lure[1] < -SIPPED;
      const drifted = this.#until(
        (state) => isTaken(state) || performance.now() > deadline,
        Infinity,
        () => this.clock.step(),
      );
      return isTaken(drifted) ? this.strike() : drifted;
    }, 'fighting');
  }

  /** Casts a ledger, stands the rod in its rest, and lets go of it. */
  setLedger(): void {
    this.cast(LONG_LOB);
    this.#reachToRest();
    this.clock.run(0.8);
    this.holdRod(REST_PITCH);
  }

  /** Plays until the tip has been well under its mean height for most of a second, which no wave or nibble does. */
  watchTip(): boolean {
    const { clock } = this;
    let mean = window.tightline.state().rodTip[1];
    for (let time = 0, over = 0; time < 90; time += clock.period) {
      clock.step();
      const height = window.tightline.state().rodTip[1];
      mean += ((height - mean) * clock.period) / 10;
      over = height < mean - 0.1 ? over + clock.period : 0;
      if (over > 0.8) return true;
    }
    return false;
  }

  strikeOffRest(): PageState {
    this.#reachToRest();
    this.clock.run(0.3);
    this.moveRod(REST_PITCH + 15, 0.2);
    return this.strike();
  }

  #reachToRest(): void {
    this.headset.setGrip(this.#rodHand, restPoseOf(pose(), { floor: ZERO, yaw: 0 }, this.#rodHand));
  }

  /** The trigger shakes out line and holds it, for a back cast and a forward one. A little is shot. */
  castFly(): void {
    this.headset.press(this.#rodHand, 'trigger');
    this.moveRod(10, 0.5);
    this.moveRod(112, 0.7);
    this.clock.run(0.6);
    this.moveRod(48, 0.42);
    this.clock.run(0.15);
    this.headset.press(this.#rodHand, 'trigger', 0);
    this.clock.run(0.3);
    this.headset.press(this.#rodHand, 'trigger');
    this.moveRod(12, 1);
    this.#until(
      ({ phase }) => phase === 'fishing',
      10,
      () => this.clock.step(),
    );
    this.headset.press(this.#rodHand, 'trigger', 0);
  }

  /** Returns the metres from the feet at which the rig came down. */
  cast(swing: Partial<Swing> = {}): number {
    this.windUp(swing);
    return this.finishCast();
  }

  /** Takes the line on the finger, and the rod back. */
  windUp(swing: Partial<Swing> = {}): void {
    this.#swing = { ...OVERHEAD, ...swing };
    this.#swung = 0;
    this.headset.press(this.#rodHand, 'trigger');
    this.moveRod(this.#swing.from, 1.2, this.#swing.lean);
    this.clock.run(0.6);
  }

  /** Swings forward until that share of the swing is done. */
  swingTo(share: number): void {
    const { from, to, seconds, release, lean } = this.#swing;
    while (this.#swung < share) {
      this.#swung += this.clock.period / seconds;
      this.holdRod(lerp(from, to, smoothstep(0, 1, this.#swung)), lean);
      this.headset.press(this.#rodHand, 'trigger', clamp(0.5 + 10 * (release - this.#swung), 0, 1));
      this.clock.step();
    }
  }

  finishCast(): number {
    this.swingTo(1);
    const { lure } = this.#until(
      ({ phase }) => phase === 'fishing',
      10,
      () => this.clock.step(),
    );
    this.moveRod(REST_PITCH, 0.6);
    return Math.hypot(lure[0], lure[2]);
  }

  /** Puts the rod there at once. The other hand goes along, beside the reel. */
  holdRod(pitch: number, lean = 0): void {
    [this.#pitch, this.#lean] = [pitch, lean];
    const side = this.#rodHand === 'right' ? 1 : -1;
    const grip = pose();
    const leaning = fromAxisAngle(quat(), vec3(0, 0, -side), lean * DEGREE);
    multiply(grip.rotation, leaning, fromYawPitch(quat(), 0, pitch * DEGREE));
    addScaled(grip.position, vec3(0.2 * side, 1.3, -0.1), forwardOf(vec3(), grip), ARM);
    this.headset.setGrip(this.#rodHand, grip);

    const knob = vec3(
      -0.15 * side,
      -0.07 + 0.05 * Math.cos(this.#crankAngle),
      0.03 + 0.08 * Math.sin(this.#crankAngle),
    );
    this.headset.setGrip(this.#otherHand, { position: toWorld(knob, grip, knob), rotation: grip.rotation });
  }

  moveRod(pitch: number, seconds: number, lean = 0): void {
    const [fromPitch, fromLean] = [this.#pitch, this.#lean];
    for (let time = 0; time < seconds;) {
      time += this.clock.period;
      const share = smoothstep(0, seconds, time);
      this.holdRod(lerp(fromPitch, pitch, share), lerp(fromLean, lean, share));
      this.clock.step();
    }
  }

  /** Closes the other hand near the knob and circles it, ovally and off the axle. */
  wind(seconds: number, turnsPerSecond = CRANK_RATE): void {
    for (let time = 0; time < seconds; time += this.clock.period) this.#windOneFrame(turnsPerSecond);
    this.#closeOtherHand(false);
  }

  /** Gets the rig back to the tip: by a click of the stick, or with bare hands by winding it in. */
  retrieve(): void {
    this.#until(
      ({ phase }) => phase === 'ready',
      90,
      () => {
        if (this.headset.inputMode() === 'hand') this.#windOneFrame(CRANK_RATE);
        else this.headset.click(this.#rodHand, 'thumbstick');
      },
    );
    this.#closeOtherHand(false);
    this.moveRod(REST_PITCH, 0.5);
  }

  /** Takes up the slack, and watches the float until it goes under. */
  awaitBite(): void {
    const isUnder = ({ lure }: PageState): boolean => lure[1] < -UNDER;
    this.clock.run(0.5);
    this.#until(
      (state) => slackOf(state) < TIGHT || isUnder(state),
      20,
      () => this.#windOneFrame(CRANK_RATE),
    );
    this.#closeOtherHand(false);
    this.#until(isUnder, 120, () => this.clock.step());
  }

  strike(): PageState {
    this.moveRod(85, 0.3);
    this.moveRod(FIGHTING_PITCH, 0.3);
    return window.tightline.state();
  }

  /** Winds, and reaches out with the net whenever the fish is near, until it is landed or lost. */
  landFish(): PageState {
    return this.#until(
      ({ phase }) => phase !== 'fighting',
      180,
      (state) => {
        const [stand] = byId(SPOTS, state.spot).stands;
        const range = levelDistance(lureInRoom(state), ZERO);
        if (stand.landing === 'long-net' && range < LANDING_RANGE[stand.landing] - 1) this.#dropLongNet(stand);
        else if (range > NET_RANGE) this.#windOneFrame(CRANK_RATE);
        else this.#scoop();
      },
    );
  }

  /** Opening the hand takes the fish from the net, and closing and opening it lets the fish go. */
  releaseFish(): void {
    this.#until(
      ({ phase }) => phase !== 'landed',
      10,
      () => {
        this.#closeOtherHand(false);
        this.clock.run(1.5);
        this.#closeOtherHand(true);
        this.clock.step(3);
      },
    );
    this.#closeOtherHand(false);
  }

  /** Keeps still, and returns the hardest pull on the tip, in newtons. */
  feel(seconds: number): number {
    let hardest = 0;
    for (let time = 0; time < seconds; time += this.clock.period) {
      this.clock.step();
      hardest = Math.max(hardest, window.tightline.state().tension);
    }
    return hardest;
  }

  /** Bites are missed and fish come off, so like any angler this one casts again. */
  #persist(attempt: () => PageState, goal: Phase): PageState {
    for (let casts = 0; casts < MOST_CASTS; casts++) {
      const state = attempt();
      if (state.phase === goal) return state;
      this.#closeOtherHand(false);
      this.retrieve();
    }
    throw new Error(`${MOST_CASTS} casts did not end in the phase "${goal}".`);
  }

  /** Stoops with the net, sinks it under the line, and lifts it. */
  #scoop(): void {
    const { floor } = byId(SPOTS, window.tightline.state().spot);
    const shoulder = vec3(this.#rodHand === 'right' ? -0.1 : 0.1, NET_HAND.height - floor.y, 0);
    this.#closeOtherHand(false);
    for (let time = 0; window.tightline.state().phase === 'fighting' && time < 2; time += this.clock.period) {
      const lure = lureInRoom(window.tightline.state());
      const yaw = yawTo(shoulder, lure);
      const dip = Math.asin((NET_HAND.height - lerp(...SCOOP, smoothstep(0.8, 2, time))) / NET_REACH);
      const lean = clamp(levelDistance(shoulder, lure) - NET_REACH * Math.cos(dip), ...NET_HAND.lean);
      this.headset.hold(this.#otherHand, stride(vec3(), shoulder, yaw, lean), yaw / DEGREE, -dip / DEGREE);
      if (time > 0.5) this.#closeOtherHand(true);
      this.clock.step();
    }
    if (window.tightline.state().phase !== 'fighting') return;
    this.#closeOtherHand(false);
    this.holdRod(this.#pitch);
    this.clock.run(0.5);
    this.wind(0.6);
  }

  /** Kneels at the edge, sinks the long net under the line, and lifts it. */
  #dropLongNet(stand: Stand): void {
    const hand = pose();
    this.#closeOtherHand(false);
    for (let time = 0; window.tightline.state().phase === 'fighting' && time < 2; time += this.clock.period) {
      const target = lureInRoom(window.tightline.state());
      target.y = lerp(...SCOOP, smoothstep(0.8, 2, time));
      reachWithNet(hand, { ...stand, floor: vec3(0, stand.floor.y, 0), yaw: 0 }, this.#rodHand, target);
      hand.position.y -= stand.floor.y;
      this.headset.setGrip(this.#otherHand, hand);
      if (time > 0.5) this.#closeOtherHand(true);
      this.clock.step();
    }
    if (window.tightline.state().phase === 'fighting') this.wind(0.6);
  }

  #windOneFrame(turnsPerSecond: number): void {
    this.#crankAngle += TAU * turnsPerSecond * this.clock.period;
    this.holdRod(this.#pitch, this.#lean);
    this.#closeOtherHand(true);
    this.clock.step();
  }

  #closeOtherHand(closed: boolean): void {
    this.headset.press(this.#otherHand, this.headset.inputMode() === 'hand' ? 'trigger' : 'squeeze', Number(closed));
  }

  /** `play` takes at least one frame each time. */
  #until(done: (state: PageState) => boolean, seconds: number, play: (state: PageState) => void): PageState {
    const deadline = performance.now() + 1000 * seconds;
    for (let state = window.tightline.state(); ; state = window.tightline.state()) {
      if (done(state)) return state;
      if (performance.now() > deadline) throw new Error(`Gave up after ${seconds} s, at ${JSON.stringify(state)}`);
      play(state);
    }
  }

  get #rodHand(): Side {
    return window.tightline.params()['player.hand'] === 'left' ? 'left' : 'right';
  }

  get #otherHand(): Side {
    return this.#rodHand === 'left' ? 'right' : 'left';
  }
}

export function slackOf({ lineOut, rodTip, lure }: PageState): number {
  return lineOut - distance(vec3(...rodTip), vec3(...lure));
}

function lureInRoom({ lure, spot }: PageState): Vec3 {
  const { floor, yaw } = byId(SPOTS, spot);
  return toLocal(vec3(), { position: floor, rotation: fromYawPitch(quat(), yaw, 0) }, vec3(...lure));
}
