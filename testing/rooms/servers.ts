/** Room servers on loopback, from the very bundle that ships. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { RoomOptions } from '../../src/server/rooms';
import { serve } from '../../tools/serve/server.js';

export function buildRoomServer(outDir: string): Promise<unknown> {
  return build({ configFile: 'vite.server.config.ts', build: { outDir, emptyOutDir: true } });
}

export interface OwnServer {
  url: URL;
  /** What it has told its operator. */
  log: unknown[];
  /** It stands still until a test moves it, however slow the machine. It calls `onRead` each time that it is read. */
  clock: { seconds: number; onRead?: () => void };
  close(): Promise<void>;
}

export interface Command {
  url: URL;
  child: ChildProcess;
  /** What it has written to standard error. */
  errors: string[];
}

/** The package as it is installed, round a site of one page or the one that is given. */
export class Installation {
  private readonly scratch = mkdtempSync(join(tmpdir(), 'tightline-rooms-'));
  /** Under such a folder, a test runner leaves the bundle to Node. */
  private readonly home = join(this.scratch, 'node_modules/tightline');
  private readonly children: ChildProcess[] = [];
  private copies = 0;

  static async create(site?: string): Promise<Installation> {
    const made = new Installation();
    const { home, scratch } = made;
    cpSync('tools/serve', join(home, 'tools/serve'), { recursive: true });
    copyFileSync('package.json', join(home, 'package.json'));
    for (const name of ['sirv', 'selfsigned'])
      symlinkSync(resolve('node_modules', name), join(scratch, 'node_modules', name), 'junction');
    if (site) symlinkSync(resolve(site), join(home, 'dist'), 'junction');
    else mkdirSync(join(home, 'dist'));
    if (!site) writeFileSync(join(home, 'dist/index.html'), 'the lake');
    await buildRoomServer(join(home, 'dist-server'));
    return made;
  }

  /** In this process. Colyseus keeps its rooms in its module, so each server has a copy of the bundle. */
  async open(options: Partial<RoomOptions> = {}): Promise<OwnServer> {
    const copy = join(this.home, `dist-server/rooms-${++this.copies}.js`);
    copyFileSync(join(this.home, 'dist-server/rooms.js'), copy);
    const { openRooms } = (await import(pathToFileURL(copy).href)) as typeof import('../../src/server/rooms');
    const log: unknown[] = [];
    const clock: OwnServer['clock'] = { seconds: 1 };
    const now = (): number => (clock.onRead?.(), clock.seconds);
    const rooms = await openRooms({ perAddress: 1000, now, log: (line) => log.push(line), ...options });
    const site = await serve(join(this.home, 'dist'), { port: 0, host: '127.0.0.1', rooms });
    const close = (): Promise<void> => rooms.close().then(() => site.close());
    return { url: new URL(`http://127.0.0.1:${site.port}/`), log, clock, close };
  }

  /** The `tightline` command, as a process of its own. Rejects with what it said, if it ends before it serves. */
  async run(args: string[], { env = {}, nodeArgs = [] as string[] } = {}): Promise<Command> {
    const child = spawn(process.execPath, [...nodeArgs, join(this.home, 'tools/serve/main.js'), ...args], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.children.push(child);
    const errors: string[] = [];
    child.stderr!.on('data', (said) => errors.push(String(said)));
    return new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(errors.join(''))));
      child.stdout!.on('data', (said) => {
        const [, scheme, port] = /(https?):\/\/(?:localhost|127\.0\.0\.1):(\d+)\//.exec(String(said)) ?? [];
        if (port) resolve({ url: new URL(`${scheme}://127.0.0.1:${port}/`), child, errors });
      });
    });
  }

  remove(): void {
    for (const child of this.children) child.kill('SIGKILL');
    rmSync(this.scratch, { recursive: true });
  }
}

export async function freePort(): Promise<number> {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}
