import { DEGREE, smoothstep } from '../../math/scalar';
import { happened } from '../events';
import { slackOf, TIGHT_LINE } from '../fish/bait';
import type { Game } from '../state';
import type { Angler } from './angler';
import { faceTheLine } from './fighters';

const LOW_ROD = 18 * DEGREE;
/** A twitch and a strike each lift the rod by so much, in so many seconds. */
const TWITCH = { lift: 32 * DEGREE, seconds: 0.2 };
const STRIKE = { lift: 55 * DEGREE, seconds: 0.25 };
const TWITCH_PERIOD = 2.2;
/** Seconds from seeing or feeling a take to striking. */
const REACTION = 0.45;

/** Works whatever rig is in the water as it should be worked, and strikes at a take. */
export function retrieve(): Angler {
  let time = 0;
  let sinceTake = Infinity;
  let sunk = false;
  return (input, game, dt) => {
    time += dt;
    sinceTake = happened(game.events, 'take') ? 0 : sinceTake + dt;
    sunk ||= game.tackle.rig !== 'jig' || happened(game.events, 'tick');
    const twitches = game.tackle.rig === 'popper' || game.tackle.rig === 'jig';
    const striking = sinceTake < REACTION + 2;
    const lift = striking
      ? sweep(STRIKE, sinceTake - REACTION)
      : twitches && sunk
        ? sweep(TWITCH, time % TWITCH_PERIOD)
        : 0;
    faceTheLine(input, game, 0, LOW_ROD + lift);
    input.crank = striking ? 1 : sunk ? crankFor(game) : 0;
  };
}

function sweep({ lift, seconds }: typeof TWITCH, time: number): number {
  return lift * smoothstep(0, seconds, time) * smoothstep(1.6, 0.6, time);
}

function crankFor({ tackle }: Game): number {
  if (tackle.rig === 'spinner') return 0.85;
  if (tackle.rig === 'float') return slackOf(tackle) > TIGHT_LINE ? 0.6 : 0;
  return 0.4;
}
