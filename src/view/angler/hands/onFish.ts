import { isFlat } from '../../../content/species/look';
import { mixPoses, pose, type Pose } from '../../../math/pose';
import { fromAxisAngle, multiply, quat, rotate } from '../../../math/quat';
import { DEGREE, lerp, ramp, square } from '../../../math/scalar';
import { add, addScaled, dot, set, UP, vec3, Z_AXIS } from '../../../math/vec3';
import { turnOver } from '../../../sim/angler/landing/cradle';
import { spineFrame } from '../../../sim/angler/landing/spine';
import type { AnglerPose } from '../../../sim/angler/pose';
import type { FishPose } from '../../../sim/world/fish';
import { sectionAt } from '../../fish/anatomy';
import { Grasp } from './grasp';
import { PALM_DEPTH } from './layout';

/** The hand is turned out by this much, which brings its thumb to the flank, and its wrist hangs by this much. */
const SLANT = 15 * DEGREE;
const TIP = 22 * DEGREE;
/** Metres from the wrist: a slim fish rests on the fingers, which then hide little of it, and a deep one in the palm. */
const RESTS_AT = [0.11, 0.092] as const;
const HALF_HEIGHTS = [0.03, 0.08] as const;
/** The thumb would hide a fish of the first length, in metres, and closes fully on one of the second. */
const THUMBED_LENGTHS = [0.08, 0.6] as const;
/** The fingers close afresh when the hand has slid this share of the fish's length. */
const SLIP = 0.01;

const HALF_TURN = fromAxisAngle(quat(), UP, Math.PI);
const bar = pose();
const turn = quat();
const offset = vec3();
const palmUp = vec3();

/** A hand under a fish, with its palm on the belly, its thumb on the near flank and its fingers up the far one. */
export class OnFish {
  readonly grasp = new Grasp();
  /** What the fingers were last closed on, and how far its middle lies above the spine there, in metres. */
  private readonly closedOn = { species: '', length: 0, along: 0, middle: 0 };

  /** Where the wrist is under the fish, or was when that was let go. */
  private readonly wrist = pose();

  constructor(private readonly end: 'front' | 'back') {}

  /** Moves a wrist that share of the way to the fish. `side` is 1 for a right hand and −1 for a left one. */
  reach(wrist: Pose, { fish, lie, holding, otherHand }: AnglerPose, side: number, share: number): void {
    if (fish && holding === 'fish') {
      const along = this.end === 'front' ? lie.front : lie.back;
      this.closeOn(fish, along);
      spineFrame(bar, fish, lie, along);
      addScaled(bar.position, bar.position, rotate(offset, bar.rotation, UP), this.closedOn.middle);
      // A flat fish may have been turned over, to show its eyes.
      if (isFlat(fish.species.look) && dot(offset, rotate(palmUp, otherHand.rotation, UP)) < 0) turnOver(bar.rotation);
      // The two hands are mirror images along the fish.
      if (this.end === 'front') multiply(bar.rotation, bar.rotation, HALF_TURN);
      this.grasp.wristFor(this.wrist, bar, side);
    }
    mixPoses(wrist, wrist, this.wrist, share);
  }

  private closeOn({ species, length }: FishPose, along: number): void {
    const { closedOn, grasp } = this;
    if (closedOn.species === species.id && closedOn.length === length && Math.abs(closedOn.along - along) < SLIP)
      return;
    const section = sectionAt(species.look.body, 100 * along);
    const halfWidth = (length * section.halfWidth) / 100;
    const halfHeight = (length * section.halfHeight) / 100;
    Object.assign(closedOn, { species: species.id, length, along, middle: (length * section.middle) / 100 });

    const { position, rotation } = grasp.bar;
    fromAxisAngle(rotation, UP, -Math.PI / 2 - SLANT);
    multiply(rotation, rotation, fromAxisAngle(turn, Z_AXIS, Math.PI - TIP));
    // An ellipse touches a plane whose normal is n at (a²·nx, b²·ny) / √(a²·nx² + b²·ny²) from its middle.
    const nx = -Math.sin(TIP);
    const ny = Math.cos(TIP);
    const reach = Math.hypot(halfWidth * nx, halfHeight * ny);
    rotate(offset, rotation, set(offset, (square(halfWidth) * nx) / reach, (square(halfHeight) * ny) / reach, 0));
    const restsAt = lerp(...RESTS_AT, ramp(...HALF_HEIGHTS, halfHeight));
    add(position, set(position, 0, -PALM_DEPTH, -restsAt), offset);
    grasp.close(halfWidth, halfHeight, ramp(...THUMBED_LENGTHS, length));
  }
}
