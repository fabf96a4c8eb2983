import type { Vec3 } from '../../math/vec3';
import { happened } from '../../sim/events';
import { COVER, type CoverKind } from '../../sim/lake/cover';
import type { Game } from '../../sim/state';

/** What the player has done since the last cast, for challenges that a catch's record does not settle. */
export interface Feats {
  /** Metres, once the cast has come down on the water; else 0. */
  castDistance: number;
  /** The kinds of cover that it came down within a metre of. */
  castBeside: CoverKind[];
  featherSeconds: number;
  jigHops: number;
  /** `game.time` when the jig last touched down. */
  lastHopAt: number;
  nibbles: number;
  /** Metres that the hooked fish has taken against the drag. */
  lineGiven: number;
}

/** Metres from the edge of a patch of cover. */
const BESIDE = 1;
/** Metres: anything shorter is lowered in, not cast. */
const SHORTEST_CAST = 4;
/** Metres above still water: a lure that stops higher lies on the bank or the planks. */
const AFLOAT = 0.3;
/** Touches of the bed that come closer together are one bounce. */
const HOP_SECONDS = 0.6;

export function noFeats(): Feats {
  return {
    castDistance: 0,
    castBeside: [],
    featherSeconds: 0,
    jigHops: 0,
    lastHopAt: -Infinity,
    nibbles: 0,
    lineGiven: 0,
  };
}

/** Adds a frame of `dt` seconds. */
export function noteFeats(feats: Feats, game: Game, dt: number): void {
  const { events, phase, tackle } = game;
  if (happened(events, 'cast')) Object.assign(feats, noFeats());
  else if (tackle.reel.feather > 0) feats.featherSeconds += dt;

  if (happened(events, 'castEnded') && game.cast.distance >= SHORTEST_CAST && tackle.lure.y < AFLOAT) {
    feats.castDistance = game.cast.distance;
    feats.castBeside = coverBeside(tackle.lure);
  }
  if (happened(events, 'tick') && tackle.rig === 'jig' && tackle.lure.y < 0) {
    if (game.time - feats.lastHopAt > HOP_SECONDS) feats.jigHops++;
    feats.lastHopAt = game.time;
  }

  if (happened(events, 'nibble')) feats.nibbles++;
  if (happened(events, 'hooked')) feats.lineGiven = 0;
  if (phase === 'fighting') feats.lineGiven += Math.max(0, tackle.reel.payOutSpeed) * dt;
}

function coverBeside({ x, z }: Vec3): CoverKind[] {
  return COVER.filter((patch) => Math.hypot(x - patch.x, z - patch.z) <= patch.radius + BESIDE).map(({ kind }) => kind);
}
