/** Ways to play a hooked fish. Each goes only by what a player can see, hear and feel. */
import { clamp, DEGREE, ease, lerp, moveToward, wrapAngle } from '../../math/scalar';
import { levelDistance, pitchTo, yawTo } from '../../math/vec3';
import { LOCKED_DRAG } from '../../params/table';
import type { InputRecord } from '../inputRecord';
import { SPOTS } from '../lake/spots';
import { LANDING_RANGE } from '../rules/landing';
import type { Game } from '../state';
import { standStill, type Angler } from './angler';
import { holdCrank, holdRod, look, reachWithNet, REST_PITCH } from './stance';

/** The rod is pumped between these pitches, up in this many seconds and down in this many. */
const PUMP_LOW = 20 * DEGREE;
const PUMP_HIGH = 65 * DEGREE;
const LIFT_SECONDS = 1.3;
const LOWER_SECONDS = 1.1;
const SIDE_STRAIN = 40 * DEGREE;
/** Line that is going out faster than this, in m/s, is a run. */
const RUNNING = 0.3;
/** Under this many newtons the line is about to go slack, and the rod must not be lowered. */
const SLACKENING = 1;

/** Sets the drag to a quarter of the line's strength, lets the fish run, pumps, and lays the rod against its course. */
export function skilled(): Angler {
  let pitch = REST_PITCH;
  let lifting = true;
  let aside = 0;
  let lastBearing: number | null = null;
  return (input, game, dt) => {
    const { reel, tension, chain } = game.tackle;
    const drag = game.params['reel.drag'];
    turnDragTo(input, game, chain.line.knotStrength / 4);

    const bearing = bearingOfLine(game);
    const drift = wrapAngle(bearing - (lastBearing ?? bearing)) / dt;
    lastBearing = bearing;
    aside = ease(aside, clamp(-8 * drift, -1, 1) * SIDE_STRAIN, 0.6, dt);

    const running = reel.payOutSpeed > RUNNING;
    const light = tension < 0.45 * drag;
    if (pitch === (lifting ? PUMP_HIGH : PUMP_LOW)) lifting = !lifting;
    const holdsSteady = running || tension < SLACKENING || isWithinNet(game);
    const wanted = holdsSteady ? lerp(PUMP_LOW, PUMP_HIGH, 0.7) : lifting ? PUMP_HIGH : PUMP_LOW;
    pitch = moveToward(pitch, wanted, (dt * (PUMP_HIGH - PUMP_LOW)) / (lifting ? LIFT_SECONDS : LOWER_SECONDS));
    input.crank = !running && (light || !lifting || holdsSteady) ? 1 : 0;
    faceTheLine(input, game, aside, pitch);
  };
}

/** Locks the drag, points the rod at the fish and winds. */
export function winch(): Angler {
  let pitch = REST_PITCH;
  return (input, game, dt) => {
    turnDragTo(input, game, LOCKED_DRAG);
    pitch = ease(pitch, pitchTo(input.grip.position, game.tackle.lure), 0.2, dt);
    input.crank = 1;
    faceTheLine(input, game, 0, pitch);
  };
}

/** Holds the rod up and winds, which is all that a small fish needs. */
export function steady(): Angler {
  return (input, game) => {
    input.crank = 1;
    faceTheLine(input, game, 0, REST_PITCH);
  };
}

export const FIGHTERS = { skilled, winch, steady, slack: (): Angler => standStill };

export type FighterName = keyof typeof FIGHTERS;

function bearingOfLine(game: Game): number {
  // A rig that hangs from the tip goes wherever the rod does, so following it would lead round in circles.
  const spot = SPOTS[game.spot];
  return game.phase === 'ready' ? spot.yaw : yawTo(spot.floor, game.tackle.lure);
}

function turnDragTo(input: InputRecord, game: Game, newtons: number): void {
  const gap = newtons - game.params['reel.drag'];
  input.dragTurn = Math.abs(gap) < 0.3 ? 0 : Math.sign(gap);
}

function isWithinNet(game: Game): boolean {
  return levelDistance(SPOTS[game.spot].floor, game.tackle.hook) < LANDING_RANGE;
}

/** Holds the rod `aside` of the line, to its left, and nets a fish that is within reach. */
export function faceTheLine(input: InputRecord, game: Game, aside: number, pitch: number): void {
  const hand = game.params['player.hand'];
  const bearing = bearingOfLine(game);
  look(input, game.spot, bearing, 0);
  holdRod(input, hand, bearing, bearing + aside, pitch);
  input.finger = 0;
  input.net = game.phase === 'fighting' && isWithinNet(game);
  if (input.net) reachWithNet(input.otherHand, game.spot, hand, game.tackle.hook);
  else holdCrank(input.otherHand, input.grip, hand);
}
