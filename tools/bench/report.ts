/** The figures as tables, each beside its target. */
import { COST_KINDS, PIXEL_BUDGET } from '../pixelCost/viewCost';
import type { Figures, Name } from './measurements';
import type { Spending } from './profilers';
import type { SceneName } from './settings';
import { SLOWDOWN } from './slowed';
import type { Comparison } from './statistics';

const LEAST_RATIOS = { tackle: 2.5, tube: 15, picking: 100, motes: 20 };
const LEAST_FRAME_RATIOS: Record<SceneName, number> = { lake: 1, river: 0.8, storm: 0.8, room: 0.6 };
const MOST_GARBAGE = 5000;
const MOST_GROWTH = 12;
const MOST_SAVING_GROWTH = 2;
/** Bytes: room for the journal's new catches and for compiled code, and under half of one leaked number a frame. */
const MOST_HEAP_GROWTH = 1e6;
/** Milliseconds. */
const SLOWEST_FRAME = 11;
const LONGEST_FRAME_ON_THE_WAY = 100;

type Ratios = Partial<Record<keyof typeof LEAST_RATIOS | 'frame', number>>;

export function ratiosOf({ tackle, tube, picking, motes, frame }: Partial<Figures>): Ratios {
  return {
    tackle: tackle?.ratio,
    tube: tube?.ratio,
    picking: picking?.at(-1)?.ratio,
    motes: motes?.ratio,
    frame: frame?.lake?.ratio,
  };
}

const DESCRIPTIONS: { [Key in Name]: (figures: Figures[Key]) => string[] } = {
  tackle: (figures) => [
    versus(figures, 'Havok', LEAST_RATIOS.tackle),
    `stretch error: ours ${percent(figures.ourStretchError)}, Havok ${percent(figures.peerStretchError)}`,
  ],
  tube: (figures) => [versus(figures, 'CreateTube', LEAST_RATIOS.tube), `${figures.rings} rings`],
  picking: (sizes) =>
    sizes.flatMap((figures, i) => [
      versus(figures, 'pickWithRay', i === sizes.length - 1 ? LEAST_RATIOS.picking : undefined),
      `  ${figures.shapes} shapes; ${percent(figures.hits)} of rays hit; the same answer for ${percent(figures.agreement)}`,
    ]),
  motes: (figures) => [
    versus(figures, 'SolidParticleSystem', LEAST_RATIOS.motes),
    `${figures.motes} motes, main thread only`,
  ],
  growth: (parts) =>
    Object.entries(parts).map(
      ([name, { size, cost, tenfoldCost, factor }]) =>
        `${size} to ${10 * size} ${name}: ${time(cost)} to ${time(tenfoldCost)}, ${round(factor)}×` +
        verdict(factor <= MOST_GROWTH, `at most ${MOST_GROWTH}×`),
    ),
  saving: ({ short, long, factor }) => [
    `a catch among ${short.catches} and among ${long.catches}: ${time(short.stored)} and ${time(long.stored)}, ${round(factor)}×` +
      verdict(factor <= MOST_SAVING_GROWTH, `at most ${MOST_SAVING_GROWTH}×`),
    `the part in the landing's frame: ${time(short.inFrame)} and ${time(long.inFrame)}`,
    `loading those journals: ${time(short.loading)} and ${time(long.loading)}`,
  ],
  loading: ({ files, bytes, gzippedBytes, seconds }) => [
    `${files} files, ${size(bytes)}, ${size(gzippedBytes)} gzipped; playable after ${round(seconds)} s`,
  ],
  pixels: (views) =>
    Object.entries(views).map(
      ([view, cost]) =>
        `${view}: ${round(cost.plain)} plain operations a pixel, ${round(cost.special)} special, ${round(cost.reads)} reads` +
        verdict(
          COST_KINDS.every((kind) => cost[kind] <= PIXEL_BUDGET[kind]),
          `at most ${COST_KINDS.map((kind) => PIXEL_BUDGET[kind]).join(', ')}`,
        ) +
        `; ${round(cost.vertices.plain / 1e6)} million at an eye's vertices`,
    ),
  frame: (scenes) =>
    inEachScene(scenes, (figures, scene) => [
      versus(figures, 'stock scene', LEAST_FRAME_RATIOS[scene]),
      `draws: ours ${figures.ourDraws}, stock scene ${figures.peerDraws}`,
    ]),
  garbage: (scenes) =>
    inEachScene(scenes, ({ ours, libraries, harness }) => [
      `${size(ours + libraries)} a frame, ${size(ours)} of it from our code` +
        verdict(ours + libraries <= MOST_GARBAGE, `at most ${size(MOST_GARBAGE)}`),
      `${size(harness)} more from the scripted angler and the emulator, whose poses a browser also allocates`,
    ]),
  profile: (scenes) =>
    inEachScene(scenes, ({ microseconds, bytes }) => [...listed(microseconds, time), '', ...listed(bytes, size)]),
  slowed: (scenes) =>
    Object.entries(scenes).map(
      ([name, { median, p99, worst, frames, unslowed }]) =>
        `${name}, CPU slowed ${SLOWDOWN}×: median ${round(median)} ms, 99th percentile ${round(p99)} ms, worst ${round(worst)} ms of ${frames} frames` +
        verdict(p99 < SLOWEST_FRAME, `under ${SLOWEST_FRAME} ms`) +
        (unslowed ? `; really slowed ${round(median / unslowed)}×` : ''),
    ),
  travel: (journeys) =>
    Object.entries(journeys).map(
      ([spot, { longestFrame, seconds }]) =>
        `to the ${spot}, CPU slowed ${SLOWDOWN}×: ${round(seconds)} s, longest frame ${round(longestFrame)} ms` +
        verdict(longestFrame <= LONGEST_FRAME_ON_THE_WAY, `at most ${LONGEST_FRAME_ON_THE_WAY} ms`),
    ),
  hour: ({ heap, glObjects, catches }) => [
    `heap after ten minutes: ${size(heap[0])}; each further ten add ${stepsOf(heap).map(size).join(', ')}` +
      verdict(heap[heap.length - 1] - heap[0] < MOST_HEAP_GROWTH, `grows by under ${size(MOST_HEAP_GROWTH)}`),
    `GL objects: ${glObjects.join(', ')}; ${catches} fish landed`,
  ],
};

export function describe<Key extends Name>(name: Key, figures: Figures[Key]): string {
  const lines = DESCRIPTIONS[name](figures);
  return lines.map((line, i) => (i === 0 ? name : '').padEnd(9) + line).join('\n');
}

function inEachScene<Result>(
  scenes: Partial<Record<SceneName, Result>>,
  describeOne: (figures: Result, scene: SceneName) => string[],
): string[] {
  return Object.entries(scenes).flatMap(([scene, figures]) =>
    describeOne(figures, scene as SceneName).map((line, i) => (i === 0 ? scene : '').padEnd(7) + line),
  );
}

function versus({ ours, peer, ratio }: Comparison, peerName: string, least?: number): string {
  const target = least === undefined ? '' : verdict(ratio >= least, `at least ${least}×`);
  return `${`${round(ratio)}×`.padEnd(7)} ours ${time(ours)}, ${peerName} ${time(peer)}${target}`;
}

function listed({ ours, libraries, harness, folders, places }: Spending, format: (amount: number) => string): string[] {
  return [
    `a frame: ours ${format(ours)}, libraries ${format(libraries)}, harness ${format(harness)}`,
    folders.map(([folder, amount]) => `${folder} ${percent(amount / (ours + libraries))}`).join(', '),
    ...places.map(([place, amount]) => `${format(amount).padStart(9)}  ${place}`),
  ];
}

function stepsOf(values: readonly number[]): number[] {
  return values.slice(1).map((value, i) => value - values[i]);
}

function verdict(met: boolean, target: string): string {
  return `  [${met ? 'met' : 'SHORT'}: ${target}]`;
}

function round(value: number): number {
  return Number(value.toPrecision(3));
}

function time(microseconds: number): string {
  return microseconds < 1000 ? `${round(microseconds)} µs` : `${round(microseconds / 1000)} ms`;
}

function size(bytes: number): string {
  if (Math.abs(bytes) < 1000) return `${round(bytes)} B`;
  return bytes < 1e6 ? `${round(bytes / 1000)} kB` : `${round(bytes / 1e6)} MB`;
}

function percent(share: number): string {
  return `${round(100 * share)}%`;
}
