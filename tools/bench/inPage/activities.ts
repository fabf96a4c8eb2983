/** What the scripted angler does while frames are timed. */
import type { PageState } from '../../../src/app/pageApi';
import { slackOf, TIGHT, UNDER } from '../../../e2e/support/inPage/vrAngler';

interface Playing {
  /** One try at getting it under way. */
  begin: () => void;
  isUnderWay: () => boolean;
  play: (seconds: number) => void;
  /** Whether the frame that has just been played is one of it. */
  counts: () => boolean;
}

/** Metres of line: with less out, a fight is nearly over. */
const WELL_OUT = 12;
const WINDING_SHARE = 0.4;
/** From a ledger's cast until its line is set. */
const SETTLING_SECONDS = 20;
/** Seconds between looks at a float, and before it is cast afresh. */
const GLANCE = 0.1;
const PATIENCE = 40;

const { clock, angler } = window.harness;

export const ACTIVITIES = {
  /** From taking the line on the finger until the rig is down. */
  cast: {
    begin: finishRound,
    isUnderWay: () => state().phase === 'ready',
    play: () => angler.cast(),
    counts: () => true,
  },
  /** Winding and resting by turns. */
  fight: {
    begin() {
      finishRound();
      if (window.tightline.params()['rig.kind'] === 'ledger') hookOnLedger();
      else hookUnderFloat();
    },
    isUnderWay: () => state().phase === 'fighting' && state().lineOut > WELL_OUT,
    play(seconds) {
      angler.wind(WINDING_SHARE * seconds);
      clock.run((1 - WINDING_SHARE) * seconds);
    },
    counts: () => state().phase === 'fighting',
  },
  /** Only frames with the line in the air count. */
  flyCast: {
    begin: finishRound,
    isUnderWay: () => state().phase === 'ready' || state().phase === 'fishing',
    play: () => angler.castFly(),
    counts: () => state().phase === 'flying',
  },
} satisfies Record<string, Playing>;

export type Activity = keyof typeof ACTIVITIES;

export function finishRound(): void {
  if (state().phase === 'fighting') angler.landFish();
  if (state().phase === 'landed') angler.releaseFish();
  angler.retrieve();
}

/** The breeze brings the float in, so the slack is taken up all the while. */
function hookUnderFloat(): void {
  angler.cast({ seconds: 0.45 });
  clock.run(1);
  for (let waited = 0; waited < PATIENCE && state().lure[1] > -UNDER; waited += GLANCE) {
    if (slackOf(state()) > TIGHT) angler.wind(GLANCE);
    else clock.run(GLANCE);
  }
  angler.strike();
}

function hookOnLedger(): void {
  angler.setLedger();
  clock.run(SETTLING_SECONDS);
  angler.watchTip();
  angler.strikeOffRest();
}

function state(): PageState {
  return window.tightline.state();
}
