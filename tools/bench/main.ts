/**
 * Times the game against its peers in Chromium. docs/performance.md gives the method.
 *
 *     npm run -s bench                  the usual measurements, as a table
 *     npm run -s bench -- --json        the same as JSON
 *     npm run -s bench -- frame hour    only those named
 *     npm run -s bench -- rooms         the room server, which needs no browser; --seconds N shortens it
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Lab } from './lab';
import { EXTRAS, MEASUREMENTS, NAMES, type Figures, type Name } from './measurements';
import { describe, ratiosOf } from './report';
import { benchRooms, describeRooms } from './rooms';

function chooseMeasurements(asked: string[]): Name[] {
  const stranger = asked.find((name) => !NAMES.includes(name as Name));
  if (stranger !== undefined) {
    throw new Error(
      `${JSON.stringify(stranger)} is not a measurement: choose from ${NAMES.join(', ')}, or rooms alone.`,
    );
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

async function runRooms(seconds: string, json: boolean): Promise<void> {
  if (!/^[1-9]\d{0,4}$/.test(seconds)) throw new Error(`--seconds must be a whole number from 1, not "${seconds}".`);
  const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Node.js ${process.version}`;
  const rooms = await benchRooms(Number(seconds));
  console.log(json ? JSON.stringify({ machine, rooms }) : `${machine}\n${describeRooms(rooms)}`);
}

try {
  const options = { json: { type: 'boolean', default: false }, seconds: { type: 'string', default: '300' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.join() === 'rooms') {
    await runRooms(values.seconds, values.json);
  } else {
    const names = chooseMeasurements(positionals);
    const lab = await Lab.open();
    await run(lab, names, values.json).finally(() => lab.close());
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
