import type { Page } from '@playwright/test';
import { HARNESS, sourceOf, type CallFrame, type Owner, type Source } from './sources';

/** Something that a frame spends, by whose code spent it and, largest first, by where. */
export interface Spending extends Record<Owner, number> {
  places: [place: string, amount: number][];
}

/** Plays, and returns the number of frames. */
type Play = () => Promise<number>;

interface CallTree {
  callFrame: CallFrame;
  amount: number;
  children: CallTree[];
}

const BYTES_PER_SAMPLE = 256;
const MICROSECONDS_PER_SAMPLE = 100;
const LISTED_PLACES = Number(process.env.PLACES ?? 40);

/** Bytes allocated a frame, whether or not they were collected since. */
export async function profileGarbage(page: Page, play: Play): Promise<Spending> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.startSampling', {
    samplingInterval: BYTES_PER_SAMPLE,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const frames = await play();
  const { head } = (await devTools.send('HeapProfiler.stopSampling')).profile;
  const treeOf = ({ callFrame, selfSize, children }: typeof head): CallTree => ({
    callFrame,
    amount: selfSize,
    children: children.map(treeOf),
  });
  return apportion(treeOf(head), frames);
}

/** Microseconds a frame. */
export async function profileTime(page: Page, play: Play): Promise<Spending> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Profiler.enable');
  await devTools.send('Profiler.setSamplingInterval', { interval: MICROSECONDS_PER_SAMPLE });
  await devTools.send('Profiler.start');
  const frames = await play();
  const { nodes, samples = [], startTime, endTime } = (await devTools.send('Profiler.stop')).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const treeOf = ({ callFrame, hitCount = 0, children = [] }: (typeof nodes)[number]): CallTree => ({
    callFrame,
    amount: callFrame.functionName === '(idle)' ? 0 : (hitCount * (endTime - startTime)) / samples.length,
    children: children.map((id) => treeOf(byId.get(id)!)),
  });
  return apportion(treeOf(nodes[0]), frames);
}

function apportion(root: CallTree, frames: number): Spending {
  const totals = { ours: 0, libraries: 0, harness: 0 };
  const places = new Map<string, number>();
  const visit = ({ callFrame, amount, children }: CallTree, caller: Source): void => {
    const source = sourceOf(callFrame, caller);
    totals[source.owner] += amount / frames;
    places.set(source.place, (places.get(source.place) ?? 0) + amount / frames);
    for (const child of children) visit(child, source);
  };
  for (const child of root.children) visit(child, HARNESS);
  return { ...totals, places: [...places].sort(([, a], [, b]) => b - a).slice(0, LISTED_PLACES) };
}
