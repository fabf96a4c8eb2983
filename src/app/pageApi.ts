import { load, vec3, type Vec3 } from '../math/vec3';
import type { Entries } from '../progress/entries';
import type { Phase } from '../sim/angler/angler';
import { BUTT, TIP } from '../sim/tackle/chain';
import { BONE_COUNT } from '../sim/tackle/dimensions';
import type { App } from './app';

type Point = [x: number, y: number, z: number];

export interface PageState {
  phase: Phase;
  inVr: boolean;
  paused: boolean;
  /** A place or a stand is being built, behind the dark. */
  loading: boolean;
  rodButt: Point;
  rodTip: Point;
  lure: Point;
  /** Metres beyond the tip. */
  lineOut: number;
  /** Newtons at the tip. */
  tension: number;
  catches: number;
  spot: string;
  /** On a screen, the point on the water that a cast would be sent to. */
  aim: Point | null;
  /** The room that the player is in, and the others there, as they are drawn. */
  room: { code: string; others: { name: string; phase: Phase; rodTip: Point; lure: Point }[] } | null;
}

/** `window.tightline`: a read-only window on the game, for other programs. */
export interface PageApi {
  /** Resolves when the first playable frame is drawn. */
  ready: Promise<void>;
  params(): Record<string, number | string | boolean>;
  state(): PageState;
  /** A copy of the catches and challenges, as an export has them. It is whole once `ready` has resolved. */
  journal(): Entries;
}

/** `current` throws until the game exists. */
export function publishPageApi(ready: Promise<void>, current: () => App): void {
  const api: PageApi = {
    ready,
    params: () => ({ ...current().game.player.params }),
    state: () => describe(current()),
    journal: () => copyOf(current().journal),
  };
  Object.defineProperty(window, 'tightline', { value: Object.freeze(api), enumerable: true });
}

function describe({ game: { player, world }, frame, device, company, isDark = false }: App): PageState {
  const { chain, lure, lineOut, tension } = player.tackle;
  return {
    phase: player.phase,
    inVr: frame.inVr,
    paused: frame.paused,
    loading: isDark,
    rodButt: point(load(vec3(), chain.position, BUTT)),
    rodTip: point(load(vec3(), chain.position, TIP)),
    lure: point(lure),
    lineOut,
    tension,
    catches: player.catches,
    spot: world.spot.id,
    aim: device.aim ? point(device.aim) : null,
    room: describeRoom(company),
  };
}

function describeRoom({ code, poses, names }: App['company']): PageState['room'] {
  const others = poses.map(({ phase, rod, lure }, i) => ({
    name: names[i],
    phase,
    rodTip: point(load(vec3(), rod, BONE_COUNT)),
    lure: point(lure),
  }));
  return code === null ? null : { code, others };
}

function copyOf({ catches, challenges }: Entries): Entries {
  return structuredClone({ catches, challenges });
}

function point({ x, y, z }: Vec3): Point {
  return [x, y, z];
}
