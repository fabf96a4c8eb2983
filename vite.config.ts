import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  assetsInclude: ['**/*.glb'],
  build: { target: 'es2023', chunkSizeWarningLimit: 4000, reportCompressedSize: false },
  test: { include: ['{src,tools,assets}/**/*.test.ts'], testTimeout: 120_000 },
});
