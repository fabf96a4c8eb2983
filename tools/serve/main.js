#!/usr/bin/env node
/** The `tightline` command. It is plain JavaScript so that it runs wherever the package is installed. */
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { directions, lanAddresses, readCommandLine, USAGE } from './commandLine.js';
import { serve } from './server.js';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

try {
  const { port, lan, help } = readCommandLine(process.argv.slice(2));
  if (help) {
    console.log(USAGE);
  } else {
    const addresses = lan ? lanAddresses(networkInterfaces()) : undefined;
    const site = await serve(SITE, { port, host: lan ? '0.0.0.0' : '127.0.0.1', certifiedAddresses: addresses });
    console.log(directions(site.port, addresses));
  }
} catch (error) {
  console.error(`tightline: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
