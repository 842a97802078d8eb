import type { Rate } from '@/features/hiring/applications/domain/rate';
import { type Logged, supposing, withStatus } from './history';
import type { Unsettled } from './record';

type Counted = Logged & { createdAt: Date };

export interface Deal {
  rate: Rate;
  /** `day` is the day at the site. */
  end: { isCompleted: boolean; at: Date; day: string } | null;
}

export interface Totals {
  minutes: number;
  earnedCents: number;
  paidCents: number;
}

export interface WorkDay extends Totals {
  day: string;
}

/** The rate on a day, given the entries that count. A fixed price has no days: the last one agreed holds. */
export function rateOn(day: string, rate: Rate, counted: Logged[]): Rate {
  const changes = counted.filter(({ type, cents }) => type === 'change' && cents);
  const inForce =
    rate.type === 'fixed'
      ? changes
      : changes.filter(({ date }) => date <= day).toSorted((a, b) => a.date.localeCompare(b.date));
  return { type: rate.type, cents: inForce.at(-1)?.cents ?? rate.cents };
}

/** A price agreed after a cancellation is what the two settled on for the part that was done. */
function dayFixedPayIsEarned({ end }: Deal, counted: Counted[]): string | undefined {
  const isSettled =
    end && counted.some(({ type, cents, createdAt }) => type === 'change' && cents && createdAt > end.at);
  if (end?.isCompleted || isSettled) return end.day;
  return counted.find(({ type }) => type === 'completion')?.date;
}

/**
 * What each day added. The one rounding rule: hourly pay is added up exactly, and only the running total is rounded to
 * the nearest cent, half up. So splitting the same time into more entries never changes the pay.
 */
export function workDaysOf(deal: Deal, counted: Counted[]): WorkDay[] {
  const days = new Map<string, WorkDay>();
  function on(day: string): WorkDay {
    const found = days.get(day) ?? { day, minutes: 0, earnedCents: 0, paidCents: 0 };
    days.set(day, found);
    return found;
  }
  for (const { type, date, minutes, cents } of counted) {
    if (type === 'hours' && minutes) on(date).minutes += minutes;
    if (type === 'payment' && cents) on(date).paidCents += cents;
  }
  const finished = deal.rate.type === 'fixed' ? dayFixedPayIsEarned(deal, counted) : undefined;
  if (finished) on(finished).earnedCents = rateOn(finished, deal.rate, counted).cents;

  const inOrder = [...days.values()].toSorted((a, b) => a.day.localeCompare(b.day));
  let centMinutes = 0;
  for (const worked of inOrder.filter(({ minutes }) => minutes > 0)) {
    const { type, cents } = rateOn(worked.day, deal.rate, counted);
    if (type === 'daily') worked.earnedCents = cents;
    if (type === 'hourly') {
      const before = Math.round(centMinutes / 60);
      centMinutes += cents * worked.minutes;
      worked.earnedCents = Math.round(centMinutes / 60) - before;
    }
  }
  return inOrder;
}

export function totalOf(days: Totals[]): Totals {
  const sum = (field: keyof Totals): number => days.reduce((total, day) => total + day[field], 0);
  return { minutes: sum('minutes'), earnedCents: sum('earnedCents'), paidCents: sum('paidCents') };
}

export function unsettledOf(deal: Deal, standing: Counted[], status: 'waiting' | 'disputed'): Unsettled {
  const agreed = totalOf(workDaysOf(deal, withStatus(standing, 'confirmed')));
  const supposed = totalOf(workDaysOf(deal, supposing(standing, status)));
  return {
    count: withStatus(standing, status).length,
    earnedCents: supposed.earnedCents - agreed.earnedCents,
    paidCents: supposed.paidCents - agreed.paidCents,
  };
}
