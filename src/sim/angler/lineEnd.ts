/** The end of the line: what it does to the water, how it looks to the fish, and what they do to it. */
import type { Presentation } from '../../content/rigs/rig';
import { planLength } from '../../math/plan';
import { ease, lerp, ramp } from '../../math/scalar';
import { copy, length, load, set, subtract, vec3 } from '../../math/vec3';
import { TICK } from '../constants';
import { emit } from '../events';
import { isKnocked } from '../tackle/anchor';
import { endImmersion, endNode, endPosition, endVelocity, TIP } from '../tackle/chain';
import { feltShare } from '../tackle/readings';
import { isCaught } from '../world/fish';
import { scare } from '../world/swimming';
import type { World } from '../world/world';
import { offeringOf, type Angler } from './angler';
import { take } from './fight/fight';

/** m/s: slower than this makes no splash, and no tick on the bed. */
const SPLASH_SPEED = 0.6;
const TICK_SPEED = 0.2;
/** A pull that takes a popper or a jig through this speed, in m/s, is a twitch. Steady winding is slower. */
const TWITCH_SPEED = 1.15;
const FLUTTER_SPEED = 0.4;
/** From a small fish to a big one, a nibble pulls down with so many newtons, or draws so many metres through a lead. */
const NIBBLE = { newtons: [0.085, 0.13], metres: [0.05, 0.07], seconds: 0.11 } as const;
/**
 * Fly line falls at under 4 m/s. Faster than this it slaps, scaring fish as a splash of this much momentum would, and not again for so
 * many seconds. A part of it that is thinner than this share of its belly is leader, which is too light to.
 */
const SLAP = { speed: 5, momentum: 0.7, again: 0.15, leastGirth: 0.55 };

const position = vec3();
const flow = vec3();
const presentation: Presentation = { speed: 0, slip: 0, sinceTwitch: 0, aboveBed: 0 };

/** Announces the splashes, ticks and pops of whatever is on the line, and shows it to the fish. */
export function presentBait(angler: Angler, world: World): void {
  const { bait, lineEnd, tackle, phase } = angler;
  const { chain } = tackle;
  endVelocity(bait.velocity, chain);
  // A knock is the fish's own doing, and no sign that the bait is being snatched away.
  if (isKnocked(tackle.anchor)) set(bait.velocity, 0, 0, 0);
  endPosition(position, chain);
  // Bringing the rig in baits the hook again.
  bait.stolen &&= phase === 'fishing';
  if (phase === 'flying') bait.refusedBy = null;
  // These three go by the speed that it had a tick ago.
  watchSurface(angler, world);
  watchBed(angler);
  if (chain.line.taper && phase === 'flying') watchForSlap(angler, world);
  bait.offered = phase === 'fishing' && !angler.fishOn && chain.tornLink < 0 && lineEnd.wet && !bait.stolen;
  watchTwitch(angler);
  describeBait(angler);

  if (phase === 'fishing' && !angler.fishOn) pullAsNibbled(angler);
}

function pullAsNibbled({ lineEnd, tackle: { rig, anchor, chain } }: Angler): void {
  lineEnd.nibbleLeft = Math.max(0, lineEnd.nibbleLeft - TICK);
  const isNibbled = lineEnd.nibbleLeft > 0;
  if (rig.lead) anchor.drawing = isNibbled ? lerp(NIBBLE.metres[0], NIBBLE.metres[1], lineEnd.nibble) : 0;
  else set(chain.end.force, 0, isNibbled ? -lerp(NIBBLE.newtons[0], NIBBLE.newtons[1], lineEnd.nibble) : 0, 0);
}

/** Passes on to the line what a fish has just done to the bait. */
export function feelBite(angler: Angler): void {
  const { bait, lineEnd, tackle } = angler;
  const fish = bait.biter;
  if (!fish) return;
  bait.biter = null;
  if (isCaught(fish)) return take(angler, fish);
  lineEnd.nibble = ramp(0.05, 2, fish.mass);
  lineEnd.nibbleLeft = NIBBLE.seconds;
  emit(angler.events, 'nibble', tackle.lure, feltShare(tackle));
  if (bait.stolen) emit(angler.events, 'stolen', tackle.hook);
}

function watchSurface({ bait, lineEnd, tackle: { chain }, events, fight, phase }: Angler, world: World): void {
  const momentum = chain.end.mass * bait.speed;
  if (!lineEnd.wet && endImmersion(chain) > 0) {
    lineEnd.wet = true;
    if (bait.speed < SPLASH_SPEED) return;
    emit(events, 'splash', position, momentum);
    scare(world, position, momentum);
  } else if (lineEnd.wet && position.y > chain.waterLevel[endNode(chain)] + chain.end.height / 2 + 0.04) {
    lineEnd.wet = false;
    if (phase !== 'fighting' || bait.velocity.y < 1 || fight.struggle.move !== 'jump') return;
    fight.struggle.jumps++;
    emit(events, 'jump', position, momentum);
  }
}

/** A fly line that is driven into the water, and does not just fall on it, scatters the fish there. */
function watchForSlap({ tackle: { chain }, lineEnd, events, time }: Angler, world: World): void {
  const { position: nodes, velocity, waterLevel, diameter, line } = chain;
  if (time < lineEnd.slappedAt + SLAP.again) return;
  for (let node = endNode(chain); node > TIP; node--) {
    const falling = -velocity[3 * node + 1];
    const isLanding = falling > SLAP.speed && nodes[3 * node + 1] - waterLevel[node] < falling * TICK;
    if (!isLanding || diameter[node] < SLAP.leastGirth * line.diameter) continue;
    lineEnd.slappedAt = time;
    emit(events, 'slap', load(flow, nodes, node), falling);
    return scare(world, flow, SLAP.momentum);
  }
}

function watchBed({ bait, lineEnd, tackle: { chain }, events, fishOn }: Angler): void {
  const onBed = position.y < chain.groundLevel[endNode(chain)] + (lineEnd.onBed ? 0.06 : 0.01);
  if (onBed && !lineEnd.onBed && !fishOn && bait.speed > TICK_SPEED) emit(events, 'tick', position, bait.speed);
  lineEnd.onBed = onBed;
}

function watchTwitch({ bait, lineEnd, tackle: { rig }, events }: Angler): void {
  const speed = length(bait.velocity);
  lineEnd.sinceTwitch += TICK;
  if (bait.offered && speed > TWITCH_SPEED && bait.speed <= TWITCH_SPEED && lineEnd.sinceTwitch > 0.3) {
    lineEnd.sinceTwitch = 0;
    if (rig.spits) emit(events, 'pop', position, speed);
  }
  // A flutter is as good as a hop.
  if (rig.hops && bait.velocity.y < -FLUTTER_SPEED) lineEnd.sinceTwitch = Math.min(lineEnd.sinceTwitch, 1);
}

function describeBait({ bait, lineEnd, tackle: { rig, chain, hook }, params, phase, catches }: Angler): void {
  bait.offering = offeringOf(rig, params);
  bait.edible = rig.baited === true;
  // Nobody is kept from their first fish.
  bait.stealable = catches > 0 && !params['player.relaxed'];
  copy(bait.hook, hook);
  bait.speed = presentation.speed = length(bait.velocity);
  bait.heave = Math.abs(chain.current[3 * endNode(chain) + 1]);
  bait.visibility = chain.line.visibility;
  bait.soakSeconds = phase === 'fishing' ? bait.soakSeconds + TICK : 0;
  subtract(flow, bait.velocity, load(flow, chain.current, endNode(chain)));
  lineEnd.slip = presentation.slip = planLength(flow.x, flow.z);
  presentation.sinceTwitch = lineEnd.sinceTwitch;
  presentation.aboveBed = position.y - chain.groundLevel[endNode(chain)];
  bait.allure = ease(bait.allure, bait.offered ? rig.allure(presentation) : 0, 0.4, TICK);
}
