/** What a headset's GPU does differently from the software that the browser tests draw with. */
import { expect, test } from 'vitest';

const files = import.meta.glob('../../shaders/**/*.glsl', { query: '?raw', import: 'default', eager: true });
const shaders = Object.entries(files).map(([path, text]) => ({ path, code: text.replaceAll(/\/\/.*/g, '') }));
const pathsOf = (some) => some.map(({ path }) => path);

test('no shader takes a derivative, which jumps between foveated tiles', () => {
  expect(shaders.length).toBeGreaterThan(40);
  expect(pathsOf(shaders.filter(({ code }) => /\b(fwidth|dFd[xy])\b/.test(code)))).toEqual([]);
});

test('a shader asks for 32-bit integers before it uses an unsigned one', () => {
  const users = shaders.filter(({ code }) => /\bu(int|vec\d)\b/.test(code));
  expect(users.length).toBeGreaterThan(0);
  const careless = users.filter(({ code }) => !code.split(/\bu(?:int|vec\d)\b/)[0].includes('precision highp int;'));
  expect(pathsOf(careless)).toEqual([]);
});

test('a texture whose texels are fetched as numbers is declared in full precision', () => {
  const fetches = shaders.flatMap((shader) =>
    [...shader.code.matchAll(/texelFetch\((\w+)/g)].map(([, sampler]) => ({ ...shader, sampler })),
  );
  expect(fetches.length).toBeGreaterThan(0);
  expect(pathsOf(fetches.filter(({ code, sampler }) => !code.includes(`highp sampler2D ${sampler}`)))).toEqual([]);
});

test('a smoothstep has its lesser edge first, without which GLSL leaves it undefined', () => {
  const steps = shaders.flatMap(({ path, code }) =>
    [...code.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)].map(([, from, to]) => ({ path, from, to })),
  );
  expect(steps.length).toBeGreaterThan(50);
  expect(steps.filter(({ from, to }) => Number(from) >= Number(to))).toEqual([]);
});
