import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  assetsInclude: ['**/*.glb'],
  build: {
    target: 'es2023',
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    // glTF-Transform names these for its NodeIO, which is shaken out of the bundle.
    rolldownOptions: { external: ['node:fs', 'node:path'] },
  },
  test: { include: ['{src,tools,assets}/**/*.test.ts'], testTimeout: 120_000 },
});
