import '@babylonjs/core/Materials/standardMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { SolidParticleSystem } from '@babylonjs/core/Particles/solidParticleSystem';
import type { Scene } from '@babylonjs/core/scene';
import source from '../../../shaders/duckweed.glsl?raw';
import { createRandom, uniform } from '../../../src/math/random';
import { vec3 } from '../../../src/math/vec3';
import {
  FLOATS_PER_MOTE,
  MAX_REPULSORS,
  motesAtHome,
  Repulsors,
  stepMotes,
  type MoteLaw,
} from '../../../src/sim/motes/law';
import { LitMaterial } from '../../../src/view/litMaterial';
import { Swarm } from '../../../src/view/motes/swarm';
import { buildHere } from '../../../src/view/building/jobs';
import { createStage } from '../../../src/view/stage';
import { compare, median, type Comparison } from '../statistics';
import { createBlankScene } from './blankScene';

const MOTES = 200_000;
const LAW: MoteLaw = { attraction: 2.4, drag: 4.5, softening: 0.07, level: false };
const DT = 1 / 72;
const WARM_UP_FRAMES = 3;
const TIMED_FRAMES = 9;

/**
 * A whole frame of each: the step, and the drawing of a triangle for each mote. The GPU's work is really done, and
 * waited for outside the timing.
 */
export async function benchMotes(): Promise<Comparison & { motes: number }> {
  const random = createRandom(1);
  const homes = Float32Array.from({ length: 3 * MOTES }, (_, i) => uniform(random, -5, 5) - (i % 3 === 2 ? 30 : 0));
  const scenes = [createBlankScene(), createBlankScene()];
  const swarm = await createSwarm(scenes[0], homes);
  const state = motesAtHome(homes);
  const steps = [() => swarm.update(DT, 1), stepSolidParticles(scenes[1], homes, state)];
  await Promise.all(scenes.map((scene) => scene.whenReadyAsync()));

  const times = scenes.map((): number[] => []);
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    for (const [i, scene] of scenes.entries()) {
      const start = performance.now();
      steps[i]();
      scene.render();
      times[i].push(1000 * (performance.now() - start));
      await scene.getEngine().readPixels(0, 0, 1, 1);
    }
  }
  if (!swarm.read().every((value, i) => Math.abs(value - state[i]) < 1e-3)) throw new Error('The two swarms differ.');
  const [ours, peer] = times.map((all) => median(all.slice(WARM_UP_FRAMES)));
  return { ...compare(ours, peer), motes: MOTES };
}

function placeRepulsors(repulsors: Repulsors): Repulsors {
  for (let i = 0; i < MAX_REPULSORS; i++) repulsors.add(vec3(i - 4, 0, -30), 0.5);
  return repulsors;
}

async function createSwarm(scene: Scene, homes: Float32Array): Promise<Swarm> {
  const material = new LitMaterial(createStage(scene, buildHere).scene, 'motes', source, {
    attributes: ['position', 'place', 'home', 'look'],
  });
  const swarm = new Swarm(scene, { law: LAW, capacity: MOTES, material, shape: 'triangle', drawOrder: 0 });
  await swarm.compile();
  swarm.sow({ homes, looks: new Float32Array(4 * MOTES).fill(0.01) });
  placeRepulsors(swarm.repulsors);
  return swarm;
}

/** The game's own CPU form of the law moves the particles, and all else that the system could work out is off. */
function stepSolidParticles(scene: Scene, homes: Float32Array, state: Float32Array): () => void {
  const system = new SolidParticleSystem('motes', scene);
  const triangle = new Mesh('triangle', scene);
  triangle.setVerticesData('position', [0, 0.01, 0, -0.01, 0, 0, 0.01, 0, 0]);
  triangle.setVerticesData('normal', [0, 0, 1, 0, 0, 1, 0, 0, 1]);
  triangle.setIndices([0, 1, 2]);
  system.addShape(triangle, MOTES);
  triangle.dispose();
  system.buildMesh();
  system.isAlwaysVisible = true;
  system.computeParticleRotation = system.computeParticleColor = system.computeParticleTexture = false;

  const repulsors = placeRepulsors(new Repulsors(LAW));
  system.updateParticle = (particle) => {
    particle.position.fromArray(state, FLOATS_PER_MOTE * particle.idx);
    return particle;
  };
  return () => {
    stepMotes(state, homes, LAW, repulsors, DT);
    system.setParticles();
  };
}
