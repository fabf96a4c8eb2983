import type { PageState } from '../../../src/app/pageApi';
import { forwardOf, pose, toWorld } from '../../../src/math/pose';
import { fromAxisAngle, fromYawPitch, multiply, quat } from '../../../src/math/quat';
import { clamp, DEGREE, lerp, smoothstep, TAU } from '../../../src/math/scalar';
import { addScaled, vec3 } from '../../../src/math/vec3';
import { reachWithNet } from '../../../src/sim/anglers/stance';
import { SPOTS } from '../../../src/sim/lake/spots';
import type { Phase } from '../../../src/sim/state';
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
const REST_PITCH = 25;
/** From the shoulder to the hand, in metres. */
const ARM = 0.33;
/** A float this deep, in metres, has been taken under. */
const UNDER = 0.14;
/** Metres from the feet within which the net is brought out. */
const NET_RANGE = 3;

/** A player on the dock. They use only the controllers, or their hands, and go only by what `state()` shows. */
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
    this.hookFish();
    return this.landFish();
  }

  hookFish(): PageState {
    this.cast({ seconds: 0.6 });
    this.awaitBite();
    return this.strike();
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
      this.#holdRod(lerp(from, to, smoothstep(0, 1, this.#swung)), lean);
      this.headset.press(this.#rodHand, 'trigger', clamp(0.5 + 10 * (release - this.#swung), 0, 1));
      this.clock.step();
    }
  }

  finishCast(): number {
    this.swingTo(1);
    const { lure } = this.#until('fishing', 10);
    this.moveRod(REST_PITCH, 0.6);
    return Math.hypot(lure[0], lure[2]);
  }

  moveRod(pitch: number, seconds: number, lean = 0): void {
    const [fromPitch, fromLean] = [this.#pitch, this.#lean];
    for (let time = 0; time < seconds;) {
      time += this.clock.period;
      const share = smoothstep(0, seconds, time);
      this.#holdRod(lerp(fromPitch, pitch, share), lerp(fromLean, lean, share));
      this.clock.step();
    }
  }

  /** Closes the other hand near the knob and circles it, ovally and off the axle. */
  wind(seconds: number, turnsPerSecond = 1.6): void {
    for (let time = 0; time < seconds; time += this.clock.period) this.#windOneFrame(turnsPerSecond);
    this.#closeOtherHand(false);
  }

  /** Winds all the way in, ready to cast again. */
  retrieve(): void {
    this.#until('ready', 90, () => this.#windOneFrame(4));
    this.#closeOtherHand(false);
  }

  awaitBite(seconds = 120): void {
    this.clock.run(1.5);
    for (let time = 0; window.tightline.state().lure[1] > -UNDER; time += this.clock.period) {
      if (time > seconds) throw new Error(`The float did not go under in ${seconds} s.`);
      this.clock.step();
    }
  }

  strike(): PageState {
    this.moveRod(85, 0.3);
    const state = this.#until('fighting', 3, () => this.#windOneFrame(1.6));
    this.#closeOtherHand(false);
    this.moveRod(50, 0.5);
    return state;
  }

  /** Winds, and reaches out with the net whenever the fish is near. */
  landFish(): PageState {
    return this.#until('landed', 180, ({ phase }) => {
      if (phase !== 'fighting') throw new Error('The fish was lost.');
      if (this.#range() > NET_RANGE) this.#windOneFrame(1.6);
      else this.#scoop();
    });
  }

  #scoop(): void {
    this.#closeOtherHand(false);
    const net = pose();
    for (let time = 0; window.tightline.state().phase === 'fighting' && time < 2.5; time += this.clock.period) {
      const [x, , z] = window.tightline.state().lure;
      reachWithNet(net, 'dock', this.#rodHand, vec3(x, -0.3, z));
      net.position.y -= SPOTS.dock.floor.y;
      this.headset.setGrip(this.#otherHand, net);
      if (time > 0.5) this.#closeOtherHand(true);
      this.clock.step();
    }
    if (window.tightline.state().phase !== 'fighting') return;
    this.#closeOtherHand(false);
    this.#holdRod(this.#pitch, 0);
    this.clock.run(0.5);
    this.wind(0.6);
  }

  #windOneFrame(turnsPerSecond: number): void {
    this.#crankAngle += TAU * turnsPerSecond * this.clock.period;
    this.#holdRod(this.#pitch, this.#lean);
    this.#closeOtherHand(true);
    this.clock.step();
  }

  #closeOtherHand(closed: boolean): void {
    this.headset.press(this.#otherHand, this.headset.inputMode() === 'hand' ? 'trigger' : 'squeeze', Number(closed));
  }

  /** The other hand goes along, beside the reel. */
  #holdRod(pitch: number, lean: number): void {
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

  /** `play` takes at least one frame each time. */
  #until(phase: Phase, seconds: number, play: (state: PageState) => void = () => this.clock.step()): PageState {
    const deadline = performance.now() + 1000 * seconds;
    for (let state = window.tightline.state(); ; state = window.tightline.state()) {
      if (state.phase === phase) return state;
      if (performance.now() > deadline)
        throw new Error(`Still ${state.phase} after ${seconds} s: ${JSON.stringify(state)}`);
      play(state);
    }
  }

  #range(): number {
    const [x, , z] = window.tightline.state().lure;
    return Math.hypot(x, z);
  }

  get #rodHand(): Side {
    return window.tightline.params()['player.hand'] === 'left' ? 'left' : 'right';
  }

  get #otherHand(): Side {
    return this.#rodHand === 'left' ? 'right' : 'left';
  }
}
