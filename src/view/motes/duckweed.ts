import { Constants } from '@babylonjs/core/Engines/constants';
import source from '../../../shaders/duckweed.glsl?raw';
import type { Place } from '../../content/places/place';
import type { Stand } from '../../content/places/spot';
import { lerp } from '../../math/scalar';
import { stride, vec3 } from '../../math/vec3';
import type { AnglerPose } from '../../sim/angler/pose';
import {
  LONGEST_MOTE_STEP,
  MAX_REPULSORS,
  motesAtHome,
  stepMotes,
  type MoteLaw,
  type Repulsors,
} from '../../sim/motes/law';
import type { FishPose } from '../../sim/world/fish';
import { Shortlist } from '../fish/shortlist';
import { LitMaterial } from '../litMaterial';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { MOST_SPRIGS } from './habitats';
import type { Sowing } from './sowing';
import { Swarm } from './swarm';

/** Overdamped, as things that float are: a hole closes in a few seconds and does not ring. */
const LAW: MoteLaw = { attraction: 2.4, drag: 4.5, softening: 0.07, level: true };
/** The radii of the holes, in metres: the float's, and a fish's, which grows with its length. */
const FLOAT_HOLE = 0.26;
const FISH_HOLE = { least: 0.15, perMetre: 0.45 };
/** Seconds. It creeps, so at a headset's rate every other frame will do. */
const LEAST_STEP = 0.015;
/** New weed is run on for this many steps before it is shown, so that it has already parted around what is in it. */
const SETTLING_STEPS = 30;

/** Duckweed, which parts around the float and the fish and closes again. */
export async function createDuckweed(stage: Stage, place: Place, firstStand: Stand): Promise<View> {
  const material = new LitMaterial(stage.scene, 'duckweed', source, {
    attributes: ['position', 'place', 'home', 'look'],
    blend: Constants.ALPHA_COMBINE,
  });
  const swarm = new Swarm(stage.scene, {
    law: LAW,
    capacity: MOST_SPRIGS,
    material,
    shape: 'triangle',
    drawOrder: DRAW_ORDER.onWater,
  });
  await swarm.compile();

  const swimmers = new Shortlist(MAX_REPULSORS - 1);
  let unstepped = 0;
  let unsown: Sowing | null = null;
  const settleAt = async (stand: Stand): Promise<void> => {
    unsown = await stage.build('duckweed', place, stand);
  };
  await settleAt(firstStand);
  return {
    settleAt,
    update({ fishes }, poses, frame) {
      unstepped += frame.dt;
      if (unstepped < LEAST_STEP && frame.dt > 0 && !unsown) return;
      swimmers.follow(fishes, poses, frame);
      findRepulsors(swarm.repulsors, poses, swimmers);
      if (unsown) sow(swarm, unsown);
      unsown = null;
      swarm.update(unstepped, lerp(0.4, 1, frame.detail));
      unstepped = 0;
    },
    dispose: () => swarm.dispose(),
  };
}

function sow(swarm: Swarm, sowing: Sowing): void {
  const state = motesAtHome(sowing.homes);
  for (let step = 0; step < SETTLING_STEPS; step++)
    stepMotes(state, sowing.homes, LAW, swarm.repulsors, LONGEST_MOTE_STEP);
  swarm.sow(sowing, state);
}

const shoulder = vec3();

/** What is high above the surface or deep under it pushes too, but by the inverse square it hardly shows. */
function findRepulsors(repulsors: Repulsors, poses: readonly AnglerPose[], swimmers: Shortlist): void {
  repulsors.count = 0;
  for (let i = 0; i < poses.length && repulsors.count + 2 <= MAX_REPULSORS; i++) {
    const { lure, fish } = poses[i];
    repulsors.add(lure, FLOAT_HOLE);
    if (fish) addFish(repulsors, fish);
  }
  for (let i = 0; i < swimmers.count && repulsors.count < MAX_REPULSORS; i++) addFish(repulsors, swimmers.fishes[i]);
}

function addFish(repulsors: Repulsors, { position, yaw, length }: FishPose): void {
  repulsors.add(stride(shoulder, position, yaw, -length / 3), FISH_HOLE.least + FISH_HOLE.perMetre * length);
}
