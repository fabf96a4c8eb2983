/** A hook has a hold, which strains of several kinds wear away. When none is left it comes out. */
import { lerp, moveToward, ramp, square } from '../../../math/scalar';
import { emit } from '../../events';
import { slackOf } from '../../tackle/readings';
import type { Fish } from '../../world/fish';
import type { Angler } from '../angler';
import { isInRefuge } from './ploys';
import { bignessOf, callsForSlack, isThrash, STRAINS, type Fight, type Strain } from './state';

/** The hold of a hook that has caught badly and well, and the share of that which a feeble strike gives. */
const HOLD = [0.5, 1.15] as const;
const FEEBLE_STRIKE = 0.75;
/** A shake and a leap are violent for so many seconds. */
const VIOLENT_SECONDS = { shake: 1, jump: 0.35 };
/** Newtons between which the tearing grows, as a square: a line that is nearly slack is forgiven. */
const TEARING_PULL = [1.5, 5.5] as const;
/** Winding takes up the slack that each swing of the head makes, so it tears this share from so many newtons, on any drag. */
const WINDING = { share: 0.6, pull: [0.5, 1.5] } as const;
/** What a whole thrash on a tight line takes from the hook of a big fish. The first of a fight only warns. */
const THRASH_TEAR = 0.55;
const FIRST_THRASH_SHARE = 0.2;
/** So much is felt to go. */
const FELT_TEAR = 0.02;
/** A leap is violent from this many metres under the surface. */
const BREAKING_DEPTH = 0.5;
/** Any pull takes (pull / this many newtons)⁴ in this many seconds. A sea hook is stouter. */
const FORCE = { newtons: { spinning: 30, fly: 30, surf: 42 }, seconds: 6 };
/** Under this pull, in newtons, the line is slack. After the grace, in seconds, that takes so much a second. */
const SLACK_PULL = 0.15;
const SLACK_GRACE = 1.6;
const SLACK_WEAR = 0.2;
/** Metres of loose line within which winding is keeping up with a fish, though it cannot be felt. */
const KEEPING_UP = 1;
/** After a thrash there are this many more seconds in which to take up what was given. */
const TAKING_UP_SECONDS = 2;
/** A second in cover takes this much from a big fish's hook, and any second this much. */
const COVER_WEAR = 0.09;
const TIME_WEAR = 1 / 700;

export function holdLeft({ purchase, firmness, torn }: Fight): number {
  const whole = lerp(HOLD[0], HOLD[1], purchase) * lerp(FEEBLE_STRIKE, 1, firmness);
  return whole - torn.thrash - torn.force - torn.slack - torn.cover - torn.time;
}

/** The strain that has taken most. */
export function worstStrain({ torn }: Fight): Strain {
  return STRAINS.reduce((worst, strain) => (torn[strain] > torn[worst] ? strain : worst));
}

export function wearHold(angler: Angler, fish: Fish, dt: number): void {
  const { fight, tackle } = angler;
  const { torn, struggle } = fight;
  if (isThrash(struggle.move)) tearByThrash(angler, fish, dt);
  loosenBySlack(angler, dt);
  torn.force += (square(square(tackle.wear.knotLoad / FORCE.newtons[tackle.rig.outfit])) * dt) / FORCE.seconds;
  if (isInRefuge(struggle, fish)) torn.cover += COVER_WEAR * bignessOf(fish) * dt;
  torn.time += TIME_WEAR * dt;
}

function tearByThrash({ fight, tackle, input, events }: Angler, fish: Fish, dt: number): void {
  const { move, thrashes } = fight.struggle;
  const violentSeconds = VIOLENT_SECONDS[move === 'jump' ? move : 'shake'];
  const isDeep = fish.position.y - tackle.chain.end.swell < -BREAKING_DEPTH;
  if (fight.thrashSeconds >= violentSeconds || (move === 'jump' && isDeep)) return;
  fight.thrashSeconds += dt;
  const byPull = square(ramp(TEARING_PULL[0], TEARING_PULL[1], tackle.wear.knotLoad));
  const byWinding = WINDING.share * input.crank * ramp(WINDING.pull[0], WINDING.pull[1], tackle.wear.knotLoad);
  const share = (Math.max(byPull, byWinding) * dt) / violentSeconds;
  const tear = THRASH_TEAR * bignessOf(fish) * share * (thrashes === 1 ? FIRST_THRASH_SHARE : 1);
  if (fight.thrashTore < FELT_TEAR && fight.thrashTore + tear >= FELT_TEAR)
    emit(events, 'tear', fish.position, fish.mass);
  fight.thrashTore += tear;
  fight.torn.thrash += tear;
}

/** Slack that is given to a thrash, or to free a fouled line, does no harm. */
function loosenBySlack({ fight, tackle }: Angler, dt: number): void {
  const { move } = fight.struggle;
  if (callsForSlack(move) || fight.fouled) {
    fight.slackSeconds = -TAKING_UP_SECONDS;
  } else if (tackle.wear.knotLoad < SLACK_PULL && (tackle.reel.windInSpeed === 0 || slackOf(tackle) > KEEPING_UP)) {
    fight.slackSeconds += dt;
  } else {
    fight.slackSeconds = moveToward(fight.slackSeconds, 0, fight.slackSeconds > 0 ? 3 * dt : dt);
  }
  if (fight.slackSeconds > SLACK_GRACE) fight.torn.slack += SLACK_WEAR * dt;
}
