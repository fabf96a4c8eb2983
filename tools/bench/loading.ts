import { gzipSync } from 'node:zlib';
import type { Lab } from './lab';
import { median } from './statistics';

/** What is fetched before the first playable frame, and when that is drawn. */
export interface LoadingFigures {
  files: number;
  bytes: number;
  gzippedBytes: number;
  /** From the start of navigation, with an empty cache, over loopback, and with every draw really run. */
  seconds: number;
}

const VISITS = 3;

export async function benchLoading(lab: Lab): Promise<LoadingFigures> {
  const visits: LoadingFigures[] = [];
  while (visits.length < VISITS) visits.push(await visit(lab));
  return { ...visits[0], seconds: median(visits.map(({ seconds }) => seconds)) };
}

async function visit(lab: Lab): Promise<LoadingFigures> {
  const page = await lab.newPage();
  const urls = new Set<string>();
  page.on('request', (request) => request.url().startsWith(lab.site.url) && urls.add(request.url()));
  await page.goto(`${lab.site.url}?seed=1`);
  const milliseconds = await page.evaluate(() => window.tightline.ready.then(() => performance.now()));
  await page.close();

  const bodies = await Promise.all([...urls].map(async (url) => (await fetch(url)).arrayBuffer()));
  return {
    files: bodies.length,
    bytes: bodies.reduce((sum, body) => sum + body.byteLength, 0),
    gzippedBytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
    seconds: milliseconds / 1000,
  };
}
