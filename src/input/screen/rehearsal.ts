import type { Terrain } from '../../content/places/place';
import { buildTree } from '../../math/collision/tree';
import { copyPose } from '../../math/pose';
import { set, vec3 } from '../../math/vec3';
import { keysIn } from '../../params/groups';
import type { Params } from '../../params/table';
import { createAngler, type Angler } from '../../sim/angler/angler';
import { stepCasting } from '../../sim/angler/casting';
import { holdRod, REST_PITCH } from '../../sim/angler/stance';
import { STEP } from '../../sim/constants';
import type { Surroundings } from '../../sim/tackle/surroundings';
import { stepTackle } from '../../sim/tackle/tackle';
import { CastStroke } from './castStroke';

const TACKLE_KEYS = [...keysIn('rod', 'surf', 'cast'), 'line.material', 'line.diameter', 'rig.kind'] as const;
/** Metres: about what default tackle throws, which serves until the first rehearsal is over. */
const USUAL_RANGE = 38;
/** A rehearsal runs this many times as fast as play, so that it is over before a cast has been wound up. */
const PACE = 10;
/** Longer than any cast takes. */
const MOST_SECONDS = 12;

const OPEN_WATER: Terrain = {
  solids: buildTree([]),
  weeds: [],
  ground: () => -10,
  current: (out) => set(out, 0, 0, 0),
};

/** Finds how far the tackle in hand can throw, by casting with a copy of it in calm air, a little in each frame. */
export class Rehearsal {
  /** Metres. */
  longest = USUAL_RANGE;
  private params: Params | null = null;
  private cast: Iterator<void, number> | null = null;

  update(angler: Angler, dt: number): void {
    if (!this.knows(angler.params)) {
      this.params = { ...angler.params };
      this.cast = castFlatOut(createAngler(this.params, angler.stand, 0));
    }
    for (let left = PACE * dt; this.cast && left > 0; left -= STEP) {
      const { done, value } = this.cast.next();
      if (!done) continue;
      this.longest = value;
      this.cast = null;
    }
  }

  private knows(params: Params): boolean {
    for (let i = 0; i < TACKLE_KEYS.length; i++) {
      if (this.params?.[TACKLE_KEYS[i]] !== params[TACKLE_KEYS[i]]) return false;
    }
    return true;
  }
}

/** Yields after each step, and returns the distance. */
function* castFlatOut(angler: Angler): Generator<void, number> {
  const { input, tackle, params, stand } = angler;
  const calm: Surroundings = { place: OPEN_WATER, waves: [], weather: { wind: vec3(), hour: 0 }, steps: 0 };
  const stroke = new CastStroke();
  stroke.takeBack(REST_PITCH);
  stroke.throwTo(1, 1);
  while (angler.phase !== 'fishing' && angler.time < MOST_SECONDS) {
    angler.time = ++calm.steps * STEP;
    stroke.update(angler, STEP);
    holdRod(input, params['player.hand'], stand.yaw, stand.yaw, stroke.pitch);
    input.steadying = stroke.stage === 'back' ? 'tackle' : 'nothing';
    angler.finger = stroke.finger;
    copyPose(tackle.grip, input.grip);
    stepTackle(tackle, params, calm, angler.phase === 'ready' ? 'hanging' : 'flying');
    stepCasting(angler, calm);
    yield;
  }
  return angler.cast.distance;
}
