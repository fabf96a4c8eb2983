import type { JSHandle } from '@playwright/test';
import { openModule } from '../../e2e/support/openModule';
import { benchFrames, benchGarbage, benchProfile } from './frames';
import { benchHour } from './hour';
import type * as Parts from './inPage/parts';
import type { Lab } from './lab';
import { benchLoading } from './loading';
import { benchPixels } from './pixels';
import { benchSlowed } from './slowed';
import { benchTravel } from './travel';

const PICKING_SIZES = [500, 5000, 10_000];

/** In the order in which they are run. */
export const MEASUREMENTS = {
  tackle: (lab) => withParts(lab, (parts) => parts.evaluate(({ benchTackle }) => benchTackle())),
  tube: (lab) => withParts(lab, (parts) => parts.evaluate(({ benchTube }) => benchTube())),
  picking: (lab) =>
    withParts(lab, (parts) => parts.evaluate(({ benchPicking }, sizes) => sizes.map(benchPicking), PICKING_SIZES)),
  motes: (lab) => withParts(lab, (parts) => parts.evaluate(({ benchMotes }) => benchMotes())),
  growth: (lab) => withParts(lab, (parts) => parts.evaluate(({ benchGrowth }) => benchGrowth())),
  saving: (lab) => withParts(lab, (parts) => parts.evaluate(({ benchSaving }) => benchSaving())),
  loading: benchLoading,
  pixels: benchPixels,
  frame: benchFrames,
  garbage: benchGarbage,
  profile: benchProfile,
  slowed: benchSlowed,
  travel: benchTravel,
  hour: benchHour,
} satisfies Record<string, (lab: Lab) => Promise<object>>;

export type Name = keyof typeof MEASUREMENTS;
export type Figures = { [Key in Name]: Awaited<ReturnType<(typeof MEASUREMENTS)[Key]>> };

export const NAMES = Object.keys(MEASUREMENTS) as Name[];
/** These are run only when they are named. */
export const EXTRAS: readonly Name[] = ['profile', 'hour'];

/** Each part has a new page, so that none runs code that the engine has fitted to another's data. */
async function withParts<Result>(lab: Lab, use: (parts: JSHandle<typeof Parts>) => Promise<Result>): Promise<Result> {
  const page = await lab.newPage();
  const result = await use(await openModule<typeof Parts>(page, lab.site.url, 'tools/bench/inPage/parts.ts'));
  await page.close();
  return result;
}
