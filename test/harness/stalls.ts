import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { onTestFinished, vi } from 'vitest';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function callerOfSpy() {
  const frames = String(new Error().stack).split('\n').slice(1);
  return frames.find((frame) => !/harness.stalls|vitest|tinyspy/.test(frame)) ?? '';
}

/** Lets a test make a time limit run out, in place of waiting for it. A limit is named by the file that sets it. */
export function watchDeadlines() {
  const deadlines = new Map<unknown, { caller: string; expire(): void }>();
  const note = (key: unknown, expire: () => void) => deadlines.set(key, { caller: callerOfSpy(), expire });
  const [set, clear] = [setTimeout, clearTimeout];
  const spies = [
    vi.spyOn(globalThis, 'setTimeout').mockImplementation((run, ...rest) => {
      const timer = set(run, ...rest);
      note(timer, run);
      return timer;
    }),
    vi.spyOn(globalThis, 'clearTimeout').mockImplementation((timer) => {
      deadlines.delete(timer);
      clear(timer);
    }),
    vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
      const limit = new AbortController();
      note(limit, () => limit.abort(new DOMException('Time ran out', 'TimeoutError')));
      return limit.signal;
    }),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });

  const setBy = (file: string) => [...deadlines].filter(([, { caller }]) => caller.includes(`/${file}:`));
  const until = (file: string, count: number) => vi.waitUntil(() => setBy(file).length === count, { timeout: 60_000 });
  return {
    /** Waits until a file has exactly this many running. */
    until,
    async expire(file: string, count = 1) {
      await until(file, count);
      // A signal that reaches its request through a weak reference works only until this.
      collectGarbage();
      await new Promise(setImmediate);
      for (const [key, { expire }] of setBy(file)) {
        clearTimeout(key);
        expire();
      }
    },
  };
}

/** An answer whose body never comes to an end. */
export const endlessAnswer = (status = 200) => `HTTP/1.1 ${status} Whatever\r\ncontent-length: 100000000\r\n\r\n`;

/** A server on loopback that says `opening` to each caller, and then drips spaces. Without one it says nothing. */
export async function openStalledServer(opening?: string | Buffer) {
  const sockets = new Set<Socket>();
  let drips = 0;
  const server = createServer((socket) => {
    sockets.add(socket.resume().on('error', () => {}));
    socket.on('close', () => sockets.delete(socket));
    if (opening) socket.write(opening);
  });
  const dripping = setInterval(() => {
    for (const socket of sockets) socket.write(opening ? ' ' : '', () => drips++);
  }, 5);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    clearInterval(dripping);
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    address: `127.0.0.1:${server.address().port}`,
    /** Until a caller has been kept waiting for a while. */
    holdsACaller() {
      drips = 0;
      return vi.waitUntil(() => drips > 10, { timeout: 60_000 });
    },
  };
}
