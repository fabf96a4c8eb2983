import type { Pose } from '../../math/pose';
import { ramp } from '../../math/scalar';
import type { Angler } from '../../sim/angler/angler';
import { isCastingFly } from '../../sim/angler/flyCasting';
import type { InputRecord } from '../../sim/angler/inputRecord';
import { isReadyForNet } from '../../sim/angler/landing/netting';
import { sideOf } from '../../sim/angler/stance';
import { LINE_PER_TURN } from '../../sim/tackle/dimensions';
import { Crank, reachesCrank } from './crank';
import { fishingTrigger, type Hand } from './hand';

/** A squeeze closes the hand above the first value and opens it below the second. */
const CLOSES = 0.55;
const OPENS = 0.3;

/**
 * The hand that does not hold the rod. Closed near the reel it takes the crank, and anywhere else the net. With a fly
 * and no fish on, it takes the line.
 */
export class ReelHand {
  private holds: 'nothing' | 'crank' | 'net' | 'line' = 'nothing';
  private readonly crank = new Crank();

  /** Sets `crank` and `net`, given the record's poses. */
  work(input: InputRecord, hand: Hand, angler: Angler, dt: number): void {
    const { params, holding, tackle } = angler;
    const seen = hand.tracked.tracking !== 'lost';
    if (seen) this.grasp(input.grip, input.otherHand, hand, angler);
    // With the rod put aside there is no crank, however near the hands are to each other.
    if (holding === 'fish' && this.holds === 'crank') this.holds = 'net';

    const turns = this.holds === 'crank' ? this.crank.turn(input.otherHand.position, input.grip, dt) : 0;
    const byCircling = ramp(0, params[tackle.keys.speed], turns * LINE_PER_TURN[tackle.rig.outfit]);
    const byTrigger = hand.tracked.bare ? 0 : windingShare(fishingTrigger(hand));
    input.crank = seen ? Math.max(byCircling, byTrigger) : 0;
    // A hand that has the line as a fish is hooked is not reaching for the net.
    const holdsLine = this.holds === 'line' && isCastingFly(angler);
    input.net = holdsLine || this.holds === 'net' || (hand.tracked.kind === 'wand' && netsUnbidden(hand, angler));
  }

  private grasp(rod: Pose, { position }: Pose, hand: Hand, angler: Angler): void {
    const closure = hand.tracked.bare ? fishingTrigger(hand) : hand.tracked.squeeze;
    if (closure < OPENS) this.holds = 'nothing';
    if (closure < CLOSES || this.holds !== 'nothing') return;
    if (isCastingFly(angler)) this.holds = 'line';
    else
      this.holds = reachesCrank(position, rod, -sideOf(angler.params['player.hand']), angler.tackle.rig.outfit)
        ? 'crank'
        : 'net';
    this.crank.take(position, rod);
  }
}

/** A wand may have no squeeze, so its net comes out by itself, and its trigger lets the fish go. */
function netsUnbidden(hand: Hand, angler: Angler): boolean {
  return angler.holding === 'fish' ? fishingTrigger(hand) > CLOSES : isReadyForNet(angler);
}

/** A finger that rests on a trigger does not wind, and one that nearly closes it winds flat out. */
export function windingShare(pull: number): number {
  return ramp(0.15, 0.95, pull);
}
