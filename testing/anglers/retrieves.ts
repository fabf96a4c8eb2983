import type { Rig } from '../../src/content/rigs/rig';
import { Mender, upstreamSide } from '../../src/input/screen/mender';
import { levelDistance, load, vec3, type Vec3 } from '../../src/math/vec3';
import { endNode, TIP } from '../../src/sim/tackle/chain';
import { DEGREE, smoothstep } from '../../src/math/scalar';
import type { Angler } from '../../src/sim/angler/angler';
import { happened } from '../../src/sim/events';
import { faceTheLine } from '../../src/sim/scripts/playingFish';
import type { Script } from '../../src/sim/scripts/script';
import { isTooSlack } from '../../src/sim/tackle/readings';

const LOW_ROD = 18 * DEGREE;
export const LOW_FLY_ROD = 12 * DEGREE;
/** The m/s by which the water under a line's belly must differ from that under its fly, for a mend to be made. */
const WORTH_MENDING = 0.15;
/** A twitch and a strike each lift the rod by so much, in so many seconds. */
const TWITCH = { lift: 32 * DEGREE, seconds: 0.2 };
const STRIKE = { lift: 55 * DEGREE, seconds: 0.25 };
const TWITCH_PERIOD = 2.2;
/** Seconds from seeing or feeling a take to striking. */
const REACTION = 0.45;

/** Works whatever rig is in the water as it should be worked, and strikes at a take. */
export function retrieve(): Script {
  let time = 0;
  let sinceTake = Infinity;
  let sunk = false;
  const mender = new Mender();
  return (input, angler, dt) => {
    time += dt;
    sinceTake = happened(angler.events, 'take') ? 0 : sinceTake + dt;
    sunk ||= !angler.tackle.rig.hops || happened(angler.events, 'tick');
    const twitches = isTwitched(angler.tackle.rig);
    const striking = sinceTake < REACTION + 2;
    const lift = striking
      ? sweep(STRIKE, sinceTake - REACTION)
      : twitches && sunk
        ? sweep(TWITCH, time % TWITCH_PERIOD)
        : 0;
    if (time === dt && needsMend(angler)) mender.begin(upstreamSide(angler));
    mender.update(angler, dt);
    const low = angler.tackle.rig.outfit === 'fly' ? LOW_FLY_ROD : LOW_ROD;
    faceTheLine(input, angler, mender.yaw, low + lift + mender.pitch);
    input.finger = mender.finger;
    input.crank = striking ? 1 : sunk ? crankFor(angler) : 0;
  };
}

function sweep({ lift, seconds }: typeof TWITCH, time: number): number {
  return lift * smoothstep(0, seconds, time) * smoothstep(1.6, 0.6, time);
}

function needsMend({ tackle: { rig, chain } }: Angler): boolean {
  const flowAt = (node: number): Vec3 => load(vec3(), chain.current, Math.round(node));
  const fly = endNode(chain);
  return rig.insect !== undefined && levelDistance(flowAt((2 * TIP + fly) / 3), flowAt(fly)) > WORTH_MENDING;
}

function crankFor({ tackle }: Angler): number {
  if (tackle.rig.insect) return 0;
  if (tackle.rig.baited) return isTooSlack(tackle) && !tackle.rig.lead ? 0.6 : 0;
  return isTwitched(tackle.rig) ? 0.4 : 0.85;
}

function isTwitched({ spits, hops }: Rig): boolean {
  return Boolean(spits || hops);
}
