import { copyPose, mixPoses, pose, toWorld } from '../math/pose';
import { copyQuat, fromYawPitch } from '../math/quat';
import { ease, smoothstep } from '../math/scalar';
import { copy, set, stride, vec3, type Vec3 } from '../math/vec3';
import type { Angler } from '../sim/angler/angler';
import type { InputRecord } from '../sim/angler/inputRecord';
import { MOVE_SECONDS, placeHandsUnder, REVIVING_DEPTH } from '../sim/angler/landing/cradle';
import { reachWithNet } from '../sim/angler/landing/netting';
import { holdCrank, sideOf } from '../sim/angler/stance';
import type { Fish } from '../sim/world/fish';
import { showFish } from './showFish';

/** One press keeps the net out for this many seconds, so that a tap is as good as a hold. */
const NET_SECONDS = 2.5;
const LAG_SECONDS = 0.14;
/** Back on the crank for this many seconds, the hand moves with the reel and has no lag of its own. */
const RETURN_SECONDS = 0.5;
/** A netted fish is lifted to this many metres above the water or, from a height, to as near the floor. */
const LIFT = 0.55;
/** A fish that is let go is lowered to the water, or to a beach's sand, this many metres out, and the hand opens, after these many seconds. */
const RELEASE = { out: 1.25, lowered: 0.55, opens: 0.9 };
/** A rod hand that has nothing to hold hangs here, in the head's frame. */
const AT_HIP = vec3(0.3, -0.65, -0.1);

const shown = pose();
const inWater = pose();

/** The other hand, for a player who has none tracked: it rests on the crank, scoops with the net and holds the catch up. */
export class HelpingHand {
  /** The width of the picture that a fish must fit in, over its height. */
  aspect = 16 / 9;
  /** Where the rod hand would help to hold the fish, if the player has none tracked either. */
  readonly rodHand = pose();
  private readonly wanted = pose();
  private readonly wantedOfRodHand = pose();
  private readonly target = vec3();
  private netSeconds = 0;
  private awaySeconds = 0;
  private wasAsked = false;
  /** Since the player asked to let the fish go, or null. */
  private releaseSeconds: number | null = null;

  get isReleasing(): boolean {
    return this.releaseSeconds !== null;
  }

  /** Fills `input.otherHand` and `input.net`, after the head and the grip. `asked` is the net's button. */
  update(input: InputRecord, angler: Angler, asked: boolean, dt: number): void {
    const { fishOn, holding, phase } = angler;
    const hand = angler.params['player.hand'];
    this.netSeconds = phase !== 'fighting' ? 0 : asked ? NET_SECONDS : this.netSeconds - dt;
    this.timeRelease(angler, asked, dt);
    input.net = this.releaseSeconds === null ? this.netSeconds > 0 : this.releaseSeconds < RELEASE.opens;

    const busy = fishOn !== null && (phase === 'landed' || input.net);
    if (!busy) holdCrank(this.wanted, input.grip, hand, angler.tackle.rig.outfit);
    else if (holding === 'fish') this.holdFish(input, angler, fishOn);
    else reachWithNet(this.wanted, angler.stand, hand, phase === 'fighting' ? fishOn.position : this.lifted(angler));

    this.awaySeconds = busy ? RETURN_SECONDS : this.awaySeconds - dt;
    if (this.awaySeconds > 0 && !input.jumped)
      mixPoses(input.otherHand, input.otherHand, this.wanted, ease(0, 1, LAG_SECONDS, dt));
    else copyPose(input.otherHand, this.wanted);

    if (holding === 'fish')
      mixPoses(this.rodHand, this.rodHand, this.wantedOfRodHand, input.jumped ? 1 : ease(0, 1, LAG_SECONDS, dt));
    else if (angler.landing.rodAside === 0) copyPose(this.rodHand, input.grip);
  }

  /** A button that has been down since the netting does not let the fish go. */
  private timeRelease({ holding, landing }: Angler, asked: boolean, dt: number): void {
    if (holding !== 'fish') this.releaseSeconds = null;
    else if (this.releaseSeconds !== null) this.releaseSeconds += dt;
    else if (asked && !this.wasAsked && landing.seconds > MOVE_SECONDS) this.releaseSeconds = 0;
    this.wasAsked = asked;
  }

  private holdFish({ head }: InputRecord, { params, stand }: Angler, fish: Fish): void {
    const side = sideOf(params['player.hand']);
    stride(inWater.position, stand.floor, stand.yaw, RELEASE.out);
    inWater.position.y = stand.landing === 'wave' ? stand.floor.y : -REVIVING_DEPTH;
    fromYawPitch(inWater.rotation, stand.yaw + (side * Math.PI) / 2, 0);
    showFish(shown, head, side, fish, this.aspect);
    mixPoses(shown, shown, inWater, smoothstep(0, RELEASE.lowered, this.releaseSeconds ?? 0));

    const { position } = this.wantedOfRodHand;
    toWorld(position, head, set(position, side * AT_HIP.x, AT_HIP.y, AT_HIP.z));
    copyQuat(this.wantedOfRodHand.rotation, head.rotation);
    placeHandsUnder(this.wanted, this.wantedOfRodHand, shown, side, fish);
  }

  private lifted({ landing, stand }: Angler): Vec3 {
    copy(this.target, landing.from).y = Math.max(LIFT, stand.floor.y - LIFT);
    return this.target;
  }
}
