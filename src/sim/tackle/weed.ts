/** How hard reeds and lilies hold what lies in them. The solver's `gripByStems` makes forces of it. */
import type { Cover, CoverKind } from '../../content/places/cover';
import { Unboxed } from '../../math/boxing';
import { uniform, type Random } from '../../math/random';
import { lerp, ramp, square } from '../../math/scalar';
import { waveReach } from '../water/waves';
import { endNode, FIRST_LINE_LINK, type Chain } from './chain';
import type { Surroundings } from './surroundings';

interface Growth {
  /** Metres that it stands out of the water. */
  height: number;
  /** Newtons that it holds a metre of line with, sideways. */
  onLine: number;
  /** The share of its stems that are tough. */
  tough: number;
}

const GROWTHS: Partial<Record<CoverKind, Growth>> = {
  lilies: { height: 0.04, onLine: 0.6, tough: 0.015 },
  reeds: { height: 1.2, onLine: 1, tough: 0.03 },
};
/** A patch thins out over its last so many metres, and has a stem in each square of this side. */
const FRINGE = 0.6;
const STEM_SPACING = 0.25;
/** A lure is held with this many times the grip on a metre of line, and a fish of 2.5 kg or more with this many. */
const ON_LURE = 1.3;
const ON_FISH = 6;
const HEAVY_FISH = 2.5;
/** Newtons with which a tough stem holds a hook: more than winding pulls on a usual drag, and often less than the rod can. */
const TOUGH_STEM = [8.5, 13] as const;
/** A hook catches only while it is drawn with this many newtons, so a rig that lies still floats or sinks as ever. */
const CATCHING_PULL = 0.4;
/** A hook stays where it has caught, but a fish parts the stems at any speed. In m/s. */
const SLIP_SPEED = { lure: 0.002, fish: 0.3 };

/** Each node of line looks for weed once in this many steps. The end of the line looks at every step. */
const STEPS_BETWEEN_LOOKS = 48;

/** Weed is as high as the waves lift it, so a trough does not let go of what it holds. */
const crests = new Unboxed();
const stem: Random = { counter: 0 };
/** What the node in hand lies in. */
const found = { onLine: 0, tough: 0 };

/** Keeps `chain.weed` and the grip on its end up to date. */
export function senseWeed(chain: Chain, { place, waves, steps }: Surroundings, isFishOn: boolean): void {
  const end = endNode(chain);
  crests.value = waveReach(waves);
  for (let node = FIRST_LINE_LINK + (steps % STEPS_BETWEEN_LOOKS); node < end; node += STEPS_BETWEEN_LOOKS) {
    findGrowth(chain, place.weeds, node);
  }
  findGrowth(chain, place.weeds, end);

  const { grip, mass } = chain.end;
  grip.slipSpeed = isFishOn ? SLIP_SPEED.fish : SLIP_SPEED.lure;
  grip.newtons = found.onLine * lerp(ON_LURE, ON_FISH, Math.min(1, mass / HEAVY_FISH));
  grip.isCaught = !isFishOn && chain.tension[end] > CATCHING_PULL;
  if (grip.isCaught && found.tough > 0) catchOnStem(chain);
}

/** Leaves what it finds in `found` too. */
function findGrowth({ position, weed }: Chain, patches: readonly Cover[], node: number): void {
  const x = position[3 * node];
  const z = position[3 * node + 2];
  found.onLine = found.tough = 0;
  for (let i = 0; i < patches.length; i++) {
    const patch = patches[i];
    const squared = square(x - patch.x) + square(z - patch.z);
    if (squared >= square(patch.radius)) continue;
    const growth = GROWTHS[patch.kind];
    if (!growth || position[3 * node + 1] > crests.value + growth.height) continue;
    const thickness = ramp(0, FRINGE, patch.radius - Math.sqrt(squared));
    found.onLine = Math.max(found.onLine, thickness * growth.onLine);
    if (thickness === 1) found.tough = growth.tough;
  }
  weed[node] = found.onLine;
}

/** Which stems are tough follows from where they stand, so the same retrieve hangs up in the same place. */
function catchOnStem(chain: Chain): void {
  const i = 3 * endNode(chain);
  const column = Math.floor(chain.position[i] / STEM_SPACING);
  const row = Math.floor(chain.position[i + 2] / STEM_SPACING);
  stem.counter = (column << 16) ^ (row & 0xffff);
  if (uniform(stem) < found.tough) chain.end.grip.newtons = uniform(stem, TOUGH_STEM[0], TOUGH_STEM[1]);
}
