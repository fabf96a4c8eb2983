import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';
import { constantImports, testsThatChangeGlobals, UNIT_TESTS } from './tools/unitTests.js';

/**
 * Two of Vite's defaults slow hot loops. It turns top-level `const` into `var`, which the engine cannot fold, and its
 * compressor moves a function that is called once into its caller, as a closure that each call then allocates.
 */
export const FAST_OUTPUT = { topLevelVar: false, minify: { compress: false, mangle: true } };

/** glTF-Transform names these for its NodeIO, which is shaken out of the bundle. */
export const NODE_ONLY = ['node:fs', 'node:path'];

const PINE = '#1b3f36';

const APART = testsThatChangeGlobals();

/** Shaders are fetched as text, and their comments need not be. Their lines keep their numbers. */
function bareShaders(): Plugin {
  return {
    name: 'bare-shaders',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('.glsl?raw')) return null;
      const source = readFileSync(id.slice(0, -'?raw'.length), 'utf8');
      return `export default ${JSON.stringify(source.replaceAll(/^ +| *\/\/.*/gm, ''))};`;
    },
  };
}

export default defineConfig({
  base: './',
  assetsInclude: ['**/*.glb'],
  build: {
    target: 'es2023',
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    rolldownOptions: { external: NODE_ONLY, output: FAST_OUTPUT },
  },
  worker: { rolldownOptions: { output: FAST_OUTPUT } },
  plugins: [
    bareShaders(),
    VitePWA({
      // The game registers the worker itself, once it is playable.
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Tightline',
        short_name: 'Tightline',
        description: 'Fish a lake, a river and a coast with your friends, in VR or on any screen.',
        display: 'fullscreen',
        theme_color: PINE,
        background_color: PINE,
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,glb,woff2,svg,png}'],
        maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
        inlineWorkboxRuntime: true,
        // The page of a first visit is served from the copy too, so it still finds its late parts after a new release.
        clientsClaim: true,
        // Only the game's own address is answered with its page, whatever parameters that carries.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  test: {
    globalSetup: 'testing/giveWay.ts',
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        plugins: [constantImports()],
        test: { name: 'shared', include: [UNIT_TESTS], exclude: APART, isolate: false },
      },
      { extends: true, plugins: [constantImports()], test: { name: 'apart', include: APART } },
    ],
  },
});
