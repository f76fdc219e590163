import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { checkInteger } from '../validate.ts';

const LOOPBACK = '127.0.0.1';

/** All that is served. A request picks an entry, and never becomes a path on the disk. */
const FILES = [
  { path: '/', name: 'index.html', type: 'text/html' },
  { path: '/index.js', name: 'index.js', type: 'text/javascript' },
  { path: '/index.css', name: 'index.css', type: 'text/css' },
];

/** Serves the playground until the process ends. Resolves to its address. */
export async function servePlayground(port: number): Promise<string> {
  checkInteger('--port', port, 0, 65535);
  // This module runs from dist/cli/.
  const folder = new URL('../playground/', import.meta.url);
  const files = await Promise.all(
    FILES.map(async (file) => ({ ...file, body: await readFile(new URL(file.name, folder)) })),
  );

  const server = createServer(({ url = '' }, response) => {
    const file = files.find(({ path }) => path === url.split('?')[0]);
    response.writeHead(file ? 200 : 404, { 'content-type': `${file?.type ?? 'text/plain'}; charset=utf-8` });
    response.end(file?.body ?? 'Not found\n');
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
