import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { plainKeepsakes } from '../../content/keepsakes';
import { lerp, ramp } from '../../math/scalar';
import { set, vec3 } from '../../math/vec3';
import type { AnglerPose } from '../../sim/angler/pose';
import type { FishPose } from '../../sim/world/fish';
import type { AnglerStage } from '../angler/anglerStage';
import { Armature, placeBone, scaleBone } from '../angler/armature';
import type { Hands } from '../angler/hands/hands';
import { createSkinnedMesh } from '../angler/skinnedMesh';
import { FIGURE_SKELETON } from './layout';
import { modelFigure } from './model';
import { COLOURINGS } from './colourings';
import { Posture } from './posture';

/** How far fingers close round a fish that is shown to others, for fish from the first length to the second, in metres. */
const GRIP = { lengths: [0.25, 0.9], shares: [0.35, 0.9] } as const;

const size = vec3();

/** The player as a camera sees them, all but the hands. It takes one draw, with the program of the tackle. */
export class Figure {
  private readonly armature: Armature;
  private readonly mesh: Mesh;
  private readonly posture = new Posture();
  private readonly worn = plainKeepsakes();
  private colouring = 0;

  constructor(stage: AnglerStage) {
    this.armature = Armature.build(stage, 'figure', FIGURE_SKELETON);
    this.mesh = createSkinnedMesh(stage, 'figure', modelFigure(COLOURINGS[0], this.worn), this.armature);
  }

  /** Call it after the hands have been posed. It turns their cuffs to its own elbows. */
  update(angler: AnglerPose, hands: Hands, shown: boolean): void {
    this.mesh.isVisible = shown;
    if (!shown) return;
    this.dress(angler);
    const { posture } = this;
    const { side } = angler;
    posture.stand(angler);
    hands.rod.turnCuffTo(posture.reach(side, hands.rod.wrist.position), side);
    hands.other.turnCuffTo(posture.reach(-side, hands.other.wrist.position), -side);
    if (angler.fish && angler.holding === 'fish') showOff(hands, angler.fish, angler.twoHanded);

    const { bones } = this.armature;
    for (let i = 0; i < bones.length; i++) {
      placeBone(bones[i], posture.joints[i]);
      scaleBone(bones[i], set(size, 1, posture.joints[i].stretch, 1));
    }
  }

  private dress({ keepsakes, colouring }: AnglerPose): void {
    const { hat, pennant } = this.worn;
    if (keepsakes.hat === hat && keepsakes.pennant === pennant && colouring === this.colouring) return;
    this.colouring = colouring;
    modelFigure(COLOURINGS[colouring], Object.assign(this.worn, keepsakes)).applyToMesh(this.mesh);
  }
}

/** Fingers close on the flank that is away from the angler, where they would hide a small fish from everyone else. */
function showOff(hands: Hands, { length }: FishPose, twoHanded: number): void {
  const share = lerp(...GRIP.shares, ramp(...GRIP.lengths, length));
  hands.other.loosen(share);
  hands.rod.loosen(lerp(1, share, twoHanded));
}
