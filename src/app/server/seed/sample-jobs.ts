import { v7 } from 'uuid';
import type { PayType } from '@/features/hiring/jobs/domain/choices';
import { deadlinesOf } from '@/features/hiring/jobs/domain/deadlines';
import type { jobs } from '@/features/hiring/jobs/server/tables';
import { cellOf } from '@/features/reference/places/domain/geo';
import { cellMark, storedWords, tradeMark } from '@/features/reference/search/server';
import type { Dice } from './dice';
import { BUSIEST_TRADES, type SampleUser } from './sample-people';
import { DETAILS, inLanguage, TASKS } from './texts';

const HOUR_MS = 3_600_000;
const DOLLARS: Record<Exclude<PayType, 'quote'>, [lowest: number, highest: number, step: number]> = {
  hourly: [17, 55, 1],
  daily: [14, 40, 10],
  fixed: [3, 120, 50],
};

/** Samples repeat themselves, so most of the work for one has been done for another. */
function remembered<Value>(): (key: string, make: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, make) => known.get(key) ?? (known.set(key, make()).get(key) as Value);
}
const wordsOnce = remembered<string>();
const deadlinesOnce = remembered<ReturnType<typeof deadlinesOf>>();

function samplePay(
  dice: Dice,
  poster: SampleUser,
): { payType: PayType; minCents: number | null; maxCents: number | null } {
  if (poster.userType === 'homeowner' && dice.chance(0.25)) return { payType: 'quote', minCents: null, maxCents: null };
  const payType = dice.mostlyEarly(['hourly', 'fixed', 'daily'] as const);
  const [lowest, highest, step] = DOLLARS[payType];
  const minCents = dice.between(lowest, highest) * step * 100;
  return { payType, minCents, maxCents: dice.chance(0.4) ? minCents + dice.between(2, 8) * step * 100 : null };
}

export function sampleJob(dice: Dice, poster: SampleUser, createdAt: Date, now: Date): typeof jobs.$inferInsert {
  const { language, postalCode, city, state, lat, lng, timeZone } = poster;
  const category = poster.trades.length > 0 ? dice.any(poster.trades) : dice.mostlyEarly(BUSIEST_TRADES);
  const title = inLanguage(dice.mostlyEarly(TASKS[category]), language);
  const details = new Set(Array.from({ length: dice.between(2, 6) }, () => dice.mostlyEarly(DETAILS)));
  const sentences = [
    language === 'en' ? `This sample job is in ${city}.` : `Este trabajo de ejemplo está en ${city}.`,
    ...[...details].map((detail) => inLanguage(detail, language)),
  ];
  const when = { type: dice.chance(0.08) ? 'urgent' : 'flexible' } as const;
  const deadlines = deadlinesOnce(`${timeZone} ${Math.floor(createdAt.getTime() / HOUR_MS)}`, () =>
    deadlinesOf({ when, applyBy: null, timeZone }, createdAt),
  );
  const cell = cellOf(poster);
  return {
    ...{ postalCode, city, state, lat, lng, timeZone, cell },
    ...samplePay(dice, poster),
    ...deadlines,
    id: v7({ msecs: createdAt.getTime() }),
    posterId: poster.id,
    title,
    description: sentences.join(' '),
    category,
    when,
    openings: poster.userType === 'contractor' ? dice.mostlyEarly([1, 2, 3, 4, 6]) : 1,
    toolsProvided: dice.chance(0.3),
    status: deadlines.expiresAt > now ? 'open' : dice.any(['closed', 'expired'] as const),
    words: [
      ...[title, ...sentences].map((text) => wordsOnce(text, () => storedWords(text))),
      storedWords('', [tradeMark(category), cellMark(cell)]),
    ].join(' '),
    listedAt: createdAt,
    createdAt,
    updatedAt: createdAt,
  };
}
