import { ease, ramp } from '../../math/scalar';
import { distance, length, load, set, vec3 } from '../../math/vec3';
import { emit } from '../events';
import type { Game } from '../state';
import { endImmersion, endNode, endPosition, endVelocity, TIP } from '../tackle/chain';
import type { Tackle } from '../tackle/tackle';
import { scare } from './swimming';

/** The end of the line as the lake notices it. */
export interface Bait {
  /** There is a hook in the water with no fish on it. */
  offered: boolean;
  /** How well it is being worked, from 0 to 1. */
  allure: number;
  /** Seconds since it came down. */
  soakSeconds: number;
  /** Of the chain's end, in m/s. */
  speed: number;
  wet: boolean;
  onBed: boolean;
  /** Seconds since a popper spat or a jig was hopped. */
  sinceTwitch: number;
  /** A nibble pulls down with this many newtons for this many more seconds. */
  tug: number;
  tugLeft: number;
}

/** m/s: slower than this makes no splash, and no tick on the bed. */
const SPLASH_SPEED = 0.6;
const TICK_SPEED = 0.2;
/** A pull that takes a popper or a jig through this speed, in m/s, is a twitch. Steady winding is slower. */
const TWITCH_SPEED = 1.15;
const FLUTTER_SPEED = 0.4;
/** The speeds between which a spinner's blade starts to turn, and between which it becomes too fast to chase. */
const SPINNER_STARTS = [0.15, 0.4] as const;
const SPINNER_RACES = [1.6, 2.4] as const;
/** Metres of slack in a line that is as tight as it can lie, and in one that passes nothing on. */
export const TIGHT_LINE = 0.4;
const DEADENING_SLACK = 2.5;

const position = vec3();
const velocity = vec3();
const tip = vec3();

export function createBait(): Bait {
  return {
    offered: false,
    allure: 0,
    soakSeconds: 0,
    speed: 0,
    wet: false,
    onBed: false,
    sinceTwitch: 60,
    tug: 0,
    tugLeft: 0,
  };
}

/** Announces the splashes, ticks and pops of whatever is on the line, and judges how tempting it is. */
export function watchBait(game: Game, dt: number): void {
  const { bait, tackle } = game;
  const { chain } = tackle;
  const speed = length(endVelocity(velocity, chain));
  endPosition(position, chain);
  watchSurface(game);

  const onBed = position.y < chain.groundLevel[endNode(chain)] + (bait.onBed ? 0.06 : 0.01);
  if (onBed && !bait.onBed && !game.fishOn && bait.speed > TICK_SPEED) emit(game.events, 'tick', position, bait.speed);
  bait.onBed = onBed;

  bait.offered = game.phase === 'fishing' && !game.fishOn && chain.tornLink < 0 && bait.wet;
  bait.soakSeconds = game.phase === 'fishing' ? bait.soakSeconds + dt : 0;
  bait.sinceTwitch += dt;
  if (bait.offered && speed > TWITCH_SPEED && bait.speed <= TWITCH_SPEED && bait.sinceTwitch > 0.3) {
    bait.sinceTwitch = 0;
    if (tackle.rig === 'popper') emit(game.events, 'pop', position, speed);
  }
  // A jig flutters as it falls, which is as good as a hop.
  if (tackle.rig === 'jig' && velocity.y < -FLUTTER_SPEED) bait.sinceTwitch = Math.min(bait.sinceTwitch, 1);
  bait.speed = speed;
  bait.allure = ease(bait.allure, bait.offered ? presentation(game) : 0, 0.4, dt);

  if (game.fishOn || game.phase !== 'fishing') return;
  bait.tugLeft = Math.max(0, bait.tugLeft - dt);
  set(chain.end.force, 0, bait.tugLeft > 0 ? -bait.tug : 0, 0);
}

function watchSurface({ bait, tackle, events, fight, fishes, phase }: Game): void {
  const { chain } = tackle;
  const wetness = endImmersion(chain);
  const momentum = chain.end.mass * bait.speed;
  if (!bait.wet && wetness > 0) {
    bait.wet = true;
    if (bait.speed < SPLASH_SPEED) return;
    emit(events, 'splash', position, momentum);
    scare(fishes, position, momentum);
  } else if (bait.wet && position.y > chain.waterLevel[endNode(chain)] + chain.end.height / 2 + 0.04) {
    bait.wet = false;
    if (phase !== 'fighting' || velocity.y < 1 || fight.struggle.move !== 'jump') return;
    fight.struggle.jumps++;
    emit(events, 'jump', position, momentum);
  }
}

/** Each rig needs its own retrieve. */
function presentation({ bait, tackle }: Game): number {
  const { chain } = tackle;
  switch (tackle.rig) {
    case 'float':
      return ramp(0.9, 0.4, bait.speed);
    case 'spinner':
      return ramp(...SPINNER_STARTS, bait.speed) * (1 - ramp(...SPINNER_RACES, bait.speed));
    case 'popper':
      return 0.05 + 0.95 * ramp(4, 2, bait.sinceTwitch);
    case 'jig':
      return (
        (0.05 + 0.95 * ramp(4, 2, bait.sinceTwitch)) * ramp(2.5, 1.2, position.y - chain.groundLevel[endNode(chain)])
      );
  }
}

/** How many metres longer the line is than the straight way from the tip to the lure. */
export function slackOf({ chain, lure, lineOut, beyondFloat }: Tackle): number {
  return Math.max(0, lineOut - beyondFloat - distance(load(tip, chain.position, TIP), lure));
}

/** How much of a touch at the hook reaches the rod, from 0 to 1. Slack soaks it up, and so does stretch. */
export function feltShare(tackle: Tackle): number {
  const springiness = tackle.lineOut / tackle.chain.line.stiffness;
  return ramp(DEADENING_SLACK, TIGHT_LINE, slackOf(tackle)) / (1 + 2 * springiness);
}
