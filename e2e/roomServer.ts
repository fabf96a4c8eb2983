/** A test whose page is the built game, served with its rooms by the `tightline` command. */
import { Installation, type Command } from '../testing/rooms/servers';
import { test as base } from './support';

export const test = base.extend<{ server: Command }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const installation = await Installation.create('dist');
    await use(await installation.run(['--port', '0']));
    installation.remove();
  },
  baseURL: ({ server }, use) => use(server.url.href),
});
