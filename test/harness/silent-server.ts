import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';

/** An outside service on loopback that takes every connection and never says a word. */
export async function openSilentServer() {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => sockets.add(socket.on('error', () => {}).resume()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    asMail: { SMTP_URL: `smtp://127.0.0.1:${port}` },
    asS3: { S3_URL: `http://127.0.0.1:${port}/bucket`, S3_ACCESS_KEY_ID: 'key', S3_SECRET_ACCESS_KEY: 'secret' },
    callers: () => sockets.size,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
