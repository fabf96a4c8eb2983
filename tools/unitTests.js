/** What makes the unit tests quick. */
import { readdirSync, readFileSync } from 'node:fs';

const FOLDERS = ['src', 'testing', 'tools', 'assets'];
/** A DOM, a stub, a spy or a store, which would outlast the file that set it up. */
const CHANGES_GLOBALS = /@vitest-environment|\bvi\.(stub|spy|useFake)|fake-indexeddb|emptyStorage|testRooms/;
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("[^"]+"|'[^']+');/gm;

export const UNIT_TESTS = `{${FOLDERS.join(',')}}/**/*.test.ts`;

/**
 * The files that need a worker each. The rest share one, with its modules and the machine code that it has made of them.
 * @returns {string[]}
 */
export function testsThatChangeGlobals() {
  return FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path.replaceAll('\\', '/')}`),
  ).filter((path) => path.endsWith('.test.ts') && CHANGES_GLOBALS.test(readFileSync(path, 'utf8')));
}

/**
 * Vitest reads an imported name through a getter at each use, which halves the simulation's speed. This reads each once,
 * into a constant. That is the same here, where no import goes in a circle and no export is assigned again.
 * @returns {import('vite').Plugin}
 */
export function constantImports() {
  return {
    name: 'constant-imports',
    enforce: 'post',
    transform: {
      filter: { id: { include: /\.ts$/, exclude: /\.test\.ts$|node_modules/ } },
      handler: (code) => ({
        code: code.replaceAll(
          NAMED_IMPORT,
          (_, names, path, at) =>
            `import * as module${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
        ),
        // No line moves, so the source map still holds.
        map: null,
      }),
    },
  };
}
