// Serves a built folder: precompressed, with hashed files cached for good.
import { once } from 'node:events';
import { createServer } from 'node:http';
import Negotiator from 'negotiator';
import sirv from 'sirv';

const HASHED_NAME = /\/(main|chunk|worker|styles)-[\w-]{8}\.(js|css)$/;

/**
 * @param {{ folder: string, port: number, host?: string }} options Port 0 picks a free port.
 * @returns {Promise<import('node:http').Server>} The server, once it is listening.
 */
export async function serve({ folder, port, host = '127.0.0.1' }) {
  // `dev` looks each file up when it is asked for, so the folder can be rebuilt under the server.
  const sendFile = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });

  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return refuse(response, 405, 'Method not allowed');
    }
    // sirv throws on a backward range. No file here needs ranges, and HTTP lets a server ignore them.
    delete request.headers.range;
    // sirv only looks for a name in this header, so it would read "br;q=0" as a yes.
    request.headers['accept-encoding'] = new Negotiator(request).encodings(['br', 'gzip']).join();
    // sirv neither handles a file that vanishes as it is opened nor closes one for a client that left.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });

    const isHashed = HASHED_NAME.test(request.url?.split('?')[0] ?? '');
    response.setHeader(
      'Cache-Control',
      isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    try {
      sendFile(request, response, () => refuse(response, 404, 'Not found'));
    } catch {
      response.destroy();
    }
  });

  await once(server.listen(port, host), 'listening');
  return server;
}

/**
 * @param {import('node:http').ServerResponse} response
 * @param {number} status
 * @param {string} reason
 */
function refuse(response, status, reason) {
  response.writeHead(status, { 'Cache-Control': 'no-cache', 'Content-Type': 'text/plain' });
  response.end(`${reason}\n`);
}
