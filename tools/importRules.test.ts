import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** What each layer may import. */
const LAYERS = {
  math: [],
  params: [],
  sim: ['math', 'params'],
  input: ['math', 'params', 'sim'],
  save: ['math', 'params', 'sim'],
  view: ['math', 'params', 'sim', 'babylon'],
  audio: ['math', 'params', 'sim', 'babylon'],
  haptics: ['math', 'params', 'sim', 'babylon'],
  ui: ['math', 'params', 'sim', 'save', 'view', 'babylon'],
};
const PURE_LAYERS = ['math', 'params', 'sim'];
const IMPURITIES = { random: 'Math.random()', date: 'Date.now()', clock: 'performance.now()', dom: 'document.title' };

test('the linter refuses exactly the imports and globals that a layer may not use', () => {
  const project = mkdtempSync(join(tmpdir(), 'tightline-'));
  copyFileSync('.oxlintrc.json', join(project, '.oxlintrc.json'));
  const forbidden = [];
  const write = (layer, name, code, allowed) => {
    mkdirSync(join(project, `src/${layer}/deep`), { recursive: true });
    writeFileSync(join(project, `src/${layer}/deep/${name}.ts`), code);
    if (!allowed) forbidden.push(`src/${layer}/deep/${name}.ts`);
  };
  for (const [layer, allowed] of Object.entries(LAYERS)) {
    for (const other of [...Object.keys(LAYERS), 'app', 'babylon'].filter((name) => name !== layer)) {
      const path =
        other === 'babylon' ? '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock' : `../../${other}/thing`;
      write(layer, other, `import { thing } from '${path}';\nexport const same = thing;`, allowed.includes(other));
    }
    for (const [name, code] of Object.entries(IMPURITIES)) {
      write(layer, name, `export const value = ${code};`, !PURE_LAYERS.includes(layer));
    }
  }

  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });

  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename);
  expect(new Set(refused)).toEqual(new Set(forbidden));
});
