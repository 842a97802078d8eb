import { execFileSync } from 'node:child_process';

/** The commands of the built `trabajos`, with their arguments and flags. */
export function currentCommands() {
  const printer = new URL('./print-commands.mjs', import.meta.url).href;
  return JSON.parse(execFileSync(process.execPath, ['--import', printer, 'bin/trabajos.js'], { encoding: 'utf8' }));
}
