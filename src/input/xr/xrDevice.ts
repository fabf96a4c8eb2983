import type { Stand } from '../../content/places/spot';
import { pose, poseToWorld, type Pose } from '../../math/pose';
import { fromYawPitch, multiply, quat } from '../../math/quat';
import { DEGREE, ramp } from '../../math/scalar';
import type { Params } from '../../params/table';
import type { Angler } from '../../sim/angler/angler';
import { isCastingFly } from '../../sim/angler/flyCasting';
import type { InputRecord } from '../../sim/angler/inputRecord';
import { bearOnPalm } from '../../sim/angler/landing/cradle';
import { holdCrank, holdRod, REST_PITCH, sideOf } from '../../sim/angler/stance';
import type { Device, HeadsetStatus } from '../device';
import type { DeviceKind, Pointing } from '../pointing';
import { BackCast } from './backCast';
import { holdHandle } from './bareGrip';
import { createHand, fishingTrigger } from './hand';
import { HandPointer } from './handPointer';
import { LoneHand } from './loneHand';
import { ReelHand } from './reelHand';
import { Room } from './room';
import { Sources } from './sources';
import { readPose } from './trackedHand';

/** The running session and its latest frame. */
export interface XrContext {
  readonly session: XRSession;
  readonly baseReferenceSpace: XRReferenceSpace;
  readonly currentFrame: XRFrame | null;
  /** Milliseconds. */
  readonly currentTimestamp: number;
}

/** A stick nearer its middle than this turns nothing. */
const STICK_DEAD_ZONE = 0.35;
/** A sideways push past this is a snap turn. */
const STICK_FLICK = 0.7;
/** Seconds for which the rod hand may go unseen before the game pauses. A bare one often does, on its back-cast. */
const LONGEST_DROPOUT = { usually: 0.35, bareInCast: 3 };
/** The other hand is done without once it has been switched off, or put away, for this many seconds. */
const MISSING_SECONDS = 2;
const USUAL_FRAME_RATE = 72;

const tilt = quat();

/** Play in a headset, with whatever it has for hands, for the length of one session. */
export class XrDevice implements Device, HeadsetStatus {
  readonly headset: HeadsetStatus = this;
  readonly room = new Room();
  playerAway = false;

  private readonly hands = { left: createHand('left'), right: createHand('right') };
  private rod = this.hands.right;
  private other = this.hands.left;
  private readonly head = pose();
  private readonly pointer = new HandPointer();
  private readonly reelHand = new ReelHand();
  private readonly loneHand = new LoneHand();
  private readonly backCast = new BackCast();
  private readonly sources: Sources;
  private isOneHanded = false;

  /** Since the last frame, the player recentred or the system took over. */
  private recentred = true;
  private interrupted = false;
  /** As of the last frame. */
  private stand: Stand | null = null;
  private rodPitch = 0;
  private seated = false;
  private stickFlicked = false;
  private shutterWasDown = false;
  private heldFish = false;

  /** `viewerPose` gives the head in the latest frame, which the camera has asked for already. */
  constructor(
    private readonly xr: XrContext,
    private readonly viewerPose: () => XRPose | undefined,
  ) {
    this.sources = new Sources(xr.session);
    xr.baseReferenceSpace.addEventListener('reset', () => (this.recentred = true));
    xr.session.addEventListener('visibilitychange', () => (this.interrupted = true));
  }

  /** Poses are foretold for when the frame will be shown. The time of the callback jitters, and would shake the rod. */
  get time(): number {
    return (this.xr.currentFrame?.predictedDisplayTime ?? this.xr.currentTimestamp) / 1000;
  }

  get frameRate(): number {
    return this.xr.session.frameRate ?? USUAL_FRAME_RATE;
  }

  leave(): void {
    // It fails only if the session is over already.
    this.xr.session.end().catch(() => {});
  }

  gamepadOf(hand: 'rod' | 'other'): Gamepad | null {
    return this[hand].tracked.controller;
  }

  read(input: InputRecord, pointing: Pointing, angler: Angler, dt: number): void {
    const { currentFrame, baseReferenceSpace } = this.xr;
    if (!currentFrame) return;
    const viewer = this.viewerPose();
    if (viewer) readPose(this.head, viewer);
    // The room cannot be placed before the head has been seen.
    else if (this.stand === null) return;

    this.takeRod(angler.params);
    this.readHands(currentFrame, baseReferenceSpace, angler.params);
    this.placeRoom(angler);
    this.pointer.update(pointing, this.rod, this.other, this.room.pose, angler.phase);
    pointing.device = this.kind;
    pointing.talking = !this.isOneHanded && this.other.tracked.stickClicked;
    this.workShutter(pointing, angler);
    this.followHands(input, angler, pointing.paused, dt);
    this.workTackle(input, angler, pointing.paused ? 0 : dt);
  }

  private get kind(): DeviceKind {
    const { rod, other } = this;
    const isOtherAlone = this.playerAway && !rod.tracked.source && other.tracked.source;
    if (isOtherAlone) return other.tracked.kind === 'controller' ? 'controllers' : 'oneButton';
    if (this.isOneHanded) return rod.tracked.kind === 'controller' ? 'oneHanded' : 'oneButton';
    if (rod.tracked.bare || other.tracked.bare) return 'hands';
    return rod.tracked.kind === 'controller' && other.tracked.kind === 'controller' ? 'controllers' : 'wands';
  }

  private readHands(frame: XRFrame, space: XRReferenceSpace, params: Params): void {
    const { rod, other } = this;
    const wasBare = rod.tracked.bare;
    this.sources.read(frame, space, rod.tracked, other.tracked);
    if (rod.tracked.bare !== wasBare && rod.steady.unseenFor < Infinity) this.interrupted = true;
    const isOtherMissing = !other.tracked.source && other.steady.unseenFor > MISSING_SECONDS;
    this.isOneHanded = params['player.oneHanded'] || isOtherMissing;
  }

  /** A or X photographs a landed fish. With one controller that lets it go, so the stick's click does it. */
  private workShutter(pointing: Pointing, { phase }: Angler): void {
    const { rod, other } = this;
    const isDown = this.isOneHanded ? rod.tracked.stickClicked : rod.tracked.lowerButton || other.tracked.lowerButton;
    if (isDown && !this.shutterWasDown && phase === 'landed') pointing.command = 'photograph';
    this.shutterWasDown = isDown;
  }

  private takeRod(params: Params): void {
    const rod = this.hands[params['player.hand']];
    if (rod !== this.rod) {
      this.other = this.rod;
      this.rod = rod;
      this.interrupted = true;
      this.snap();
    }
    if (params['player.rodPitch'] !== this.rodPitch) rod.steady.snap();
    this.rodPitch = params['player.rodPitch'];
  }

  private placeRoom({ params, stand }: Angler): void {
    const { room, head } = this;
    if (this.recentred || stand !== this.stand || params['player.seated'] !== this.seated) {
      this.recentred = false;
      this.stand = stand;
      this.seated = params['player.seated'];
      room.reset(head.position, this.seated);
      this.snap();
    }

    const { stickRight } = (this.isOneHanded ? this.rod : this.other).tracked;
    const flicked = Math.abs(stickRight) > (this.stickFlicked ? STICK_DEAD_ZONE : STICK_FLICK);
    if (flicked && !this.stickFlicked && params['player.snapTurn'] > 0) {
      room.turn(-Math.sign(stickRight) * params['player.snapTurn'] * DEGREE, head.position);
      this.snap();
    }
    this.stickFlicked = flicked;
    room.keepOnFloor(head.position);
    room.standAt(stand);
  }

  private snap(): void {
    this.rod.steady.snap();
    this.other.steady.snap();
  }

  private followHands(input: InputRecord, angler: Angler, paused: boolean, dt: number): void {
    const { rod, other, room } = this;
    // A button that is still down when play resumes is forgotten too.
    if (paused || this.interrupted) {
      rod.pull.forget();
      other.pull.forget();
    }
    // The rod is eased to the hand from when the player is back, however long the frame that brought them.
    const isReturning = this.playerAway || this.interrupted;
    if (isReturning) rod.steady.rejoin();
    const isCasting = angler.tackle.reel.fingerOn && (angler.phase === 'ready' || isCastingFly(angler));
    rod.steady.follow(rod.tracked, isCasting, isReturning ? 0 : dt);
    other.steady.follow(other.tracked, false, dt);
    input.jumped = rod.steady.carried || this.interrupted;
    this.interrupted = false;
    this.playerAway = this.xr.session.visibilityState !== 'visible' || this.isRodHandGone(isCasting);

    poseToWorld(input.head, room.pose, this.head);
    // A hand that shows only as it pinches has the rod held ready for it.
    if (rod.steady.unseenFor === Infinity)
      holdRod(input, rod.tracked.side, angler.stand.yaw, angler.stand.yaw, REST_PITCH);
    else this.placeGrip(input.grip, angler);
    input.fingers.rod.set(rod.tracked.bends);
    input.fingers.other.set(other.tracked.bends);
  }

  private isRodHandGone(isCasting: boolean): boolean {
    const { tracked, steady } = this.rod;
    const longest = tracked.bare && isCasting ? LONGEST_DROPOUT.bareInCast : LONGEST_DROPOUT.usually;
    return steady.unseenFor > longest && !tracked.isSeenOnlyInPinches;
  }

  private placeGrip(grip: Pose, { landing }: Angler): void {
    const { tracked, steady } = this.rod;
    poseToWorld(grip, this.room.pose, steady.pose);
    if (tracked.bare) holdHandle(grip, tracked.side, 1 - landing.rodAside);
    multiply(grip.rotation, grip.rotation, fromYawPitch(tilt, 0, this.rodPitch * DEGREE));
  }

  private workTackle(input: InputRecord, angler: Angler, dt: number): void {
    const { rod } = this;
    // The pull that has let a fish go does not go on to cast.
    if (this.heldFish && angler.holding !== 'fish') rod.pull.forget();
    this.heldFish = angler.holding === 'fish';

    const { stickForward } = rod.tracked;
    input.dragTurn = Math.sign(stickForward) * ramp(STICK_DEAD_ZONE, 1, Math.abs(stickForward));
    input.recall = rod.tracked.stickClicked;
    input.mimesLine = false;
    input.steadying = this.backCast.isUnderWay(input, angler, dt) ? 'tackle' : 'nothing';
    if (this.isOneHanded) this.loneHand.work(input, rod, angler, dt);
    else this.workWithBothHands(input, angler, dt);
    if (rod.steady.holdsOn) input.finger = 1;
  }

  private workWithBothHands(input: InputRecord, angler: Angler, dt: number): void {
    const { rod, other } = this;
    input.finger = fishingTrigger(rod);
    if (other.steady.unseenFor === Infinity)
      holdCrank(input.otherHand, input.grip, rod.tracked.side, angler.tackle.rig.outfit);
    else poseToWorld(input.otherHand, this.room.pose, other.steady.pose);
    this.reelHand.work(input, other, angler, dt);
    if (!other.tracked.bare) return;
    if (this.heldFish) bearOnPalm(input.otherHand, sideOf(rod.tracked.side));
    else if (angler.holding === 'net' || (input.net && angler.phase === 'fighting'))
      holdHandle(input.otherHand, other.tracked.side, 1);
  }
}
