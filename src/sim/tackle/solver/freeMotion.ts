import { addAxial, apply } from '../../../math/block';
import { ramp } from '../../../math/scalar';
import {
  accumulate,
  addScaled,
  copy,
  dot,
  length,
  load,
  normalize,
  scale,
  span,
  store,
  subtract,
  UP,
  vec3,
  type Vec3,
} from '../../../math/vec3';
import { STEP, WATER_DENSITY } from '../../constants';
import { endNode, TIP, type Chain } from '../chain';
import { freeMotion, system } from './workspace';

/** What the chain hangs in. Water and ground differ from node to node, and are in the chain's own arrays. */
export interface Medium {
  /** m/s² */
  gravity: number;
  /** kg/m³ */
  airDensity: number;
  wind: Vec3;
}

/** Drag coefficients of a thin cylinder: across it, on its diameter, and along it, on its circumference. */
const CROSS_DRAG = 1.1;
const SKIN_DRAG = 0.015;
/** Pa·s */
const AIR_VISCOSITY = 1.8e-5;
const WATER_VISCOSITY = 1e-3;
/** Metres. */
const ROD_DIAMETER = 0.006;
/** Line goes from dry to wet over this height, and tears through the surface film at this depth, in metres. */
const WETTING_HEIGHT = 0.02;
const FILM_DEPTH = 0.02;
/** The film gives this far, in metres, under the most that it bears. */
const FILM_SAG = 0.002;
/** The film also grips line that lies in it, by up to this share of what it bears, reached at this speed in m/s. */
const FILM_GRIP = 0.05;
const FILM_SLIP_SPEED = 0.05;
/** A bobbing body loses speed to the rings that it makes, at this rate a second. */
const BOBBING_DAMPING = 16;

const here = vec3();
const velocity = vec3();
const earlier = vec3();
const flow = vec3();
const relative = vec3();
const tangent = vec3();

/** Moves each free node to where it would coast, and sets out the forces that do not depend on its neighbours. */
export function beginFreeMotion(chain: Chain, medium: Medium): void {
  freeMotion.resistance.fill(0, 0, 9 * chain.count);
  for (let node = chain.firstFree; node < chain.count; node++) {
    if (node <= TIP) loadRodNode(chain, medium, node);
    else if (node < endNode(chain)) loadLineNode(chain, medium, node);
    else loadEndBody(chain, medium, node);
  }
  for (let i = 3 * chain.firstFree; i < 3 * chain.count; i++) {
    chain.previousPosition[i] = chain.position[i];
    chain.previousVelocity[i] = chain.velocity[i];
    chain.position[i] += STEP * chain.velocity[i];
  }
}

/** Starts Newton's equations afresh from those forces. */
export function assembleFreeMotion(chain: Chain): void {
  const { origin, resistance } = freeMotion;
  system.diagonal.set(resistance);
  system.near.fill(0, 0, 9 * chain.count);
  system.far.fill(0, 0, 9 * (TIP + 1));
  system.vector.set(freeMotion.load);
  for (let node = chain.firstFree; node < chain.count; node++) {
    subtract(relative, load(here, chain.position, node), load(earlier, origin, node));
    accumulate(system.vector, node, apply(relative, resistance, node, relative), -1);
  }
}

export function finishFreeMotion(chain: Chain): void {
  const { origin, rate } = freeMotion;
  for (let node = chain.firstFree; node < chain.count; node++) {
    subtract(velocity, load(here, chain.position, node), load(earlier, origin, node));
    store(chain.velocity, node, scale(velocity, velocity, rate[node]));
  }
}

/** How much of something `height` tall, centred on a node, is under water. */
export function immersion(chain: Chain, node: number, height: number): number {
  return ramp(height / 2, -height / 2, chain.position[3 * node + 1] - chain.waterLevel[node]);
}

function loadRodNode(chain: Chain, medium: Medium, node: number): void {
  const mass = chain.rodMass[node];
  addSecondOrderInertia(chain, node, mass);
  addLift(node, -mass * medium.gravity);
  const speed = length(meetFlow(chain, medium, node, 0));
  const drag = 0.5 * medium.airDensity * CROSS_DRAG * ROD_DIAMETER * chain.restLength[node] * speed;
  addDrag(node, mass, UP, drag, drag);
}

function loadLineNode(chain: Chain, medium: Medium, node: number): void {
  const { line } = chain;
  const metres = 0.5 * (chain.restLength[node] + chain.restLength[node + 1]);
  const mass = line.massPerMetre * metres;
  const wet = immersion(chain, node, WETTING_HEIGHT);
  addVerletInertia(chain, node, mass);
  addLift(node, mass * medium.gravity * ((wet * WATER_DENSITY) / line.density - 1));

  // Per metre, F = (½·ρ·C·d·|u| + viscous term)·u, with far more of it across the line than along it.
  meetFlow(chain, medium, node, wet);
  normalize(tangent, span(tangent, chain.position, node - 1, node + 1));
  const speedAlong = dot(relative, tangent);
  const speedAcross = Math.sqrt(Math.max(0, dot(relative, relative) - speedAlong ** 2));
  const pressure = 0.5 * (medium.airDensity + wet * WATER_DENSITY) * line.diameter;
  const viscosity = AIR_VISCOSITY + wet * WATER_VISCOSITY;
  const along = metres * (pressure * Math.PI * SKIN_DRAG * Math.abs(speedAlong) + viscosity);
  const across = metres * (pressure * CROSS_DRAG * speedAcross + 4 * viscosity);
  addDrag(node, mass, tangent, along, across);

  if (wet > 0) addSurfaceFilm(chain, node, metres * line.filmStrength);
}

function loadEndBody(chain: Chain, medium: Medium, node: number): void {
  const { end } = chain;
  const mass = end.mass + 0.5 * chain.line.massPerMetre * chain.restLength[node];
  const wet = immersion(chain, node, end.height);
  addSecondOrderInertia(chain, node, mass);
  addLift(node, mass * medium.gravity * (wet * end.buoyancy - 1));
  accumulate(freeMotion.load, node, end.surge, mass * wet * end.buoyancy);
  accumulate(freeMotion.load, node, end.force, 1);

  // F = ½·ρ·CdA·|u|·u, in water for each of the two components of u by itself.
  const speed = length(meetFlow(chain, medium, node, wet));
  const speedAlong = Math.abs(dot(relative, end.axis));
  const speedAcross = Math.sqrt(Math.max(0, speed ** 2 - speedAlong ** 2));
  const inAir = 0.5 * medium.airDensity * end.airDrag * speed;
  const pressure = 0.5 * WATER_DENSITY * wet;
  const along = inAir + pressure * end.waterDragAlong * speedAlong;
  const across = inAir + pressure * end.waterDragAcross * speedAcross;
  addDrag(node, mass, end.axis, along, across);

  const bobbing = end.buoyancy > 1 ? 4 * wet * (1 - wet) * BOBBING_DAMPING * mass : 0;
  addDrag(node, 0, UP, bobbing, 0);
}

/** Position Verlet: left alone, next = 2·now − previous + h²·a. */
function addVerletInertia(chain: Chain, node: number, mass: number): void {
  freeMotion.rate[node] = 1 / STEP;
  store(freeMotion.origin, node, load(here, chain.position, node));
  store(freeMotion.load, node, scale(velocity, load(velocity, chain.velocity, node), mass / STEP));
}

/** BDF2, y′ = (3/2h)·(y − (4·now − previous)/3), for position and velocity: a first-order step would deaden the rod. */
function addSecondOrderInertia(chain: Chain, node: number, mass: number): void {
  const rate = (freeMotion.rate[node] = 1.5 / STEP);
  extrapolate(here, chain.position, chain.previousPosition, node);
  extrapolate(velocity, chain.velocity, chain.previousVelocity, node);
  store(freeMotion.origin, node, here);
  store(freeMotion.load, node, scale(velocity, velocity, mass * rate));
}

function extrapolate(out: Vec3, now: Float64Array, previous: Float64Array, node: number): void {
  subtract(earlier, load(out, now, node), load(earlier, previous, node));
  addScaled(out, out, earlier, 1 / 3);
}

function addLift(node: number, newtons: number): void {
  freeMotion.load[3 * node + 1] += newtons;
}

/** Sets `flow` to the wind or the current, and returns the node's velocity through it. */
function meetFlow(chain: Chain, medium: Medium, node: number, wet: number): Vec3 {
  if (wet > 0) load(flow, chain.current, node);
  else copy(flow, medium.wind);
  return subtract(relative, load(relative, chain.velocity, node), flow);
}

/** F = −m·a + C·(flow − v), with C in N·s/m. Both are taken at the end of the step, so no drag is too strong for it. */
function addDrag(node: number, mass: number, axis: Vec3, along: number, across: number): void {
  const rate = freeMotion.rate[node];
  const inertia = mass * rate;
  addAxial(freeMotion.resistance, node, axis, rate * (inertia + along), rate * (inertia + across));
  accumulate(freeMotion.load, node, flow, across);
  accumulate(freeMotion.load, node, axis, (along - across) * dot(flow, axis));
}

/** A spring to the surface that pulls no harder than `strength`, and lets go of line that is dragged through. */
function addSurfaceFilm(chain: Chain, node: number, strength: number): void {
  const depth = chain.waterLevel[node] - chain.position[3 * node + 1];
  if (depth > FILM_DEPTH || depth < -FILM_SAG) return;
  const stiffness = strength / Math.max(depth, FILM_SAG);
  addAxial(freeMotion.resistance, node, UP, stiffness, 0);
  addLift(node, stiffness * depth);
  addDrag(node, 0, UP, 0, (FILM_GRIP * strength) / (FILM_SLIP_SPEED + length(relative)));
}
