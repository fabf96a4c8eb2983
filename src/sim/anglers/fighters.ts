/** Three ways to play a hooked fish. Each goes only by what a player can see, hear and feel. */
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
    const holdsSteady = running || isWithinNet(game);
    const wanted = holdsSteady ? lerp(PUMP_LOW, PUMP_HIGH, 0.7) : lifting ? PUMP_HIGH : PUMP_LOW;
    pitch = moveToward(pitch, wanted, (dt * (PUMP_HIGH - PUMP_LOW)) / (lifting ? LIFT_SECONDS : LOWER_SECONDS));
    input.crank = !running && (light || !lifting || holdsSteady) ? 1 : 0;
    stand(input, game, bearing + aside, pitch);
  };
}

/** Locks the drag, points the rod at the fish and winds. */
export function winch(): Angler {
  let pitch = REST_PITCH;
  return (input, game, dt) => {
    turnDragTo(input, game, LOCKED_DRAG);
    pitch = ease(pitch, pitchTo(input.grip.position, game.tackle.lure), 0.2, dt);
    input.crank = 1;
    stand(input, game, bearingOfLine(game), pitch);
  };
}

/** Holds the rod up and winds, which is all that a small fish needs. */
export function steady(): Angler {
  return (input, game) => {
    input.crank = 1;
    stand(input, game, bearingOfLine(game), REST_PITCH);
  };
}

export const FIGHTERS = { skilled, winch, slack: (): Angler => standStill };

export type FighterName = keyof typeof FIGHTERS;

export function bearingOfLine(game: Game): number {
  return yawTo(SPOTS[game.spot].floor, game.tackle.lure);
}

function turnDragTo(input: InputRecord, game: Game, newtons: number): void {
  const gap = newtons - game.params['reel.drag'];
  input.dragTurn = Math.abs(gap) < 0.3 ? 0 : Math.sign(gap);
}

function isWithinNet(game: Game): boolean {
  return levelDistance(SPOTS[game.spot].floor, game.tackle.hook) < LANDING_RANGE;
}

function stand(input: InputRecord, game: Game, yaw: number, pitch: number): void {
  const hand = game.params['player.hand'];
  const bearing = bearingOfLine(game);
  look(input, game.spot, bearing, 0);
  holdRod(input, hand, bearing, yaw, pitch);
  input.finger = 0;
  input.net = game.phase === 'fighting' && isWithinNet(game);
  if (input.net) reachWithNet(input.otherHand, game.spot, hand, game.tackle.hook);
  else holdCrank(input.otherHand, input.grip, hand);
}
