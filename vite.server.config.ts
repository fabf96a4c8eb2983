/** Bundles the rooms' server with all that it uses, so that the package needs nothing more installed. */
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  plugins: [
    {
      // Colyseus reports to this process manager, whose agent is large and takes over the process's own messages.
      name: 'leave-out-pm2',
      enforce: 'pre',
      resolveId: (id) => (id === '@pm2/io' ? '\0pm2' : null),
      load: (id) => (id === '\0pm2' ? 'export default { metric() {} };' : null),
    },
  ],
  build: {
    ssr: 'src/server/rooms.ts',
    outDir: 'dist-server',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    // These make ws and msgpackr a little faster, and both do without them.
    rolldownOptions: { external: ['bufferutil', 'utf-8-validate', 'msgpackr-extract'] },
  },
});
