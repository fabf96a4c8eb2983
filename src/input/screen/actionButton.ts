import { lerp } from '../../math/scalar';
import type { Angler } from '../../sim/angler/angler';
import type { CastAim } from './castAim';
import type { RodArm } from './rodArm';

/** A hold of this many seconds reaches as far as the tackle throws: just under one, which frames rarely add up to. */
const FULL_SECONDS = 0.95;
/** Metres that the briefest click throws. */
const LOB = 6;
/** A press this soon after the button had other business may be a stray click. It casts only if it is held this long. */
const DOUBT = { after: 0.5, held: 0.3 };

/** The one button of a screen: it winds up a cast and lets it fly, or strikes. Each press does one thing only. */
export class ActionButton {
  /** How far the cast that is being wound up reaches toward the aim, from 0 to 1. */
  progress = 0;
  /** It is being held as for a cast, though the line is out. */
  asksTooSoon = false;

  private wasDown = false;
  private heldSeconds = 0;
  private sinceOtherBusiness = 0;
  private isDoubtful = false;
  /** The press that is held may yet start a cast. */
  private mayCast = false;

  constructor(
    private readonly arm: RodArm,
    private readonly aim: CastAim,
  ) {}

  /** The player is clicking on something else, or has just come back: a panel, a landed fish, a pause. */
  distract(): void {
    this.sinceOtherBusiness = 0;
  }

  /** Neither the press that is held, nor a cast that it has wound up, comes to anything. */
  cancel(): void {
    this.mayCast = false;
    if (this.arm.stroke.stage === 'back') this.arm.stroke.drop();
    if (this.arm.fly.stage === 'gathering') this.arm.fly.drop();
  }

  update(down: boolean, angler: Angler, longest: number, dt: number): void {
    const { stroke } = this.arm;
    if (angler.phase === 'landed') this.distract();
    if (down && !this.wasDown) this.press(angler);
    this.wasDown = down;
    this.sinceOtherBusiness += dt;
    if (down) this.heldSeconds += dt;

    const isMeant = !this.isDoubtful || this.heldSeconds >= DOUBT.held;
    this.mayCast &&= down && (angler.phase === 'ready' || (angler.phase === 'fishing' && !angler.fishOn));
    this.asksTooSoon = this.mayCast && isMeant && angler.phase === 'fishing';
    if (angler.tackle.rig.outfit === 'fly') return this.castFly(isMeant, angler);
    if (this.mayCast && isMeant && angler.phase === 'ready' && stroke.stage === 'none') {
      this.mayCast = false;
      stroke.takeBack(this.arm.pitch);
    }
    if (!stroke.isWaiting) return;
    const range = Math.min(this.aim.range, reachOfHold(this.heldSeconds, longest));
    this.progress = range / this.aim.range;
    if (!down) stroke.throwTo(range, longest);
  }

  /** A fly is picked up from where it lies, so the line need not be in. */
  private castFly(isMeant: boolean, { phase }: Angler): void {
    const { fly, pitch } = this.arm;
    this.asksTooSoon = false;
    if (!this.mayCast || (phase === 'ready' && !isMeant)) return;
    this.mayCast = false;
    fly.begin(pitch);
  }

  private press(angler: Angler): void {
    const { phase } = angler;
    this.heldSeconds = 0;
    this.mayCast = !this.arm.isCasting || this.arm.fly.isFinishing;
    this.isDoubtful = phase !== 'ready' || this.sinceOtherBusiness < DOUBT.after;
    const twitches = phase === 'fishing' && angler.tackle.rig.outfit !== 'fly';
    if (twitches || (angler.fishOn && phase !== 'landed')) this.arm.strike(angler);
  }
}

/** Metres that a hold of so many seconds can send a cast, with tackle that throws `longest`. */
function reachOfHold(seconds: number, longest: number): number {
  return seconds >= FULL_SECONDS ? Infinity : lerp(LOB, longest, (seconds / FULL_SECONDS) ** 1.7);
}
