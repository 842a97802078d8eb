const DAY_MS = 86_400_000;

/** In halves of the rate. */
function worthOfMinute(rule: string, { inDay, regularInWeek, isSeventhDay }) {
  if (rule === 'none') return 2;
  if (rule === 'california' && (inDay > 720 || (isSeventhDay && inDay > 480))) return 4;
  if (rule === 'california' && (isSeventhDay || inDay > 480)) return 3;
  if ((rule === 'daily-8' && inDay > 480) || (rule === 'daily-12' && inDay > 720)) return 3;
  return regularInWeek >= 2400 ? 3 : 2;
}

/**
 * What a record comes to, worked out the slow way and with none of the product's code: day after day, and minute after
 * minute. `agreed` holds the version of each entry that counts, in the order in which the entries were first made.
 */
export function naiveTotals({ type, cents, overtime, isCompleted = false }, agreed) {
  const sum = (kind: string, field: string, date?: string) =>
    agreed
      .filter((entry) => entry.type === kind && (!date || entry.date === date))
      .reduce((total, entry) => total + entry[field], 0);
  const changes = agreed.filter((entry) => entry.type === 'change');
  const pay = { cents, overtime };
  const apply = (change) => {
    pay.cents = Math.max(0, (change.cents ?? pay.cents) + (change.byCents ?? 0));
    pay.overtime = change.overtime ?? pay.overtime;
  };

  const times = agreed.map(({ date }) => Date.parse(date));
  let [earned, regularInWeek, daysInWeek] = [0n, 0, 0];
  for (let time = Math.min(...times); type !== 'fixed' && time <= Math.max(...times); time += DAY_MS) {
    const date = new Date(time).toISOString().slice(0, 10);
    if (new Date(time).getUTCDay() === 1) [regularInWeek, daysInWeek] = [0, 0];
    for (const change of changes) if (change.date === date) apply(change);
    const minutes = sum('hours', 'minutes', date);
    if (minutes > 0) daysInWeek++;
    if (type === 'daily' && minutes > 0) earned += BigInt(pay.cents * 120);
    for (let inDay = 1; type === 'hourly' && inDay <= minutes; inDay++) {
      const halves = worthOfMinute(pay.overtime, { inDay, regularInWeek, isSeventhDay: daysInWeek === 7 });
      if (halves === 2) regularInWeek++;
      earned += BigInt(pay.cents * halves);
    }
  }
  if (type === 'fixed' && isCompleted) {
    changes.forEach(apply);
    earned = BigInt(pay.cents * 120);
  }

  const earnedCents = Number((earned + 60n) / 120n) + sum('extra', 'cents');
  const [expenseCents, paidCents] = [sum('expense', 'cents'), sum('payment', 'cents')];
  return { earnedCents, expenseCents, paidCents, owedCents: earnedCents + expenseCents - paidCents };
}
