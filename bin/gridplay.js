#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './server.js';

const SITE = fileURLToPath(new URL('../dist/app', import.meta.url));
const HELP = `Usage: gridplay [options]

Serves Gridplay's games, and prints the address to open.

  --port <number>   Port to listen on; 0 picks a free one (default: PORT, else 8080)
  --host <address>  Address to listen on (default: 127.0.0.1, this computer only)
  --help            Show this help
  --version         Show the version`;

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: process.env['PORT'] || '8080' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) console.log(HELP);
  else if (values.version) console.log(readVersion());
  else await start(parsePort(values.port), values.host.trim());
} catch (error) {
  const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(`gridplay: ${message}`);
  if (code?.startsWith('ERR_PARSE_ARGS')) console.error(`\n${HELP}`);
  process.exitCode = 1;
}

function readVersion() {
  return String(
    JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version,
  );
}

/** @param {string} text */
function parsePort(text) {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`Invalid port "${text}". --port and PORT take a whole number from 0 to 65535.`);
}

/**
 * @param {number} port
 * @param {string} host
 */
async function start(port, host) {
  // Node would take an empty host to mean every network.
  if (!host) throw new Error('--host needs an address, such as 127.0.0.1.');
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new Error(`There is no build in ${SITE}. Run "npm run build" first.`);
  }
  const server = await serve({ folder: SITE, port, host }).catch((error) => {
    throw new Error(explainListenError(error, port, host));
  });
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Gridplay is at http://${isIPv6(host) ? `[${host}]` : host}:${address.port}/`);
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {number} port
 * @param {string} host
 */
function explainListenError({ code, syscall, message }, port, host) {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Pick another, or use --port 0 for a free one.`;
  if (code === 'EACCES') return `You may not listen on port ${port}. Pick another, above 1023.`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
    return `Host "${host}" is not an address of this computer.`;
  return `Cannot listen on host "${host}", port ${port}: ${message}`;
}
