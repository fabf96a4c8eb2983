/** How a hooked fish uses a current. It only chooses how it heads: the water's drag does the rest. */
import type { Place } from '../../../content/places/place';
import type { Stand } from '../../../content/places/spot';
import { uniform, type Random } from '../../../math/random';
import { ramp, TAU, wrapAngle } from '../../../math/scalar';
import { addScaled, dot, length, normalize, set, vec3, yawTo, ZERO } from '../../../math/vec3';
import { endImmersion } from '../../tackle/chain';
import type { Tackle } from '../../tackle/tackle';
import type { Fish } from '../../world/fish';
import { leanOf } from './stamina';
import type { Struggle } from './state';

/** m/s: a slower flow is of no use to it. */
const USEFUL_FLOW = 0.15;
/** It stays broadside against so many newtons and so many times its lean, and not at all against twice that. */
const BROADSIDE_PULL = { newtons: 2, leans: 2 };

/** It shies from a river's margin between these many metres from the bank, at up to so many m/s, reached in so many seconds. */
const MARGIN = [4.6, 3.4] as const;
const SHEERING = { speed: 0.4, seconds: 0.4 };

const offshore = vec3();

/** The course of a run: down the stream as often as its manner says, and otherwise `away`. */
export function runCourse(random: Random, { flow, species }: Fish, away: number): number {
  const goes = length(flow) > USEFUL_FLOW && uniform(random) < (species.manner.downstream ?? 0);
  return goes ? yawTo(ZERO, flow) : away;
}

/** Whether it will spend the rest that is beginning with its flank to the flow. */
export function turnsBroadside(random: Random, { flow, species }: Fish): boolean {
  return length(flow) > USEFUL_FLOW && uniform(random) < (species.manner.broadside ?? 0);
}

/** Across the stream, with its head from the angler. */
export function broadsideCourse({ floor }: Stand, { flow, position }: Fish): number {
  const downstream = yawTo(ZERO, flow);
  return downstream + (wrapAngle(yawTo(floor, position) - downstream) < 0 ? -TAU : TAU) / 4;
}

/** From 0 to 1: how wholly its fins keep it on that course. A hard enough pull draws its head round. */
export function finGrip(fish: Fish, struggle: Struggle, pull: number): number {
  if (!struggle.broadside) return 0;
  const most = BROADSIDE_PULL.newtons + BROADSIDE_PULL.leans * leanOf(fish, struggle);
  return ramp(2 * most, most, pull);
}

/**
 * A line and a current together swing a fish in to the bank below the angler, among the rocks there. It sheers off from
 * the margin, so it is drawn up through open water.
 */
export function sheerOffTheBank({ distanceInland }: Place, { chain, wear }: Tackle, fish: Fish): void {
  const { x, z } = fish.position;
  const inland = distanceInland(x, z);
  const shyness = ramp(MARGIN[0], MARGIN[1], -inland) * endImmersion(chain);
  if (shyness === 0) return;
  normalize(offshore, set(offshore, inland - distanceInland(x + 0.5, z), 0, inland - distanceInland(x, z + 0.5)));
  const wanted = (fish.mass * (SHEERING.speed - dot(fish.velocity, offshore))) / SHEERING.seconds;
  addScaled(chain.end.force, chain.end.force, offshore, shyness * Math.max(0, wanted + wear.knotLoad / 2));
}
