import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Runs the built `trabajos` in a process of its own, which ends with the test at the latest. */
export function runCommand(args: string[], settings: Record<string, string>) {
  const child = spawn(process.execPath, ['bin/trabajos.js', ...args], {
    env: { PATH: process.env.PATH, ...settings },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  function end(signal: NodeJS.Signals) {
    child.kill(signal);
    return ended;
  }

  /** The server's address, once it has announced one. */
  async function url(): Promise<string> {
    for (;;) {
      const announced = output.match(/running at (\S+)\n/)?.[1];
      if (announced) return announced;
      const hasEnded = await Promise.race([once(child.stdout, 'data').then(() => false), ended]);
      if (hasEnded) throw new Error(`The server did not start:\n${output}`);
    }
  }

  onTestFinished(async () => void (await end('SIGKILL')));
  return { url, ended, end, pid: child.pid, output: () => output };
}
