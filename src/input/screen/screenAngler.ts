import type { Stand } from '../../content/places/spot';
import { mixPoses, type Pose } from '../../math/pose';
import { clamp, DEGREE, ease, lerp, moveToward, ramp, smoothstep } from '../../math/scalar';
import { levelDistance, stride, yawTo } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import type { InputRecord } from '../../sim/angler/inputRecord';
import { holdRod, look, sideOf } from '../../sim/angler/stance';
import { HelpingHand } from '../helpingHand';
import { Lens } from '../screenView';
import { gazeOverFish } from '../showFish';
import { ActionButton } from './actionButton';
import { CastAim } from './castAim';
import { DragTaps } from './dragTaps';
import { Gaze } from './gaze';
import type { Intent } from './intent';
import { LineHand } from './lineHand';
import { Rehearsal } from './rehearsal';
import { RestingArm } from './restingArm';
import { RodArm } from './rodArm';

/** Beside an open panel the rod is laid this far to the right, where its bend can be seen. An upright screen has no room. */
const SHOWING_ANGLE = 20 * DEGREE;

/** Metres. A screen's view is narrow, so the hands are held lower than in life, out of the way. */
const HANDS_LOWER = 0.06;
/** Between these aspect ratios of a narrowing screen, they come this many metres in from its edge. */
const HANDS_IN = { from: 1, to: 0.45, metres: 0.12 };
/** As a fish comes in from the first range to the second, they go this much further down and aside, lest they hide it. */
const CLEARING = { from: 10, to: 6, down: 0.13, aside: 0.14, seconds: 0.5 };
/** To net a fish the angler kneels, out and down by these many metres, and lifts the rod to bring it within reach. */
const STOOP = { out: 0.6, down: 0.65, lift: 30 * DEGREE, seconds: 0.35 };
/** With a fish held up, the angler turns from the pennant and looks up a little, to have open water behind it. */
const ADMIRING = { right: 15 * DEGREE, up: 2 * DEGREE };
/** To let a fish go the angler bends to the water, and looks down. Rising is over before the rod is back. */
const BOW = { out: 0.5, down: 1, pitch: 36 * DEGREE, seconds: 0.78 };

/** Metres of line. It is more than a finger can pick up, so that the cast is always made from the tip. */
const PICKED_UP_WITHIN = 5;

/** Turns what a player at a screen asks for into the motion of a head and two hands, as a headset would report it. */
export class ScreenAngler {
  readonly arm = new RodArm();
  readonly gaze = new Gaze();
  readonly otherHand = new HelpingHand();
  readonly lens = new Lens();
  readonly aim = new CastAim(this.lens);
  readonly button = new ActionButton(this.arm, this.aim);
  private readonly rehearsal = new Rehearsal();
  private readonly lineHand = new LineHand();
  private readonly restingArm = new RestingArm();
  private readonly dragTaps = new DragTaps();
  private stooping = 0;
  private bowing = 0;
  private clearing = 0;
  private stand: Stand | null = null;

  move(input: InputRecord, intent: Intent, angler: Angler, panelOpen: boolean, dt: number): void {
    const { arm, gaze } = this;
    if (this.stand !== angler.stand) {
      this.stand = angler.stand;
      gaze.reset(angler.stand.yaw);
      arm.reset(gaze.yaw);
      this.aim.reset(gaze.yaw);
      input.jumped = true;
    }

    const asked = intent.net || (intent.action && angler.holding === 'fish');
    gaze.update(intent, angler, input.head.position, dt);
    gaze.glanceAtRod(angler, input.head.position, this.lens.sideRoom, dt);
    this.aimCast(intent, angler, panelOpen, dt);
    arm.update(intent, this.rodYaw(intent, angler, panelOpen), this.aim.range, angler, dt);
    this.lookAndBow(input, angler, dt);
    this.stoop(input.head, angler, dt);
    holdRod(input, angler.params['player.hand'], gaze.yaw, arm.yaw, arm.pitch + this.stooping * STOOP.lift);
    arm.fly.carry(input.grip, arm.yaw);
    this.keepViewClear(input.grip, angler, dt);
    this.otherHand.update(input, angler, asked, dt);
    if (angler.landing.rodAside > 0)
      mixPoses(input.grip, input.grip, this.otherHand.rodHand, smoothstep(0, 1, angler.landing.rodAside));
    input.steadying = arm.stroke.stage === 'back' ? 'tackle' : 'nothing';
    // A rig that is all but in is picked up for the cast. Further out, the finger is only a sign for the hints.
    const picksUp = this.button.asksTooSoon && angler.tackle.lineOut < PICKED_UP_WITHIN;
    input.finger = this.button.asksTooSoon && !picksUp ? 1 : arm.finger;
    // Any angler winds into a strike.
    const striking = arm.isStriking && angler.phase === 'fishing' && angler.fishOn !== null;
    const giving = intent.give && angler.phase === 'fighting';
    input.crank = striking ? 1 : giving ? 0 : clamp(intent.wind, 0, 1);
    input.dragTurn = this.dragTaps.turn(clamp(intent.dragTurn, -1, 1), angler.params[angler.tackle.keys.drag]);
    input.recall = intent.recall || picksUp || arm.fly.recalls;
    this.restingArm.update(input, intent, angler, dt);
    this.lineHand.update(input, angler, dt);
  }

  private aimCast(intent: Intent, angler: Angler, panelOpen: boolean, dt: number): void {
    const { aim, button, rehearsal } = this;
    const { stroke } = this.arm;
    // Sliders change the tackle in every frame, so beside a panel it is tried only once a cast is begun.
    const spins = angler.tackle.rig.outfit !== 'fly';
    if (spins && angler.phase === 'ready' && (!panelOpen || intent.action)) rehearsal.update(angler, dt);
    // A fly may be aimed afresh at any stroke.
    const isOnItsWay =
      spins && (angler.phase === 'flying' || (stroke.stage !== 'none' && !(stroke.isWaiting && intent.action)));
    if (!isOnItsWay) aim.update(intent, angler, this.gaze.rodYaw(intent, angler), rehearsal.longest, dt);
    if (panelOpen) button.distract();
    button.update(intent.action, angler, rehearsal.longest, dt);
  }

  private rodYaw(intent: Intent, angler: Angler, panelOpen: boolean): number {
    if (angler.phase === 'fighting') return this.gaze.rodYaw(intent, angler);
    const isShown = panelOpen && this.lens.aspect > 1 && !this.arm.isCasting && angler.phase !== 'flying';
    return yawTo(angler.input.grip.position, this.aim.point) - (isShown ? SHOWING_ANGLE : 0);
  }

  private lookAndBow(input: InputRecord, { stand, landing, holding }: Angler, dt: number): void {
    const { gaze } = this;
    const bows = this.otherHand.isReleasing && !gaze.still;
    this.bowing = moveToward(this.bowing, bows ? 1 : 0, dt / BOW.seconds);
    const share = smoothstep(0, 1, this.bowing);
    const admiring = gaze.still ? 0 : smoothstep(0, 1, landing.rodAside) * (1 - share);
    // A view that is to keep still cuts to it.
    const showing = gaze.still ? Number(holding === 'fish' && !this.otherHand.isReleasing) : admiring;
    look(
      input,
      stand,
      gaze.yaw + gaze.glance - admiring * ADMIRING.right,
      gaze.pitch + admiring * ADMIRING.up + showing * gazeOverFish(this.otherHand.aspect) - share * BOW.pitch,
    );
    stride(input.head.position, input.head.position, stand.yaw, share * BOW.out).y -= share * BOW.down;
  }

  private keepViewClear({ position }: Pose, { phase, stand, tackle, params }: Angler, dt: number): void {
    const nearness = ramp(CLEARING.from, CLEARING.to, levelDistance(stand.floor, tackle.hook));
    this.clearing = ease(this.clearing, phase === 'fighting' ? nearness : 0, CLEARING.seconds, dt);
    const narrowness = ramp(HANDS_IN.from, HANDS_IN.to, this.lens.aspect);
    const outward = lerp(this.clearing * CLEARING.aside, -HANDS_IN.metres, narrowness);
    stride(position, position, this.gaze.yaw + Math.PI / 2, -sideOf(params['player.hand']) * outward);
    position.y -= HANDS_LOWER + this.clearing * CLEARING.down;
  }

  private stoop({ position }: Pose, angler: Angler, dt: number): void {
    this.stooping = ease(this.stooping, angler.holding === 'net' ? 1 : 0, STOOP.seconds, dt);
    stride(position, position, this.gaze.yaw, this.stooping * STOOP.out).y -= this.stooping * STOOP.down;
  }
}
