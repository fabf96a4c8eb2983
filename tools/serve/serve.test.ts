import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Bot } from '../../testing/rooms/bot';
import { buildRoomServer } from '../../testing/rooms/servers';
import { addressesServed, directions, lanAddresses, readCommandLine } from './commandLine.js';
import { serve } from './server.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'tightline-'));
const home = join(scratch, 'package');
const site = join(home, 'dist');

/** Packs the project around a small site, and unpacks it beside only the packages that it says it needs. */
beforeAll(async () => {
  const source = join(scratch, 'source');
  cpSync('tools', join(source, 'tools'), { recursive: true });
  await buildRoomServer(join(source, 'dist-server'));
  mkdirSync(join(source, 'dist'));
  writeFileSync(join(source, 'dist/index.html'), 'the lake');
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = execSync('npm pack --silent --offline ./source', { cwd: scratch, encoding: 'utf8' }).trim();
  execSync(`tar -xzf ${tarball}`, { cwd: scratch });
  mkdirSync(join(scratch, 'node_modules'));
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(resolve('node_modules', name), join(scratch, 'node_modules', name), 'junction');
  }
});
afterAll(() => rmSync(scratch, { recursive: true }));

async function start(options = {}) {
  const server = await serve(site, { port: 0, host: '127.0.0.1', ...options });
  onTestFinished(() => server.close());
  return server.port;
}

function run(...args) {
  const child = spawn(process.execPath, [join(home, manifest.bin.tightline), ...args], { cwd: tmpdir() });
  onTestFinished(() => void child.kill());
  return child;
}

async function ask(client, port, path, options = {}) {
  const request = client.request({ host: '127.0.0.1', port, path, agent: false, ...options }).end();
  const [response] = await once(request, 'response');
  const certificate = response.socket.getPeerCertificate?.();
  return { status: response.statusCode, headers: response.headers, certificate, body: await text(response) };
}

/** Watches one function of `node:fs`, as sirv calls it. */
function spyOnFiles(name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

describe('the command, from npm pack’s tarball', () => {
  test('serves the game and its rooms from any folder, at the address that it prints', async () => {
    const [said] = await once(run('--port', '0').stdout, 'data');
    const [, port] = /http:\/\/localhost:(\d+)\//.exec(said);
    expect((await ask(http, port, '/?seed=3')).body).toBe('the lake');
    const url = new URL(`http://127.0.0.1:${port}/`);
    const host = await Bot.enter(url, null);
    expect((await Bot.enter(url, host.code)).room.members.length).toBe(2);
  });

  test('names a port that is in use, in one line', async () => {
    const port = await start();
    const child = run('--port', String(port));
    const [said, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(said).toMatch(new RegExp(`^tightline: Port ${port} is in use.*--port N\\.\n$`));
    expect(code).toBe(1);
  });

  test.each([
    [['--port', 'abc'], /--port must be .* not "abc"/],
    [['--port', '70000'], /from 0 to 65535/],
    [['--port', ''], /whole number/],
    [['--port'], /--port.*missing/],
    [['--per-address', '0'], /--per-address must be .* not "0"/],
    [['--public-address', 'https://example.org'], /--public-address must be a host/],
    [['--public-address', 'example.org:99999'], /--public-address must be a host/],
    [['--redis', 'localhost:6379'], /--redis must be a URL/],
    [['--redis', 'redis://localhost'], /--redis needs --public-address/],
    [['--host', ''], /--host must be/],
    [['--wan'], /Unknown option '--wan'/],
  ])('refuses %j', (args, why) => {
    expect(() => readCommandLine(args)).toThrow(why);
  });

  test('keeps off the network unless asked', () => {
    expect(readCommandLine([])).toMatchObject({ lan: false, host: '127.0.0.1' });
    expect(readCommandLine(['--lan', '--port', '9000'])).toMatchObject({ lan: true, port: 9000, host: '0.0.0.0' });
  });

  test('gives a headset the address to type, and says what to do at the warning', () => {
    const addresses = lanAddresses({
      lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
      wlan0: [
        { family: 'IPv6', address: '2001:db8::7', internal: false },
        { family: 'IPv4', address: '192.0.2.7', internal: false },
      ],
    });
    expect(addresses).toEqual(['192.0.2.7']);
    expect(directions(9000, addresses)).toMatch(/https:\/\/192\.0\.2\.7:9000\/[^]*Advanced, then Proceed/);
    expect(['0.0.0.0', '192.0.2.8'].map((host) => addressesServed(host, addresses))).toEqual([addresses, []]);
    expect(directions(9000, [])).toMatch(/on no network/);
  });
});

describe('the server', () => {
  test.each(['/package.json', '/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/%00', '/%zz'])(
    'has nothing at %s',
    async (path) => {
      expect(await ask(http, await start(), path)).toMatchObject({ status: 404, body: '' });
    },
  );

  test('outlives a range that runs backwards, and takes no uploads', async () => {
    const port = await start();
    expect((await ask(http, port, '/', { headers: { Range: 'bytes=5-2' } })).body).toBe('the lake');
    expect((await ask(http, port, '/', { method: 'PUT' })).status).toBe(405);
  });

  test.each([1, 3])('closes the files of a connection that asks for %i and is cut off', async (requests) => {
    writeFileSync(join(site, 'large.bin'), new Uint8Array(30e6));
    const port = await start();
    const opened = spyOnFiles('createReadStream');
    const socket = net.connect(port, '127.0.0.1');
    socket.write('GET /large.bin HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(requests));
    await once(socket, 'data');
    socket.destroy();
    await expect.poll(() => opened.mock.results.map(({ value }) => value.closed)).toEqual(Array(requests).fill(true));
  });

  test.each(['statSync', 'createReadStream'])('outlives a file that vanishes just before %s', async (step) => {
    writeFileSync(join(site, 'old.js'), 'of the last build');
    const port = await start();
    const real = fs[step];
    spyOnFiles(step).mockImplementationOnce((path, options) => {
      fs.unlinkSync(path);
      return real(path, options);
    });
    const answer = await ask(http, port, '/old.js').catch(({ code }) => ({ status: code }));
    expect([404, 'ECONNRESET']).toContain(answer.status);
    expect((await ask(http, port, '/')).body).toBe('the lake');
  });

  test('serves HTTPS with a certificate for its addresses, and sends plain HTTP there', async () => {
    const port = await start({ certifiedAddresses: ['192.0.2.7'] });
    const { body, certificate } = await ask(https, port, '/', { rejectUnauthorized: false });
    expect(body).toBe('the lake');
    expect(certificate.subjectaltname).toBe('DNS:localhost, IP Address:127.0.0.1, IP Address:192.0.2.7');
    expect((await ask(http, port, '/?seed=3')).headers.location).toBe(`https://127.0.0.1:${port}/?seed=3`);
  });

  test('says so when the game has not been built', async () => {
    await expect(serve(join(home, 'tools'), { port: 0, host: '127.0.0.1' })).rejects.toThrow(/npm run build/);
  });
});
