/** How a photograph is set up: the angler turns round, holds the fish out, and smiles at a friend's camera. */
import type { Terrain } from '../../content/places/place';
import { nearSpot, type Footing } from '../../content/places/spot';
import { isFlat } from '../../content/species/look';
import { castRay, rayHit } from '../../math/collision/tree';
import { pose, type Pose } from '../../math/pose';
import { fromAxisAngle, fromYawPitch, multiply, quat } from '../../math/quat';
import { DEGREE, lerp, ramp } from '../../math/scalar';
import { copy, distance, normalize, pitchTo, subtract, vec3, yawTo, Z_AXIS, type Vec3 } from '../../math/vec3';
import { curlFingers, JOINTS_PER_DIGIT } from '../../sim/angler/fingers';
import { layOnSeat, placeHandsUnder, turnOver, TWO_HANDED_LENGTH } from '../../sim/angler/landing/cradle';
import { createLie, type Lie } from '../../sim/angler/landing/spine';
import type { AnglerPose } from '../../sim/angler/pose';
import { createEventList } from '../../sim/events';
import { copyFishPose, createFish, type FishPose } from '../../sim/world/fish';
import { EYES } from '../figure/layout';
import { boundsOfFish } from '../fish/anatomy';

/** In pixels, and its height in radians. */
export const PICTURE = { width: 1520, height: 1140, fieldOfView: 50 * DEGREE };

/** The camera's bearings from straight behind the stand, in the order in which it tries them. */
const BEARINGS = [-21, 12, -5, -42, 46, -75, 75].map((degrees) => degrees * DEGREE);
/** Taking a photograph again goes round this many of those that are clear. */
const TAKES = 3;
/** The camera keeps this many metres above the ground. */
const GROUND_CLEARANCE = 0.3;

/** Metres: a tiddler is held out beside the face, and a monster is hugged to the chest. Other fish lie between. */
const TIDDLER = { length: 0.15, fishUp: 1.49, fishAhead: 0.53, cameraAhead: 0.94, cameraUp: 1.58, aimUp: 1.59 };
const MONSTER = { length: 1.3, fishUp: 1.22, fishAhead: 0.38, cameraAhead: 1.66, cameraUp: 1.42, aimUp: 1.38 };
/** Metres above the floor: just under the chin. */
const HIGHEST_FIN = 1.51;
type Framing = typeof TIDDLER;

/** The fish's head is raised and brought toward the camera by these, and the angler's is tipped aside. */
const FISH_PITCH = 7 * DEGREE;
const FISH_SLEW = 8 * DEGREE;
const HEAD_TILT = 6 * DEGREE;
/** A fish that takes two hands lies so on them. */
const IN_TWO_HANDS: Lie = { front: 0.29, back: 0.71, sag: 0.3 };
/** One that takes one hand is this many metres to that hand's side, and the rod hand gives a thumbs-up from here. */
const ONE_HAND_ASIDE = 0.08;
const THUMBS_UP = { aside: 0.22, up: 1.43, ahead: 0.32, pitch: 90 * DEGREE, turnedIn: 48 * DEGREE };

/** Metres: where each friend stands from the angler, and how far off the camera must be to take that one in. */
const GROUP = [
  { right: 0.52, up: 0, back: 0.2, cameraAhead: 1.25 },
  { right: -0.52, up: 0, back: 0.2, cameraAhead: 1.25 },
  { right: 0.32, up: 0.33, back: 0.62, cameraAhead: 1.5 },
  { right: -0.32, up: 0.33, back: 0.62, cameraAhead: 1.5 },
  { right: 1, up: 0.12, back: 0.55, cameraAhead: 1.66 },
  { right: -1, up: 0.12, back: 0.55, cameraAhead: 1.66 },
  { right: 0, up: 0.66, back: 1.05, cameraAhead: 1.7 },
];
/** A hand that has nothing to do hangs here. */
const IDLE_HAND = { aside: 0.24, up: 0.86, ahead: 0.08, pitch: -20 * DEGREE };

/**
 * Poses an angler who has a fish, and returns the camera, which is on the landward side so that the water lies
 * behind. Each `take` of one fish, counted from 0, is from another side.
 */
export function stagePhotograph(
  angler: AnglerPose,
  fish: FishPose,
  stand: Footing,
  terrain: Terrain,
  take: number,
  friends = 0,
): Pose {
  const framing = framingOf(fish);
  if (friends > 0) framing.cameraAhead = Math.max(framing.cameraAhead, GROUP[friends - 1].cameraAhead);
  const turned = BEARINGS.map((bearing) => ({ floor: stand.floor, yaw: stand.yaw + Math.PI + bearing }));
  const clear = turned.filter((facing) => hasClearView(facing, framing, terrain)).slice(0, TAKES);
  const facing = clear[take % clear.length] ?? turned[0];

  const camera = pose();
  copy(camera.position, cameraAt(facing, framing));
  lookAt(camera, nearSpot(facing, 0, framing.aimUp, framing.fishAhead / 2));
  copy(angler.head.position, nearSpot(facing, 0, EYES.y, -EYES.z));
  lookAt(angler.head, camera.position);
  multiply(angler.head.rotation, angler.head.rotation, fromAxisAngle(quat(), Z_AXIS, angler.side * HEAD_TILT));
  holdOut(angler, fish, facing, framing);
  return camera;
}

/** After that: copies of the friends' poses, who crowd round. One who holds a fish shows it too. */
export function gatherRound(angler: AnglerPose, friends: readonly AnglerPose[], camera: Pose): AnglerPose[] {
  const { x, z } = angler.head.position;
  const middle = { floor: vec3(x, angler.floor, z), yaw: yawTo(angler.head.position, camera.position) };
  return friends.map((friend, i) => {
    const floor = nearSpot(middle, GROUP[i].right, GROUP[i].up, EYES.z - GROUP[i].back);
    const facing = { floor, yaw: yawTo(floor, camera.position) };
    const { fish: own, side } = friend;
    const fish = own && friend.holding === 'fish' ? copyFishPose(createFish(own.species, own.length), own) : null;
    const body = { head: pose(), rodHand: pose(), otherHand: pose(), fingers: structuredClone(friend.fingers) };
    const idle = { phase: 'landed', holding: 'nothing', rodAside: 1, waving: 0, move: null } as const;
    const staged = { ...friend, ...body, ...idle, floor: floor.y, fish, lie: createLie(), events: createEventList() };
    copy(staged.head.position, nearSpot(facing, 0, EYES.y, -EYES.z));
    lookAt(staged.head, camera.position);
    copy(staged.otherHand.position, nearSpot(facing, -side * IDLE_HAND.aside, IDLE_HAND.up, IDLE_HAND.ahead));
    fromYawPitch(staged.otherHand.rotation, facing.yaw, IDLE_HAND.pitch);
    if (fish) holdOut(staged, fish, facing, framingOf(fish));
    else giveThumbsUp(staged, facing);
    return staged;
  });
}

function framingOf({ length, species }: FishPose): Framing {
  const held = ramp(TIDDLER.length, MONSTER.length, length);
  // A fish beyond the monster moves the camera back in proportion, so that it fills the picture no more.
  const further = (MONSTER.cameraAhead - MONSTER.fishAhead) * Math.max(0, length / MONSTER.length - 1);
  const usual = lerp(TIDDLER.fishUp, MONSTER.fishUp, held);
  // A deep one is held lower, or its fin would hide the face, and the camera steps back to keep it whole.
  const sink = Math.max(0, usual + (length * boundsOfFish(species.look).top) / 100 - HIGHEST_FIN);
  return {
    length,
    fishUp: usual - sink,
    fishAhead: lerp(TIDDLER.fishAhead, MONSTER.fishAhead, held),
    cameraAhead: lerp(TIDDLER.cameraAhead, MONSTER.cameraAhead, held) + further + sink / 8,
    cameraUp: lerp(TIDDLER.cameraUp, MONSTER.cameraUp, held),
    aimUp: lerp(TIDDLER.aimUp, MONSTER.aimUp, held) - sink / 2,
  };
}

function cameraAt(facing: Footing, { cameraUp, cameraAhead }: Framing): Vec3 {
  return nearSpot(facing, 0, cameraUp, cameraAhead);
}

/** Whether the camera is above ground, with nothing solid between it and the fish's ends or the face. */
function hasClearView(facing: Footing, framing: Framing, terrain: Terrain): boolean {
  const eye = cameraAt(facing, framing);
  const ends = [-0.5, 0, 0.5].map((along) =>
    nearSpot(facing, along * framing.length, framing.fishUp, framing.fishAhead),
  );
  const isSeen = (point: Vec3): boolean =>
    !castRay(rayHit(), terrain.solids, point, normalize(vec3(), subtract(vec3(), eye, point)), distance(eye, point));
  return eye.y > terrain.ground(eye) + GROUND_CLEARANCE && [...ends, nearSpot(facing, 0, EYES.y, 0)].every(isSeen);
}

function lookAt({ position, rotation }: Pose, target: Vec3): void {
  fromYawPitch(rotation, yawTo(position, target), pitchTo(position, target));
}

/** Side on to the camera, with its head toward the hand that does not fish. */
function holdOut(angler: AnglerPose, fish: FishPose, facing: Footing, { fishUp, fishAhead }: Framing): void {
  const { side, lie } = angler;
  const isBig = fish.length >= TWO_HANDED_LENGTH;
  const seat = pose();
  copy(seat.position, nearSpot(facing, isBig ? 0 : -side * ONE_HAND_ASIDE, fishUp, fishAhead));
  fromYawPitch(seat.rotation, facing.yaw + side * (Math.PI / 2 - FISH_SLEW), FISH_PITCH);

  fish.curl = fish.effort = 0;
  Object.assign(lie, isBig ? IN_TWO_HANDS : createLie());
  angler.holding = 'fish';
  angler.rodAside = 1;
  angler.twoHanded = isBig ? 1 : 0;
  giveThumbsUp(angler, facing);
  placeHandsUnder(angler.otherHand, angler.rodHand, seat, side, fish);
  // From the left hand its blind side would be toward the camera.
  if (isFlat(fish.species.look) && side > 0) {
    turnOver(seat.rotation);
    lie.sag = -lie.sag;
  }
  layOnSeat(fish, { seat, lie });
}

function giveThumbsUp({ rodHand, fingers, side }: AnglerPose, facing: Footing): void {
  copy(rodHand.position, nearSpot(facing, side * THUMBS_UP.aside, THUMBS_UP.up, THUMBS_UP.ahead));
  fromYawPitch(rodHand.rotation, facing.yaw + side * THUMBS_UP.turnedIn, THUMBS_UP.pitch);
  curlFingers(fingers.rod, 1, 1).fill(-10 * DEGREE, 0, JOINTS_PER_DIGIT);
}
