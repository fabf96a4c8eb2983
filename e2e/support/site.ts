import { build, preview } from 'vite';

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Builds the game and serves it on a free port. */
export async function serveFreshBuild(): Promise<Site> {
  await build({ logLevel: 'warn' });
  const server = await preview({ preview: { port: 0, host: 'localhost' } });
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}
