/**
 * Times the game against its peers in Chromium. docs/performance.md gives the method.
 *
 *     npm run -s bench                  the usual measurements, as a table
 *     npm run -s bench -- --json        the same as JSON
 *     npm run -s bench -- frame hour    only those named
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Lab } from './lab';
import { EXTRAS, MEASUREMENTS, NAMES, type Figures, type Name } from './measurements';
import { describe, ratiosOf } from './report';

function chooseMeasurements(asked: string[]): Name[] {
  const stranger = asked.find((name) => !NAMES.includes(name as Name));
  if (stranger !== undefined) {
    throw new Error(`${JSON.stringify(stranger)} is not a measurement: choose from ${NAMES.join(', ')}.`);
  }
  return NAMES.filter((name) => (asked.length > 0 ? asked.includes(name) : !EXTRAS.includes(name)));
}

async function run(lab: Lab, names: Name[], json: boolean): Promise<void> {
  const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Chromium ${lab.browser.version()}, software WebGL`;
  if (!json) console.log(machine);
  const figures: Partial<Figures> = {};
  for (const name of names) {
    const result = await MEASUREMENTS[name](lab);
    lab.throwPageErrors();
    Object.assign(figures, { [name]: result });
    if (!json) console.log(describe(name, result));
  }
  if (json) console.log(JSON.stringify({ ratios: ratiosOf(figures), machine, ...figures }));
}

try {
  const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
  const names = chooseMeasurements(positionals);
  const lab = await Lab.open();
  await run(lab, names, values.json ?? false).finally(() => lab.close());
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
