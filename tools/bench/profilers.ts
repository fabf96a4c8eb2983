import type { Page } from '@playwright/test';
import { HARNESS, sourceOf, type CallFrame, type Owner, type Source } from './sources';

/** Something that a frame spends, by whose code spent it and, largest first, by which folder or package and by where. */
export interface Spending extends Record<Owner, number> {
  folders: [folder: string, amount: number][];
  places: [place: string, amount: number][];
}

/** Starts to profile a page, and gives the function that stops. */
export type Profiler = (page: Page) => Promise<() => Promise<CallTree>>;

interface CallTree {
  callFrame: CallFrame;
  amount: number;
  children: CallTree[];
}

const BYTES_PER_SAMPLE = 256;
const MICROSECONDS_PER_SAMPLE = 100;
const LISTED_FOLDERS = 8;
const LISTED_PLACES = 40;

/** Counts bytes allocated, whether or not they have been collected since. */
export const profileGarbage: Profiler = async (page) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.startSampling', {
    samplingInterval: BYTES_PER_SAMPLE,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  return async () => {
    const { head } = (await devTools.send('HeapProfiler.stopSampling')).profile;
    const treeOf = ({ callFrame, selfSize, children }: typeof head): CallTree => ({
      callFrame,
      amount: selfSize,
      children: children.map(treeOf),
    });
    return treeOf(head);
  };
};

/** Counts microseconds. */
export const profileTime: Profiler = async (page) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Profiler.enable');
  await devTools.send('Profiler.setSamplingInterval', { interval: MICROSECONDS_PER_SAMPLE });
  await devTools.send('Profiler.start');
  return async () => {
    const { nodes, samples = [], startTime, endTime } = (await devTools.send('Profiler.stop')).profile;
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const treeOf = ({ callFrame, hitCount = 0, children = [] }: (typeof nodes)[number]): CallTree => ({
      callFrame,
      amount: callFrame.functionName === '(idle)' ? 0 : (hitCount * (endTime - startTime)) / samples.length,
      children: children.map((id) => treeOf(byId.get(id)!)),
    });
    return treeOf(nodes[0]);
  };
};

/** Adds profiles up. */
export class Tally {
  frames = 0;
  private readonly sources = new Map<string, Source & { amount: number }>();

  add({ children }: CallTree, caller = HARNESS): void {
    for (const child of children) {
      const source = sourceOf(child.callFrame, caller);
      const amount = child.amount + (this.sources.get(source.place)?.amount ?? 0);
      this.sources.set(source.place, { ...source, amount });
      this.add(child, source);
    }
  }

  perFrame(): Spending {
    const spending: Spending = { ours: 0, libraries: 0, harness: 0, folders: [], places: [] };
    const folders = new Map<string, number>();
    for (const { owner, place, amount } of [...this.sources.values()].sort((a, b) => b.amount - a.amount)) {
      spending[owner] += amount / this.frames;
      if (owner === 'harness') continue;
      if (spending.places.length < LISTED_PLACES) spending.places.push([place, amount / this.frames]);
      const folder = place.split('/', 2).join('/');
      folders.set(folder, (folders.get(folder) ?? 0) + amount / this.frames);
    }
    spending.folders = [...folders].sort((a, b) => b[1] - a[1]).slice(0, LISTED_FOLDERS);
    return spending;
  }
}
