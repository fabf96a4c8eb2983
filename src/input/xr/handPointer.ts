import { forwardOf, pose, poseToWorld, type Pose } from '../../math/pose';
import { copy } from '../../math/vec3';
import type { Pointing } from '../device';
import type { Hand } from './hand';

const ray = pose();

/** Points with whichever hand last pulled its trigger, and settles what each pull is for. */
export class HandPointer {
  private hand: Hand | null = null;
  private menuWasDown = true;

  /** Returns the hand that points. */
  choose(pointing: Pointing, rod: Hand, other: Hand): Hand {
    // `captured` is the panels' answer about the ray of the frame before.
    const tested = this.hand;
    rod.pull.update(rod.tracked.trigger, rod === tested && pointing.captured);
    other.pull.update(other.tracked.trigger, other === tested && pointing.captured);
    return (this.hand = choose(tested ?? other, rod, other));
  }

  /** Call it once that hand's ray has been read. */
  update(pointing: Pointing, rod: Hand, other: Hand, room: Pose): void {
    const { tracked, pull } = this.hand ?? other;
    poseToWorld(ray, room, tracked.ray);
    copy(pointing.origin, ray.position);
    forwardOf(pointing.direction, ray);
    pointing.aimed = tracked.tracking !== 'lost';
    pointing.pressed = pointing.aimed && pull.purpose === 'panel';
    pointing.device = tracked.bare ? 'hands' : 'controllers';

    const menuDown = rod.tracked.upperButton || other.tracked.upperButton;
    pointing.command = menuDown && !this.menuWasDown ? 'menu' : null;
    this.menuWasDown = menuDown;
  }
}

function choose(current: Hand, rod: Hand, other: Hand): Hand {
  const spare = current === rod ? other : rod;
  if (spare.tracked.tracking === 'lost') return current;
  return spare.pull.purpose === 'undecided' || current.tracked.tracking === 'lost' ? spare : current;
}
