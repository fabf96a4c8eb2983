import { addAxial, apply, axial } from '../../../math/block';
import { ramp, square } from '../../../math/scalar';
import {
  accumulate,
  copy,
  dot,
  length,
  load,
  normalize,
  span,
  subtract,
  UP,
  vec3,
  type Vec3,
} from '../../../math/vec3';
import { STEP, WATER_DENSITY } from '../../constants';
import { endNode, TIP, type Chain } from '../chain';
import type { EndBody } from '../endBody';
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

/** The node that is being loaded: its kilograms, how wet it is, and the metres of line that it stands for. */
const body = { mass: 0, wet: 0, metres: 0 };
/** Its drag, in N·s/m. */
const drag = axial();
const here = vec3();
const earlier = vec3();
const flow = vec3();
const relative = vec3();

/** Moves each free node to where it would coast, and sets out the forces that do not depend on its neighbours. */
export function beginFreeMotion(chain: Chain, medium: Medium): void {
  const end = endNode(chain);
  freeMotion.resistance.fill(0, 0, 9 * chain.count);
  for (let node = chain.firstFree; node <= TIP; node++) loadRodNode(chain, medium, node);
  for (let node = TIP + 1; node < end; node++) loadLineNode(chain, medium, node);
  if (end > TIP) loadEndBody(chain, medium, end);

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

export function finishFreeMotion({ firstFree, count, position, velocity }: Chain): void {
  const { origin, rate } = freeMotion;
  for (let node = firstFree; node < count; node++) {
    for (let i = 3 * node; i < 3 * node + 3; i++) velocity[i] = rate[node] * (position[i] - origin[i]);
  }
}

/** How much of something `height` tall, centred on a node, is under water. */
export function immersion(chain: Chain, node: number, height: number): number {
  return ramp(height / 2, -height / 2, chain.position[3 * node + 1] - chain.waterLevel[node]);
}

function loadRodNode(chain: Chain, medium: Medium, node: number): void {
  body.mass = chain.rodMass[node];
  body.wet = 0;
  addSecondOrderInertia(chain, node);
  freeMotion.load[3 * node + 1] -= body.mass * medium.gravity;
  const speed = length(meetFlow(chain, medium, node));
  drag.along = drag.across = 0.5 * medium.airDensity * CROSS_DRAG * ROD_DIAMETER * chain.restLength[node] * speed;
  addDrag(node);
}

function loadLineNode(chain: Chain, medium: Medium, node: number): void {
  const { line } = chain;
  body.metres = 0.5 * (chain.restLength[node] + chain.restLength[node + 1]);
  body.mass = line.massPerMetre * body.metres;
  body.wet = Math.min(1, Math.max(0, 0.5 + (chain.waterLevel[node] - chain.position[3 * node + 1]) / WETTING_HEIGHT));
  addVerletInertia(chain, node);
  freeMotion.load[3 * node + 1] += body.mass * medium.gravity * ((body.wet * WATER_DENSITY) / line.density - 1);
  meetFlow(chain, medium, node);
  findLineDrag(chain, medium, node);
  addDrag(node);
  if (body.wet > 0) addSurfaceFilm(chain, node);
}

/** Per metre, F = (½·ρ·C·d·|u| + viscous term)·u, with far more of it across the line than along it. */
function findLineDrag(chain: Chain, medium: Medium, node: number): void {
  const { x, y, z } = relative;
  const tangent = normalize(drag.axis, span(drag.axis, chain.position, node - 1, node + 1));
  const speedAlong = x * tangent.x + y * tangent.y + z * tangent.z;
  const speedAcross = Math.sqrt(Math.max(0, x * x + y * y + z * z - speedAlong * speedAlong));
  const pressure = 0.5 * (medium.airDensity + body.wet * WATER_DENSITY) * chain.line.diameter;
  const viscosity = AIR_VISCOSITY + body.wet * WATER_VISCOSITY;
  drag.along = body.metres * (pressure * Math.PI * SKIN_DRAG * Math.abs(speedAlong) + viscosity);
  drag.across = body.metres * (pressure * CROSS_DRAG * speedAcross + 4 * viscosity);
}

/** A spring to the surface that pulls no harder than the film bears, and lets go of line that is dragged through. */
function addSurfaceFilm(chain: Chain, node: number): void {
  const depth = chain.waterLevel[node] - chain.position[3 * node + 1];
  if (depth > FILM_DEPTH || depth < -FILM_SAG) return;
  const strength = body.metres * chain.line.filmStrength;
  const stiffness = strength / Math.max(depth, FILM_SAG);
  freeMotion.resistance[9 * node + 4] += stiffness;
  freeMotion.load[3 * node + 1] += stiffness * depth;

  copy(drag.axis, UP);
  drag.along = 0;
  drag.across = (FILM_GRIP * strength) / (FILM_SLIP_SPEED + length(relative));
  addDrag(node);
}

function loadEndBody(chain: Chain, medium: Medium, node: number): void {
  const { end } = chain;
  const mass = (body.mass = end.mass + 0.5 * chain.line.massPerMetre * chain.restLength[node]);
  const wet = (body.wet = immersion(chain, node, end.height));
  addSecondOrderInertia(chain, node);
  freeMotion.load[3 * node + 1] += mass * medium.gravity * (wet * end.buoyancy - 1);
  accumulate(freeMotion.load, node, end.surge, mass * wet * end.buoyancy);
  accumulate(freeMotion.load, node, end.force, 1);
  meetFlow(chain, medium, node);
  findHullDrag(end, medium);
  addDrag(node);

  copy(drag.axis, UP);
  drag.along = end.buoyancy > 1 ? 4 * wet * (1 - wet) * BOBBING_DAMPING * mass : 0;
  drag.across = 0;
  addDrag(node);
}

/** F = ½·ρ·CdA·|u|·u, in water for each of the two components of u by itself. */
function findHullDrag(end: EndBody, medium: Medium): void {
  const speed = length(relative);
  const speedAlong = Math.abs(dot(relative, copy(drag.axis, end.axis)));
  const speedAcross = Math.sqrt(Math.max(0, square(speed) - square(speedAlong)));
  const inAir = 0.5 * medium.airDensity * end.airDrag * speed;
  const pressure = 0.5 * WATER_DENSITY * body.wet;
  drag.along = inAir + pressure * end.waterDragAlong * speedAlong;
  drag.across = inAir + pressure * end.waterDragAcross * speedAcross;
}

/** Position Verlet: left alone, next = 2·now − previous + h²·a. */
function addVerletInertia({ position, velocity }: Chain, node: number): void {
  const rate = (freeMotion.rate[node] = 1 / STEP);
  for (let i = 3 * node; i < 3 * node + 3; i++) {
    freeMotion.origin[i] = position[i];
    freeMotion.load[i] = body.mass * rate * velocity[i];
  }
  addMass(node);
}

/** BDF2, y′ = (3/2h)·(y − (4·now − previous)/3), for position and velocity: a first-order step would deaden the rod. */
function addSecondOrderInertia(chain: Chain, node: number): void {
  const rate = (freeMotion.rate[node] = 1.5 / STEP);
  for (let i = 3 * node; i < 3 * node + 3; i++) {
    freeMotion.origin[i] = (4 * chain.position[i] - chain.previousPosition[i]) / 3;
    freeMotion.load[i] = (body.mass * rate * (4 * chain.velocity[i] - chain.previousVelocity[i])) / 3;
  }
  addMass(node);
}

function addMass(node: number): void {
  const inertia = body.mass * square(freeMotion.rate[node]);
  for (let i = 9 * node; i < 9 * node + 9; i += 4) freeMotion.resistance[i] += inertia;
}

/** Sets `flow` to the wind or the current, and `relative` to the node's velocity through it. */
function meetFlow(chain: Chain, medium: Medium, node: number): Vec3 {
  if (body.wet > 0) load(flow, chain.current, node);
  else copy(flow, medium.wind);
  return subtract(relative, load(relative, chain.velocity, node), flow);
}

/** F = C·(flow − v). The velocity is that at the end of the step, so no drag is too strong for it. */
function addDrag(node: number): void {
  const { axis, along, across } = drag;
  const alongFlow = (along - across) * (flow.x * axis.x + flow.y * axis.y + flow.z * axis.z);
  freeMotion.load[3 * node] += across * flow.x + alongFlow * axis.x;
  freeMotion.load[3 * node + 1] += across * flow.y + alongFlow * axis.y;
  freeMotion.load[3 * node + 2] += across * flow.z + alongFlow * axis.z;
  drag.along *= freeMotion.rate[node];
  drag.across *= freeMotion.rate[node];
  addAxial(freeMotion.resistance, node, drag, 1);
}
