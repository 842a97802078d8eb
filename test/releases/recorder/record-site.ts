import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { features } from '@/app/server/features';
import { apiAt, succeeded } from '../../harness/api';
import { movableClock } from '../../harness/clock';
import { givenOn } from '../../harness/given';
import { TEST_SETTINGS } from '../../harness/settings';
import { currentAccess } from '../observe/access';
import { ask, type Question } from '../observe/ask';
import { openSampleSite } from '../sample-site';
import { backUp, inspectArchive } from './archive';
import { playFirstWeeks } from './first-weeks';
import { PHONE, playLastMinutes } from './last-minutes';
import { nextSteps, taskResults } from './next-steps';
import { otherRoutes } from './other-routes';
import { apiReads, fileReads } from './reads';

const NOW = new Date('2026-05-20T23:45:00Z');

/** Fills a new site in an empty folder, and returns what it stored and answered, by the name of the file for it. */
export async function recordSite(folder: string) {
  const settings = { ...TEST_SETTINGS, DATA_DIR: join(folder, 'data') };
  const agreementVersions = JSON.parse(readFileSync('agreements/versions.json', 'utf8'));
  const clock = movableClock();
  const opened = await openSampleSite(settings, agreementVersions, () => clock.now());
  try {
    const site = {
      ...opened,
      settings,
      agreementVersions,
      clock,
      api: apiAt(opened.server.url),
      given: givenOn(opened.server),
    };
    const { people, busy } = await playFirstWeeks(site);
    const loose = await playLastMinutes(site, people);
    clock.now = () => NOW;
    return await recordStory(site, { people, busy, loose }, folder);
  } finally {
    await opened.close();
  }
}

async function recordStory(site, story, folder: string) {
  const { api, given, server, settings, stripe, mailbox, twilio, agreementVersions } = site;
  const { deletedHirer, deletedWorker, ...people } = story.people;

  async function record(questions: Question[]) {
    const exchanges = [];
    for (const question of questions) {
      const answer = await ask(server.url, people, question);
      if (answer.status >= 400 !== Boolean(question.isRefused)) {
        throw new Error(`${question.path} was answered with ${JSON.stringify(answer)}`);
      }
      exchanges.push({ ...question, answer });
    }
    return exchanges;
  }

  // An archive does not hold the note of its own backup, so an earlier one makes that row.
  await backUp(settings, join(folder, 'earlier.tar.gz'));
  await given.sql(`update backups set path = 'earlier.tar.gz'`);

  const openApi = await succeeded(api.get('//api/openapi.json'));
  const reads = await allowedAmong(await apiReads(openApi, currentAccess(), given.sql, story), server.url, people);
  const answers = await record([...reads, ...(await fileReads(given.sql, people))]);
  const archive = join(folder, 'backup.tar.gz');
  await backUp(settings, archive);
  const queued = await inspectArchive(
    archive,
    features.flatMap(({ tasks = [] }) => tasks.map(({ name }) => name)),
  );
  const stripeBooks = structuredClone({ ...stripe.books, checkouts: [] });

  const addresses = Object.values(story.people).map(({ email }) => email);
  const mailsBefore = addresses.map((address) => mailbox.to(address).length);
  await server.catchUp();
  const mails = addresses.flatMap((to, index) =>
    mailbox
      .subjectsTo(to)
      .slice(mailsBefore[index])
      .map((subject) => ({ to, subject })),
  );
  const texts = twilio.to(PHONE).map(({ To, Body }) => ({ to: To, text: Body }));

  return {
    'openapi.json.gz': openApi,
    'backup.tar.gz': readFileSync(archive),
    'site.json': { now: NOW, people, agreementVersions, stripeBooks },
    'answers.json.gz': answers,
    'tasks.json': { queued: queued.map(({ name }) => name), mails, texts, results: await record(taskResults(story)) },
    'next-steps.json.gz': await record(nextSteps(answers, story)),
    'routes.json': await record(await otherRoutes(site, story, NOW)),
  };
}

/**
 * A refusal is no promise, since a later release may let more people in. Asking here also gets the effects of a first
 * read, such as a counted profile view, into the archive.
 */
async function allowedAmong(routes, url: string, people): Promise<Question[]> {
  const allowed = [];
  for (const { route, questions } of routes) {
    const before = allowed.length;
    for (const question of questions) if ((await ask(url, people, question)).status === 200) allowed.push(question);
    if (allowed.length === before) throw new Error(`Nobody on the sample site can read ${route}.`);
  }
  return allowed;
}
