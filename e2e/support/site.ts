import { build, type BuildOptions } from 'vite';
import { serve } from '../../tools/serve/server.js';

export interface Site {
  url: string;
  close(): void;
}

/** Builds the game and serves it on a free port, as `npm start` does. */
export async function serveFreshBuild(options: BuildOptions = {}): Promise<Site> {
  await build({ logLevel: 'warn', build: options });
  const server = await serve(options.outDir ?? 'dist', { port: 0, host: '127.0.0.1' });
  return { url: `http://localhost:${server.port}/`, close: () => server.close() };
}
