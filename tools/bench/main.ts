/**
 * Times the game against its peers in Chromium. docs/performance.md gives the method.
 *
 *     npm run -s bench                  the usual measurements, as a table
 *     npm run -s bench -- --json        the same as JSON
 *     npm run -s bench -- frame hour    only those named
 *     npm run -s bench -- profile --scene storm --warm-up 60    one scene, after so many seconds of play
 *     npm run -s bench -- rooms         the room server, which needs no browser; --seconds N shortens it
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Lab } from './lab';
import { EXTRAS, MEASUREMENTS, NAMES, type Figures, type Name } from './measurements';
import { describe, ratiosOf } from './report';
import { benchRoomGrowth, benchRooms, describeRoomGrowth, describeRooms } from './rooms';
import { SETTINGS, type SceneName } from './settings';

const GROWTH_SECONDS = 15;

function chooseMeasurements(asked: string[]): Name[] {
  const stranger = asked.find((name) => !NAMES.includes(name as Name));
  if (stranger !== undefined) {
    throw new Error(
      `${JSON.stringify(stranger)} is not a measurement: choose from ${NAMES.join(', ')}, or rooms alone.`,
    );
  }
  return NAMES.filter((name) => (asked.length > 0 ? asked.includes(name) : !EXTRAS.includes(name)));
}

function chooseScenes(asked: string[]): SceneName[] {
  const stranger = asked.find((name) => !Object.hasOwn(SETTINGS, name));
  if (stranger === undefined) return asked as SceneName[];
  throw new Error(`${JSON.stringify(stranger)} is not a scene: choose from ${Object.keys(SETTINGS).join(', ')}.`);
}

function readSeconds(flag: string, text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new Error(`--${flag} must be a whole number from 1, not "${text}".`);
  return Number(text);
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

async function runRooms(seconds: number, json: boolean): Promise<void> {
  const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, Node.js ${process.version}`;
  const rooms = await benchRooms(seconds);
  const growth = await benchRoomGrowth(Math.min(seconds, GROWTH_SECONDS));
  const lines = [machine, describeRooms(rooms), describeRoomGrowth(growth)];
  console.log(json ? JSON.stringify({ machine, rooms, growth }) : lines.join('\n'));
}

try {
  const { values, positionals } = parseArgs({
    options: {
      json: { type: 'boolean', default: false },
      seconds: { type: 'string', default: '300' },
      scene: { type: 'string', multiple: true, default: Object.keys(SETTINGS) },
      // The engine compiles a function that runs once a frame only after some thousands of frames.
      'warm-up': { type: 'string', default: '150' },
    },
    allowPositionals: true,
  });
  if (positionals.join() === 'rooms') {
    await runRooms(readSeconds('seconds', values.seconds), values.json);
  } else {
    const names = chooseMeasurements(positionals);
    const lab = await Lab.open(chooseScenes(values.scene), readSeconds('warm-up', values['warm-up']));
    await run(lab, names, values.json).finally(() => lab.close());
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
