/** From a game to the start of a recording. resume.ts goes the other way. */
import { numberOfStand } from '../../content/places/spot';
import { load, vec3 } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import { holdLeft } from '../../sim/angler/fight/hookHold';
import { secondsInPhase } from '../../sim/angler/phases';
import type { ReleaseAssist } from '../../sim/angler/releaseAssist';
import type { Game } from '../../sim/game';
import { FIRST_LINE_LINK, type Chain } from '../../sim/tackle/chain';
import { isCaught, type Fish } from '../../sim/world/fish';
import { placementOf, pointOf, type Start, type TackleShape } from './start';

export function describeStart({ world, player, fade }: Game): Start {
  const { hour, hoursPassed, windSpeed, windDirection, rain, mist } = world.weather;
  return {
    seconds: world.time + world.unspent,
    spot: world.spot.id,
    stand: numberOfStand(world.spot, player.stand),
    darkness: fade,
    luck: { water: world.random.counter, angler: player.random.counter },
    weather: { hour, hoursPassed, windSpeed, windDirection, rain, mist },
    wavePhases: world.waves.map(({ phase }) => phase),
    fish: world.fishes.map((fish) => describeFish(fish, player)),
    otherWaters: Array.from(world.otherWaters, ([place, fishes]) => ({
      place,
      fish: fishes.map((fish) => describeFish(fish, player)),
    })),
    angler: describeAngler(player, world.fishes),
  };
}

/** Only the player is recorded, so a fish that someone else has on is let go. */
function describeFish(fish: Fish, player: Angler): Start['fish'][number] {
  return {
    species: fish.species.id,
    giant: fish.giant?.id,
    length: fish.length,
    mass: fish.mass,
    at: pointOf(fish.position),
    velocity: pointOf(fish.velocity),
    heading: fish.yaw,
    climb: fish.pitch,
    home: pointOf(fish.home),
    follows: fish.leader < 0 ? null : { fish: fish.leader, offset: pointOf(fish.station) },
    doing: isCaught(fish) && fish !== player.fishOn ? 'fleeing' : fish.mode,
    toward: pointOf(fish.goal),
    pace: fish.pace,
    forSeconds: fish.timer,
    shySeconds: fish.wary,
    doubts: fish.doubts,
    lookingUpSeconds: fish.lookingUp,
    boilingSeconds: fish.boiling,
  };
}

function describeAngler(angler: Angler, fishes: readonly Fish[]): Start['angler'] {
  const { tackle } = angler;
  const { chain, reel } = tackle;
  return {
    phase: angler.phase,
    phaseSeconds: secondsInPhase(angler),
    catches: angler.catches,
    castDistance: angler.cast.distance,
    grip: placementOf(tackle.grip),
    finger: angler.finger,
    rig: tackle.rig.id,
    rodLength: chain.blank.length,
    lineMaterial: chain.line.material,
    lineMillimetres: 1000 * chain.line.diameter,
    ...describeShape(chain),
    torn: chain.tornLink < 0 ? null : chain.tornLink - FIRST_LINE_LINK,
    frayed: tackle.wear.frayed,
    hook: pointOf(tackle.hook),
    beyondFloat: tackle.beyondFloat,
    baitStolen: angler.bait.stolen,
    fly: { shakenOut: angler.flyCast.laidOut, toward: angler.flyCast.yaw, loose: angler.flyCast.loose },
    rodInRest: angler.rest.isIn,
    bailOpen: reel.bailOpen,
    fingerOnLine: reel.fingerOn,
    crankRate: reel.crankRate,
    swing: reel.fingerOn ? describeSwing(angler.assist) : null,
    fishOn: angler.fishOn && describeFishOn(angler, fishes.indexOf(angler.fishOn)),
  };
}

function describeShape({ count, position, velocity, restLength, elasticTension }: Chain): TackleShape {
  const nodes = Array.from({ length: count }, (_, node) => ({
    at: pointOf(load(vec3(), position, node)),
    velocity: pointOf(load(vec3(), velocity, node)),
  }));
  return {
    rod: nodes.slice(0, FIRST_LINE_LINK),
    line: nodes.slice(FIRST_LINE_LINK).map((node, i) => ({
      ...node,
      length: restLength[FIRST_LINE_LINK + i],
      pull: elasticTension[FIRST_LINE_LINK + i],
    })),
  };
}

function describeSwing({ saved, bestCarry, gripsSince, stepsSinceBest }: ReleaseAssist): Start['angler']['swing'] {
  if (stepsSinceBest < 0) return null;
  return {
    best: describeShape(saved),
    carry: bestCarry,
    gripsSince: gripsSince.slice(0, stepsSinceBest).map(placementOf),
  };
}

function describeFishOn({ fight, landing, holding }: Angler, fish: number): Start['angler']['fishOn'] {
  const { energy, move, seconds, duration, course, jumps, thrashes, bolts, refuge, refugeRadius, refugeSide } =
    fight.struggle;
  return {
    fish,
    mouthingSeconds: fight.mouthingLeft,
    hookHold: holdLeft(fight),
    hookedAt: fight.hookedAt,
    energy,
    move,
    moveSeconds: duration - seconds,
    course,
    jumps,
    thrashes,
    bolts,
    refuge: { at: pointOf(refuge), radius: refugeRadius, side: refugeSide },
    heldIn: holding === 'fish' ? 'hand' : holding,
    heldSeconds: landing.seconds,
  };
}
