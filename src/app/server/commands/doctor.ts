import { databaseCheck } from '@/platform/server/database/check-database';
import type { Finding, HealthCheck } from '@/platform/server/health-check';
import { declared } from '../features';
import { readSettings } from '../settings';
import { backupCheck } from './backup';
import { say } from './terminal';

const addressCheck: HealthCheck = {
  name: 'Address',
  async run({ PUBLIC_URL }) {
    if (PUBLIC_URL?.startsWith('https:')) return [{ level: 'ok', message: `People use ${PUBLIC_URL}.` }];
    return [{ level: 'warning', message: 'Set PUBLIC_URL to an https address before real people sign in.' }];
  },
};

const CHECKS: HealthCheck[] = [addressCheck, databaseCheck, backupCheck, ...declared('healthChecks')];

export async function doctor(): Promise<void> {
  const settings = readSettings(process.env);
  let problems = 0;
  for (const { name, run } of CHECKS) {
    say(name);
    const findings = await run(settings).catch((error: Error): Finding[] => [
      { level: 'problem', message: error.message },
    ]);
    for (const { level, message } of findings) say(`  ${level.padEnd(9)}${message}`);
    problems += findings.filter(({ level }) => level === 'problem').length;
  }
  say(problems === 0 ? 'No problems found.' : `Problems found: ${problems}.`);
  if (problems > 0) process.exitCode = 1;
}
