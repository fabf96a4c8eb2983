/** From an angler's pose to the few numbers that are sent of it, and back. */
import { findById } from '../content/ids';
import { KEEPSAKE_KINDS, KEEPSAKES } from '../content/keepsakes';
import type { Keepsake } from '../content/keepsakes/keepsake';
import { SPOTS } from '../content/places';
import { numberOfStand, standNumbered } from '../content/places/spot';
import { RIGS } from '../content/rigs';
import { toLocal, toWorld, type Pose } from '../math/pose';
import { setQuat } from '../math/quat';
import { smoothstep, TAU, wrap, wrapAngle } from '../math/scalar';
import { add, copy, length, load, mix, set, span, store, subtract, vec3, ZERO, type Vec3 } from '../math/vec3';
import { MOVES } from '../sim/angler/fight/state';
import { netHeadOf } from '../sim/angler/landing/nets';
import type { AnglerPose } from '../sim/angler/pose';
import { restPoseOf } from '../sim/angler/rodRest';
import { emit, type EventList } from '../sim/events';
import { MAX_NODES } from '../sim/tackle/chain';
import { BONE_COUNT } from '../sim/tackle/dimensions';
import { surfaceOver } from '../sim/water/waves';
import { createFish } from '../sim/world/fish';
import type { World } from '../sim/world/world';
import { AT, EVENT_AT, FISH_KINDS, HOLDINGS, LINE_POINTS, MOST_EVENTS, PHASES, ROD_POINTS } from './wire';
import { SHARED_EVENTS, startOfEvent, type Sample } from './wire';

/** Metres above the water: what is under the first height rides the waves, and what is over the second does not. */
const RIDING = [0.1, 0.5] as const;

const point = vec3();
const other = vec3();
const tip = vec3();
const end = vec3();
const linkLengths = new Float64Array(MAX_NODES);
/** The stand's floor, and the waves, of the pose in hand. A rig that hangs, or a fish that is held, rides none. */
const site = { floor: ZERO, waves: null as World['waves'] | null };

function enter({ spot, waves }: World, { phase }: AnglerPose, stand: number): void {
  site.floor = standNumbered(spot, stand).floor;
  site.waves = phase === 'ready' || phase === 'landed' ? null : waves;
}

/** Leaves the sample's time, its `inVr` and its events as they are. */
export function thin(out: Sample, pose: AnglerPose, world: World): void {
  const stand = numberOfStand(world.spot, world.stand);
  enter(world, pose, stand);
  out[AT.spot] = SPOTS.indexOf(world.spot);
  out[AT.stand] = stand - 1;
  out[AT.phase] = PHASES.indexOf(pose.phase);
  out[AT.holding] = HOLDINGS.indexOf(pose.holding);
  out[AT.isLeftHanded] = pose.side < 0 ? 1 : 0;
  out[AT.rig] = RIGS.indexOf(pose.rig);
  for (let i = 0; i < KEEPSAKE_KINDS.length; i++) {
    const kind = KEEPSAKE_KINDS[i];
    out[AT.keepsakes[i]] = (KEEPSAKES[kind] as readonly Keepsake[]).indexOf(pose.keepsakes[kind]);
  }
  putPose(out, AT.head, pose.head);
  putPose(out, AT.rodHand, pose.rodHand);
  putPose(out, AT.otherHand, pose.otherHand);
  thinRod(out, pose);
  thinLine(out, pose);
  thinFish(out, pose);
}

/** The sample must be of the spot that is in use. Whatever is not sent, `out` keeps. */
export function restore(out: AnglerPose, sample: Sample, world: World): void {
  out.phase = PHASES[sample[AT.phase]];
  enter(world, out, sample[AT.stand] + 1);
  out.floor = site.floor.y;
  out.holding = HOLDINGS[sample[AT.holding]];
  out.side = sample[AT.isLeftHanded] ? -1 : 1;
  out.offering = out.rig = RIGS[sample[AT.rig]];
  const keepsakes: Record<keyof typeof KEEPSAKES, Keepsake> = out.keepsakes;
  for (let i = 0; i < KEEPSAKE_KINDS.length; i++)
    keepsakes[KEEPSAKE_KINDS[i]] = KEEPSAKES[KEEPSAKE_KINDS[i]][sample[AT.keepsakes[i]]];
  getPose(out.head, sample, AT.head);
  getPose(out.rodHand, sample, AT.rodHand);
  getPose(out.otherHand, sample, AT.otherHand);
  const stand = standNumbered(world.spot, sample[AT.stand] + 1);
  restPoseOf(out.rest, stand, out.side < 0 ? 'left' : 'right');
  netHeadOf(out.netHead, out.otherHand, stand.landing);
  restoreRod(out, sample);
  restoreLine(out, sample);
  restoreFish(out, sample, world);
  copy(out.hook, out.phase === 'fighting' && out.fish ? out.fish.position : out.lure);
}

/** Adds those that others can see or hear, as far as there is room. */
export function thinEvents(out: Sample, { items, count }: EventList, floor: Vec3): void {
  for (let i = 0; i < count && out[AT.events] < MOST_EVENTS; i++) {
    const kind = SHARED_EVENTS.indexOf(items[i].kind);
    if (kind < 0) continue;
    const at = startOfEvent(out[AT.events]++);
    out[at + EVENT_AT.kind] = kind;
    put(out, at + EVENT_AT.position, subtract(point, items[i].position, floor));
    out[at + EVENT_AT.strength] = Math.log2(items[i].strength);
  }
}

export function restoreEvents(out: EventList, sample: Sample, { spot }: World): void {
  const { floor } = standNumbered(spot, sample[AT.stand] + 1);
  for (let i = 0; i < sample[AT.events]; i++) {
    const at = startOfEvent(i);
    add(point, get(point, sample, at + EVENT_AT.position), floor);
    emit(out, SHARED_EVENTS[sample[at + EVENT_AT.kind]], point, 2 ** sample[at + EVENT_AT.strength]);
  }
}

function thinRod(out: Sample, { grip, rod, rodAside, rested, reel }: AnglerPose): void {
  putPose(out, AT.grip, grip);
  for (let i = 0; i < ROD_POINTS; i++) put(out, AT.rod + 3 * i, toLocal(point, grip, load(point, rod, 2 * i)));
  out[AT.rodAside] = rodAside;
  out[AT.rested] = rested;
  out[AT.bailOpen] = reel.bailOpen ? 1 : 0;
  out[AT.crankRate] = reel.crankRate;
  out[AT.payOutSpeed] = reel.payOutSpeed;
}

/** A node that was left out lies on the parabola through its two neighbours and the next: (3a + 6b − c) / 8. */
function restoreRod(out: AnglerPose, sample: Sample): void {
  const { grip, rod, reel } = out;
  getPose(grip, sample, AT.grip);
  for (let i = 0; i < ROD_POINTS; i++) store(rod, 2 * i, toWorld(point, grip, get(point, sample, AT.rod + 3 * i)));
  for (let node = 1; node < BONE_COUNT; node += 2) {
    const step = node === 1 ? 3 : -3;
    for (let i = 3 * node; i < 3 * node + 3; i++)
      rod[i] = (3 * rod[i - step] + 6 * rod[i + step] - rod[i + 3 * step]) / 8;
  }
  out.rodAside = sample[AT.rodAside];
  out.rested = sample[AT.rested];
  reel.bailOpen = sample[AT.bailOpen] === 1;
  reel.crankRate = sample[AT.crankRate];
  reel.payOutSpeed = sample[AT.payOutSpeed];
}

/** Its points are evenly spaced along it. One that has torn ends at the tear. */
function thinLine(out: Sample, { line, rod, lure, lureSlip }: AnglerPose): void {
  const last = Math.max(0, (line.tornAt < 0 ? line.count : line.tornAt) - 1);
  load(tip, rod, BONE_COUNT);
  flatten(line.tornAt < 0 ? copy(end, lure) : load(end, line.points, last));
  put(out, AT.lure, subtract(point, end, site.floor));
  out[AT.lureSlip] = lureSlip;

  let whole = 0;
  for (let link = 0; link < last; link++) whole += linkLengths[link] = length(span(point, line.points, link, link + 1));
  for (let i = 0, link = 0, passed = 0; i < LINE_POINTS; i++) {
    const share = (i + 1) / (LINE_POINTS + 1);
    while (link < last - 1 && passed + linkLengths[link] < share * whole) passed += linkLengths[link++];
    const along = (share * whole - passed) / linkLengths[link] || 0;
    flatten(mix(point, load(point, line.points, link), load(other, line.points, link + 1), along));
    put(out, AT.line + 3 * i, subtract(point, point, mix(other, tip, end, share)));
  }
}

function restoreLine(out: AnglerPose, sample: Sample): void {
  const { line, lure } = out;
  add(end, get(end, sample, AT.lure), site.floor);
  store(line.points, 0, load(tip, out.rod, BONE_COUNT));
  for (let i = 0; i < LINE_POINTS; i++) {
    mix(other, tip, end, (i + 1) / (LINE_POINTS + 1));
    store(line.points, i + 1, seat(add(point, get(point, sample, AT.line + 3 * i), other)));
  }
  store(line.points, LINE_POINTS + 1, seat(copy(lure, end)));
  line.count = LINE_POINTS + 2;
  line.tornAt = -1;
  out.lureSlip = sample[AT.lureSlip];
}

/** With no fish, the last one's numbers are left, so that it does not sail off toward zero as it goes. */
function thinFish(out: Sample, { fish, lie, twoHanded, move, moveProgress, pull }: AnglerPose): void {
  out[AT.fishKind] = fish ? 1 + FISH_KINDS.indexOf(fish.species) : 0;
  out[AT.move] = move ? 1 + MOVES.indexOf(move) : 0;
  out[AT.moveProgress] = moveProgress;
  out[AT.pull] = pull;
  if (!fish) return;
  out[AT.fishLength] = fish.length;
  put(out, AT.fish, subtract(point, flatten(copy(point, fish.position)), site.floor));
  out[AT.yaw] = wrap(fish.yaw, TAU);
  out[AT.pitch] = wrap(fish.pitch, TAU);
  out[AT.roll] = wrap(fish.roll, TAU);
  out[AT.tailPhase] = wrap(fish.tailPhase, TAU);
  out[AT.effort] = fish.effort;
  out[AT.curl] = fish.curl;
  out[AT.lie] = lie.front;
  out[AT.lie + 1] = lie.back;
  out[AT.sag] = lie.sag;
  out[AT.twoHanded] = twoHanded;
}

function restoreFish(out: AnglerPose, sample: Sample, { place }: World): void {
  const species = sample[AT.fishKind] > 0 ? FISH_KINDS[sample[AT.fishKind] - 1] : null;
  const livesHere = species !== null && findById(place.species, species.id) !== undefined;
  out.move = livesHere && sample[AT.move] > 0 ? MOVES[sample[AT.move] - 1] : null;
  out.moveProgress = sample[AT.moveProgress];
  out.pull = sample[AT.pull];
  if (!livesHere) return void (out.fish = null);

  const fish = (out.fish ??= createFish(species, sample[AT.fishLength]));
  fish.species = species;
  fish.length = sample[AT.fishLength];
  seat(add(fish.position, get(point, sample, AT.fish), site.floor));
  fish.yaw = wrapAngle(sample[AT.yaw]);
  fish.pitch = wrapAngle(sample[AT.pitch]);
  fish.roll = wrapAngle(sample[AT.roll]);
  fish.tailPhase = wrap(sample[AT.tailPhase], TAU);
  fish.effort = sample[AT.effort];
  fish.curl = sample[AT.curl];
  out.lie.front = sample[AT.lie];
  out.lie.back = sample[AT.lie + 1];
  out.lie.sag = sample[AT.sag];
  out.twoHanded = sample[AT.twoHanded];
}

/** No two players have the same waves. So what rides them is sent as if the water were still, and seated on the receiver's. */
function flatten(at: Vec3): Vec3 {
  const surface = site.waves ? surfaceOver(site.waves, at).height : 0;
  at.y -= surface * smoothstep(RIDING[1], RIDING[0], at.y - surface);
  return at;
}

function seat(at: Vec3): Vec3 {
  if (site.waves && at.y < RIDING[1])
    at.y += surfaceOver(site.waves, at).height * smoothstep(RIDING[1], RIDING[0], at.y);
  return at;
}

function putPose(out: Sample, at: number, { position, rotation }: Pose): void {
  put(out, at, subtract(point, position, site.floor));
  put(out, at + 3, rotation);
  out[at + 6] = rotation.w;
}

function getPose({ position, rotation }: Pose, sample: Sample, at: number): void {
  add(position, get(position, sample, at), site.floor);
  setQuat(rotation, sample[at + 3], sample[at + 4], sample[at + 5], sample[at + 6]);
}

function put(out: Sample, at: number, { x, y, z }: Vec3): void {
  out[at] = x;
  out[at + 1] = y;
  out[at + 2] = z;
}

function get(out: Vec3, sample: Sample, at: number): Vec3 {
  return set(out, sample[at], sample[at + 1], sample[at + 2]);
}
