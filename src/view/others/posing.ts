/** Places another angler's bones, as the rows of their matrices. */
import { copyPose, pose, poseToWorld, toWorld, type Pose } from '../../math/pose';
import { fromAxisAngle, fromTo, multiply, quat, rotate, setQuat } from '../../math/quat';
import { DEGREE, lerp, smoothstep, TAU, wrap } from '../../math/scalar';
import { add, copy, distance, load, normalize, set, span, subtract, vec3, X_AXIS, ZERO } from '../../math/vec3';
import type { Vec3 } from '../../math/vec3';
import type { AnglerPose } from '../../sim/angler/pose';
import { BONE_COUNT, CRANK_HUBS, HOOP_CENTRE, NET_RADIUS } from '../../sim/tackle/dimensions';
import { ON_HANDLE } from '../angler/hands/grips';
import { OnFish } from '../angler/hands/onFish';
import { enlargement } from '../angler/rigs/rigPose';
import { FIGURE_SKELETON } from '../figure/layout';
import { Posture } from '../figure/posture';
import {
  BAG,
  BLANK,
  CRANK,
  HANDLE,
  HOOP,
  KNUCKLES,
  NODE_SPACING,
  OTHER_HAND,
  POLE,
  REST,
  RIG,
  ROD_HAND,
} from './layout';

/** Three rows of four. */
export const FLOATS_PER_BONE = 12;

/** How far each half of the fingers turns, from a flat hand to a fist. */
const FIST = [78 * DEGREE, 100 * DEGREE];
/** The share of that by which they close on a fish, and in a wave. */
const CURL = { onFish: 0.3, waving: 0.05 };
/** Beyond so many metres a blank is drawn thicker in proportion, so that its bend can still be read. */
const TRUE_BLANK_WITHIN = 5;
/** What is put away is shrunk to this size, in the chest. At none it would have no normals. */
const PUT_AWAY = 1e-3;
const AHEAD = vec3(0, 0, -1);

const size = vec3();
const pivot = vec3();
const way = vec3();
const column = vec3();
const shift = vec3();
const turn = quat();
const wrist = pose();
const placed = pose();
const local = pose();

export class Posing {
  private readonly posture = new Posture();
  private readonly underHead = new OnFish('front');
  private readonly underTail = new OnFish('back');
  private crankAngle = 0;

  /** `rows` has `FLOATS_PER_BONE` for each of the layout's bones. */
  constructor(private readonly rows: Float32Array) {}

  update(angler: AnglerPose, eye: Vec3, elapsed: number): void {
    const { posture } = this;
    const { side, holding, twoHanded, waving } = angler;
    const onFish = holding === 'fish' && angler.fish ? 1 : 0;
    posture.stand(angler);
    this.underTail.reach(ON_HANDLE.wristFor(wrist, angler.rodHand, side), angler, side, onFish * twoHanded);
    this.poseHand(ROD_HAND, side, lerp(1, CURL.onFish, onFish * twoHanded));
    this.underHead.reach(ON_HANDLE.wristFor(wrist, angler.otherHand, -side), angler, -side, onFish);
    this.poseHand(OTHER_HAND, -side, onFish ? CURL.onFish : lerp(1, CURL.waving, waving));
    for (let i = 0; i < FIGURE_SKELETON.length; i++)
      this.place(i, posture.joints[i], FIGURE_SKELETON[i].pivot, set(size, 1, posture.joints[i].stretch, 1));

    if (angler.rodAside < 1) this.poseTackle(angler, eye, elapsed);
    else this.putAway(HANDLE, RIG);
    if (holding === 'net') this.poseNet(angler);
    else this.putAway(POLE, BAG);
    if (angler.rig.lead && angler.rodAside < 1) this.place(REST, angler.rest, ZERO, set(size, 1, 1, 1));
    else this.putAway(REST, REST);
  }

  /** At `wrist`. A left hand is a right one mirrored. */
  private poseHand(palm: number, side: number, curl: number): void {
    this.posture.reach(side, wrist.position);
    this.place(palm, copyPose(placed, wrist), ZERO, set(size, side, 1, 1));
    for (let i = 0; i < KNUCKLES.length; i++) {
      subtract(local.position, KNUCKLES[i], i === 0 ? ZERO : KNUCKLES[i - 1]);
      fromAxisAngle(local.rotation, X_AXIS, -curl * FIST[i]);
      toWorld(placed.position, placed, local.position);
      multiply(placed.rotation, placed.rotation, local.rotation);
      this.place(palm + 1 + i, placed, KNUCKLES[i], size);
    }
  }

  private poseTackle(angler: AnglerPose, eye: Vec3, elapsed: number): void {
    const { grip, rig, side, reel } = angler;
    this.place(HANDLE, grip, ZERO, set(size, 1, 1, 1));
    this.crankAngle = wrap(this.crankAngle + TAU * reel.crankRate * elapsed, TAU);
    copy(local.position, CRANK_HUBS[rig.outfit]).x = 0;
    fromAxisAngle(local.rotation, X_AXIS, -this.crankAngle);
    this.place(CRANK, poseToWorld(placed, grip, local), ZERO, set(size, side, 1, 1));
    this.poseBlank(angler, Math.max(1, distance(grip.position, eye) / TRUE_BLANK_WITHIN));
    this.poseRig(angler, eye);
  }

  /** Each ring stands square to the way between its neighbours, turned from the last by the shortest way. */
  private poseBlank({ grip, rod }: AnglerPose, girth: number): void {
    copyPose(placed, grip);
    for (let node = 0; node <= BONE_COUNT; node++) {
      normalize(way, span(way, rod, Math.max(node - 1, 0), Math.min(node + 1, BONE_COUNT)));
      multiply(placed.rotation, fromTo(turn, rotate(column, placed.rotation, AHEAD), way), placed.rotation);
      load(placed.position, rod, node);
      this.place(BLANK + node, placed, set(pivot, 0, 0, -node * NODE_SPACING), set(size, girth, girth, 1));
    }
  }

  private poseRig({ rig, line, lure, phase, fish }: AnglerPose, eye: Vec3): void {
    normalize(way, subtract(way, load(way, line.points, line.count - 2), lure));
    rig.trim?.(way, phase === 'fishing' && !fish ? smoothstep(1.5, 1, lure.y) : 0);
    fromTo(placed.rotation, AHEAD, normalize(way, way));
    copy(placed.position, lure);
    // Only on the water is there a bite to be read from afar.
    const scale = enlargement(rig, distance(lure, eye)) ** (phase === 'fishing' || phase === 'flying' ? 1 : 0.35);
    this.place(RIG, placed, ZERO, set(size, scale, scale, scale));
  }

  private poseNet({ otherHand, netHead }: AnglerPose): void {
    toWorld(way, netHead, set(way, 0, 0, HOOP_CENTRE.z + NET_RADIUS));
    const reach = distance(copy(placed.position, otherHand.position), way);
    fromTo(placed.rotation, AHEAD, normalize(way, subtract(way, way, placed.position)));
    this.place(POLE, placed, ZERO, set(size, 1, 1, reach));
    toWorld(copyPose(placed, netHead).position, netHead, HOOP_CENTRE);
    this.place(HOOP, placed, ZERO, set(size, 1, 1, 1));
    rotate(way, placed.rotation, AHEAD).y = 0;
    fromTo(placed.rotation, AHEAD, normalize(way, way));
    this.place(BAG, placed, ZERO, size);
  }

  private putAway(first: number, last: number): void {
    copy(placed.position, this.posture.joints[0].position);
    setQuat(placed.rotation, 0, 0, 0, 1);
    for (let bone = first; bone <= last; bone++)
      this.place(bone, placed, ZERO, set(size, PUT_AWAY, PUT_AWAY, PUT_AWAY));
  }

  /** M = T(position) · R · S · T(−about) */
  private place(bone: number, { position, rotation }: Pose, about: Vec3, { x, y, z }: Vec3): void {
    const at = FLOATS_PER_BONE * bone;
    this.setColumn(at, rotate(column, rotation, set(column, x, 0, 0)));
    this.setColumn(at + 1, rotate(column, rotation, set(column, 0, y, 0)));
    this.setColumn(at + 2, rotate(column, rotation, set(column, 0, 0, z)));
    rotate(shift, rotation, set(shift, -x * about.x, -y * about.y, -z * about.z));
    this.setColumn(at + 3, add(shift, shift, position));
  }

  private setColumn(at: number, { x, y, z }: Vec3): void {
    this.rows[at] = x;
    this.rows[at + 4] = y;
    this.rows[at + 8] = z;
  }
}
