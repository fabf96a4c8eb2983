/** From the start of a recording to a game that stands just so. */
import { byId } from '../../content/ids';
import { GIANTS, SPECIES } from '../../content/places';
import { copyPose, type Pose } from '../../math/pose';
import { setQuat } from '../../math/quat';
import { copy, distance, set, vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import type { Angler } from '../../sim/angler/angler';
import { holdLeft } from '../../sim/angler/fight/hookHold';
import type { Struggle } from '../../sim/angler/fight/state';
import { putFishOnEnd } from '../../sim/angler/fight/towedFish';
import { STEP } from '../../sim/constants';
import { createGame, type Game } from '../../sim/game';
import { appendLink, endNode, FIRST_LINE_LINK, fitBlank, placeNode, setLine, type Chain } from '../../sim/tackle/chain';
import { createLine } from '../../sim/tackle/line';
import { pointBeforeEnd } from '../../sim/tackle/lineLength';
import { measureLine, type Tackle } from '../../sim/tackle/tackle';
import { createFish, isCaught, type Fish } from '../../sim/world/fish';
import { wakeFish, type World } from '../../sim/world/world';
import { damagedAt, type Placement, type Start, type TackleShape } from './start';

/** Throws `BadInput` if its parts do not fit together. */
export function resume(start: Start, params: Params): Game {
  const game = createGame(
    { ...params, 'world.spot': start.spot, 'player.stand': start.stand, 'rig.kind': start.angler.rig },
    0,
  );
  const { world, player } = game;
  Object.assign(world.params, params);
  game.fade = start.darkness;
  resumeWorld(world, start);
  player.time = world.time;
  player.random.counter = start.luck.angler;
  resumeAngler(player, start.angler);
  if (start.angler.fishOn) resumeFishOn(player, world.fishes, start.angler.fishOn);
  else if (player.phase === 'fighting' || player.phase === 'landed') throw damagedAt('start.angler.fishOn');
  return game;
}

function resumeWorld(world: World, { seconds, luck, weather, wavePhases, fish, otherWaters }: Start): void {
  world.steps = Math.floor(seconds / STEP + 1e-6);
  world.time = world.steps * STEP;
  world.unspent = Math.max(0, seconds - world.time);
  world.random.counter = luck.water;
  Object.assign(world.weather, weather);
  world.waves.forEach((wave, i) => (wave.phase = wavePhases[i]));
  world.fishes = fish.map(resumeFish);
  world.otherWaters = new Map(otherWaters.map((water) => [water.place, water.fish.map(resumeFish)]));
  wakeFish(world);
}

function resumeFish(saved: Start['fish'][number], index: number, all: readonly unknown[]): Fish {
  if (saved.follows && saved.follows.fish >= all.length) throw damagedAt(`start.fish.${index}.follows`);
  const giant = saved.giant === undefined ? null : byId(GIANTS, saved.giant);
  return Object.assign(createFish(giant?.kind ?? byId(SPECIES, saved.species), saved.length), {
    giant,
    mass: saved.mass,
    position: vec3(...saved.at),
    velocity: vec3(...saved.velocity),
    yaw: saved.heading,
    pitch: saved.climb,
    home: vec3(...saved.home),
    leader: saved.follows?.fish ?? -1,
    station: saved.follows ? vec3(...saved.follows.offset) : vec3(),
    mode: saved.doing,
    goal: vec3(...saved.toward),
    pace: saved.pace,
    timer: saved.forSeconds,
    wary: saved.shySeconds,
    doubts: saved.doubts,
    lookingUp: saved.lookingUpSeconds,
    boiling: saved.boilingSeconds,
  } satisfies Partial<Fish>);
}

function resumeAngler(angler: Angler, saved: Start['angler']): void {
  angler.phase = saved.phase;
  angler.phaseBegan = angler.time - saved.phaseSeconds;
  angler.catches = saved.catches;
  angler.cast.distance = saved.castDistance;
  angler.finger = saved.finger;
  angler.bait.stolen = saved.baitStolen;
  Object.assign(angler.flyCast, { laidOut: saved.fly.shakenOut, yaw: saved.fly.toward, loose: saved.fly.loose });
  Object.assign(angler.rest, { isIn: saved.rodInRest, share: Number(saved.rodInRest), hasLeft: !saved.rodInRest });
  resumeTackle(angler.tackle, saved);
  copyPose(angler.input.grip, angler.tackle.grip);
  if (!saved.swing) return;
  const { assist } = angler;
  resumeShape(assist.saved, saved.swing.best);
  assist.bestCarry = saved.swing.carry;
  assist.stepsSinceBest = saved.swing.gripsSince.length;
  saved.swing.gripsSince.forEach((grip, step) => resumePose(assist.gripsSince[step], grip));
}

function resumeTackle(tackle: Tackle, saved: Start['angler']): void {
  const { chain, reel, leader } = tackle;
  if (saved.torn !== null && saved.torn >= saved.line.length) throw damagedAt('start.angler.torn');
  resumePose(tackle.grip, saved.grip);
  chain.blank.length = saved.rodLength;
  fitBlank(chain);
  if (!chain.line.taper) setLine(chain, createLine(saved.lineMaterial, saved.lineMillimetres));
  resumeShape(chain, saved);
  chain.tornLink = saved.torn === null ? -1 : FIRST_LINE_LINK + saved.torn;
  measureLine(tackle);
  tackle.wear.frayed = saved.frayed;
  tackle.beyondFloat = saved.beyondFloat;
  pointBeforeEnd(tackle.lure, chain, saved.beyondFloat);
  copy(leader.previous, set(tackle.hook, ...saved.hook));
  leader.length = distance(tackle.hook, tackle.lure);
  reel.bailOpen = saved.bailOpen;
  reel.fingerOn = saved.fingerOnLine;
  reel.crankRate = saved.crankRate;
}

function resumeShape(chain: Chain, { rod, line }: TackleShape): void {
  rod.forEach(({ at, velocity }, node) => placeNode(chain, node, vec3(...at), vec3(...velocity)));
  chain.count = FIRST_LINE_LINK;
  for (const { at, velocity, length, pull } of line) {
    appendLink(chain, vec3(...at), vec3(...velocity), length);
    chain.tension[endNode(chain)] = chain.elasticTension[endNode(chain)] = pull;
  }
}

function resumePose({ position, rotation }: Pose, { at, turn }: Placement): void {
  set(position, ...at);
  setQuat(rotation, ...turn);
}

function resumeFishOn(angler: Angler, fishes: readonly Fish[], saved: NonNullable<Start['angler']['fishOn']>): void {
  const { fight, landing, tackle } = angler;
  const { energy, move, moveSeconds, course, jumps, thrashes, bolts } = saved;
  const fish = fishes.at(saved.fish);
  if (!fish || !isCaught(fish)) throw damagedAt('start.angler.fishOn.fish');
  angler.fishOn = fish;
  angler.holding = saved.heldIn === 'hand' ? 'fish' : saved.heldIn;
  fight.mouthingLeft = saved.mouthingSeconds;
  fight.purchase = fight.firmness = 1;
  fight.torn.time = holdLeft(fight) - saved.hookHold;
  fight.hookedAt = saved.hookedAt;
  Object.assign(fight.struggle, {
    energy,
    move,
    duration: moveSeconds,
    course,
    jumps,
    thrashes,
    bolts,
    refuge: vec3(...saved.refuge.at),
    refugeRadius: saved.refuge.radius,
    refugeSide: saved.refuge.side,
  } satisfies Partial<Struggle>);
  landing.seconds = saved.heldSeconds;
  copy(landing.from, fish.position);
  if (angler.phase !== 'landed') putFishOnEnd(tackle.chain, fish);
}
