import { type Logger, reportError } from '@/platform/server/log';
import type { RunningServer } from '../start';

/** Within the 30 seconds that operators are told to allow, and after each step of stopping has had its own time. */
const STOP_MS = 28_000;

export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function stopOnSignalOrFailure({ stop, services: { database, log } }: RunningServer): void {
  let isStopping = false;

  function kill(): void {
    // Only this level is written at once.
    log.fatal({ component: 'process' }, `Still not stopped after ${STOP_MS / 1000} seconds, so ending by force`);
    // `process.exit` waits for every thread, and one may be stuck on a disk. A container's first process ignores the signal.
    process.kill(process.pid, 'SIGKILL');
    process.exit(1);
  }

  async function end(): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    setTimeout(kill, STOP_MS);
    await stop().catch((error) => {
      reportError(log, 'process', error);
      process.exitCode = 1;
    });
    process.exit();
  }

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, end);
  database.failed.then(({ message }) => {
    log.fatal({ component: 'database' }, message);
    process.exitCode = 1;
    return end();
  });
}

/** pg-boss does not await the write that ends a batch, so losing the database just then would end the process. */
export function logStrayFailures(log: Logger): void {
  process.on('unhandledRejection', (error) => reportError(log, 'process', error));
}
