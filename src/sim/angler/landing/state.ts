import { pose, type Pose } from '../../../math/pose';
import { vec3, type Vec3 } from '../../../math/vec3';
import { createLie, type Lie } from './spine';

/** From the net or the lift, by way of the hands, back to the water. */
export interface Landing {
  /** Seconds for which a hooked fish has hung clear of the water. */
  liftedSeconds: number;
  /** And for which a beaten one has lain aground in the wash of a beach. */
  strandedSeconds: number;
  /** Where its middle was when it came into the net or the hand, and how many seconds ago. */
  from: Vec3;
  seconds: number;
  /** The hand has been open since it came, and has then closed on it, so that opening lets it go. */
  opened: boolean;
  gripped: boolean;
  /** From 0, in the hand, to 1, put aside. */
  rodAside: number;
  /** From 0 to 1, as the rod hand comes under the fish too. */
  twoHanded: number;
  /** The fish's own frame, as the hands bear it, about the point of its spine that is midway between them. */
  seat: Pose;
  lie: Lie;
  /** How fast its sag is changing, per second. */
  sagRate: number;
  kicks: number;
  sinceKick: number;
  /** It has been held clear of the water, so from now on it may be lowered into it. */
  raised: boolean;
  /** From 0 to 1, as low hands reach on down to the water, and as the fish gets its breath back there. */
  dipped: number;
  revived: number;
}

export function createLanding(): Landing {
  return {
    liftedSeconds: 0,
    strandedSeconds: 0,
    from: vec3(),
    seconds: 0,
    opened: false,
    gripped: false,
    rodAside: 0,
    twoHanded: 0,
    seat: pose(),
    lie: createLie(),
    sagRate: 0,
    kicks: 0,
    sinceKick: 0,
    raised: false,
    dipped: 0,
    revived: 0,
  };
}
