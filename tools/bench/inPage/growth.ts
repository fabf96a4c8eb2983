/** What each part costs at one size and at ten times that. */
import { LAKE } from '../../../src/content/places/lake';
import { pose } from '../../../src/math/pose';
import { createRandom } from '../../../src/math/random';
import { vec3 } from '../../../src/math/vec3';
import { defaultParams } from '../../../src/params/table';
import { readJournalFile, writeJournalFile } from '../../../src/save/journalFormat';
import { sew, type Cut } from '../../../src/sim/cloth/pattern';
import { fall, findNormals, layOut, press, restoreLinks } from '../../../src/sim/cloth/solver';
import { AIR_DENSITY, GRAVITY, STEP, STEPS_PER_TICK, TICK } from '../../../src/sim/constants';
import { clearEvents, createGame } from '../../../src/sim/game';
import { stepChain } from '../../../src/sim/tackle/solver/stepChain';
import { senseSurroundings } from '../../../src/sim/tackle/surroundings';
import { stepFreeFish } from '../../../src/sim/world/behaviour';
import { stockPlace } from '../../../src/sim/world/stocking';
import { wakeFish } from '../../../src/sim/world/world';
import { Shortlist } from '../../../src/view/fish/shortlist';
import { entriesOf, journalOf, manyEntries } from '../../../testing/journals';
import { race } from './race';
import { createTow } from './tow';
import { FRAME, LINKS, pullAt } from './towedLine';

export interface Growth {
  size: number;
  /** Microseconds at that size, and at ten times it. */
  cost: number;
  tenfoldCost: number;
  factor: number;
}

const CLOTH_ROWS = 10;
const CLOTH_MESH = 0.05;
const CLOTH_PASSES = 6;
const SHOWN_FISH = 16;

export function benchGrowth(): Record<'lineParticles' | 'clothVertices' | 'fish' | 'journalEntries', Growth> {
  return {
    lineParticles: grow(LINKS, lineJob),
    clothVertices: grow(140, clothJob),
    fish: grow(stockPlace(LAKE, createRandom(1)).length, fishJob),
    journalEntries: grow(500, journalJob),
  };
}

function grow(size: number, createJob: (size: number) => () => void): Growth {
  const [cost, tenfoldCost] = race(createJob(size), createJob(10 * size));
  return { size, cost, tenfoldCost, factor: tenfoldCost / cost };
}

/** A frame of the same line under the same pull, cut finer. The reel would regroup its links, so only the solver runs. */
function lineJob(links: number): () => void {
  const {
    world,
    player: { tackle },
  } = createTow(links);
  const medium = { gravity: GRAVITY, airDensity: AIR_DENSITY, wind: vec3(2, 0, 0) };
  let step = 0;
  return () => {
    pullAt(tackle.chain.end.force, step * STEP);
    for (const last = step + Math.round(FRAME / STEP); step < last; step++) {
      world.steps = step;
      senseSurroundings(tackle.chain, world);
      stepChain(tackle.chain, tackle.grip, medium, null);
    }
  };
}

/** One step of a banner in a breeze. */
function clothJob(vertices: number): () => void {
  const pattern = sew(cutBanner(vertices));
  const column = (): Float64Array => new Float64Array(3 * vertices);
  const cloth = { position: column(), previous: column() };
  const normals = new Float32Array(3 * vertices);
  const wind = column().map((_, i) => [4, 0, 1][i % 3]);
  layOut(cloth, pattern, pose());
  return () => {
    fall(cloth, pattern, wind, -Infinity, TICK);
    press(cloth, pattern, wind, TICK);
    for (let pass = 0; pass < CLOTH_PASSES; pass++) restoreLinks(cloth, pattern);
    findNormals(normals, cloth.position, pattern);
  };
}

/** It hangs from its top row, so that a longer one is loaded no harder. */
function cutBanner(vertices: number): Cut {
  const columns = vertices / CLOTH_ROWS;
  const fabric = { arealDensity: 0.08, pressureDrag: 1.2, frictionDrag: 0.12 };
  const cut: Cut = { fabric, pinned: columns, points: [], triangles: [], links: [] };
  for (let here = 0; here < vertices; here++) {
    const [row, column] = [Math.floor(here / columns), here % columns];
    const above = here - columns;
    cut.points.push({ rest: vec3(0, -row * CLOTH_MESH, column * CLOTH_MESH), weave: [0, 0] });
    if (row > 0) cut.links.push({ a: above, b: here, push: 1 });
    if (column > 0) cut.links.push({ a: here - 1, b: here, push: 1 });
    if (row > 0 && column > 0) cut.triangles.push(above - 1, above, here, above - 1, here, here - 1);
  }
  return cut;
}

/** One tick of every fish, and the choice of those to draw. */
function fishJob(count: number): () => void {
  const game = createGame(defaultParams(), 1);
  while (game.world.fishes.length < count) {
    const first = game.world.fishes.length;
    const more = stockPlace(LAKE, game.world.random);
    for (const fish of more) if (fish.leader >= 0) fish.leader += first;
    game.world.fishes.push(...more);
  }
  wakeFish(game.world);
  const shortlist = new Shortlist(SHOWN_FISH);
  return () => {
    clearEvents(game);
    game.world.steps += STEPS_PER_TICK;
    stepFreeFish(game.world, game.anglers);
    shortlist.choose(game.world.fishes, game.player.input.head.position);
  };
}

/** Reading a journal's file, adding a catch and writing it out. */
function journalJob(entries: number): () => void {
  const file = new TextEncoder().encode(writeJournalFile(manyEntries(entries)));
  const latest = entriesOf({ id: 'latest' });
  return () => writeJournalFile(journalOf(readJournalFile(file), latest));
}
