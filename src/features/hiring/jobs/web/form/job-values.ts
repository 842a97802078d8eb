import { type Attachment, pathsOf } from '@/features/account/files/web';
import { formatAmount } from '@/platform/shared/money';
import type { Reader } from '@/platform/web/forms/read-input';
import type { PayType } from '../../domain/choices';
import type { Job } from '../../domain/job';
import type { OvertimeRule } from '../../domain/overtime';
import { toWhen, type WhenValues, whenValuesOf } from '../terms/when-values';

/** A job as its form holds it: everything typed is still text. */
export interface JobValues {
  title: string;
  description: string;
  category: string;
  postalCode: string;
  pay: { type: PayType; minCents: string; maxCents: string };
  overtime: OvertimeRule;
  /** Until it is, the overtime rule follows the ZIP code. */
  isOvertimeChosen: boolean;
  when: WhenValues;
  photos: Attachment[];
  address: string;
  openings: string;
  payDay: string;
  payMethod: string;
  languageNeeded: string;
  applyBy: string;
  toolsProvided: boolean;
  rideProvided: boolean;
  acceptsQuotes: boolean;
  isShared: boolean;
  proposeToHires: boolean;
}

const amountText = (cents: number | undefined): string => (cents ? formatAmount(cents) : '');

export function valuesOf(job: Partial<Job>): JobValues {
  const { pay = { type: 'hourly' }, when = { type: 'flexible' } } = job;
  return {
    title: job.title ?? '',
    description: job.description ?? '',
    category: job.category ?? '',
    postalCode: job.postalCode ?? '',
    pay: {
      type: pay.type,
      minCents: amountText(pay.minCents),
      maxCents: pay.maxCents === pay.minCents ? '' : amountText(pay.maxCents),
    },
    overtime: job.overtime ?? 'none',
    isOvertimeChosen: job.pay?.type === 'hourly',
    when: whenValuesOf(when),
    photos: job.photos ?? [],
    address: job.address ?? '',
    openings: String(job.openings ?? 1),
    payDay: job.payDay ?? '',
    payMethod: job.payMethod ?? '',
    languageNeeded: job.languageNeeded ?? '',
    applyBy: job.applyBy ?? '',
    toolsProvided: job.toolsProvided ?? false,
    rideProvided: job.rideProvided ?? false,
    acceptsQuotes: job.acceptsQuotes ?? false,
    isShared: job.isShared ?? false,
    proposeToHires: false,
  };
}

export function inputOf({ pay, when, ...values }: JobValues, read: Reader): object {
  return {
    ...values,
    pay:
      pay.type === 'quote'
        ? { type: pay.type }
        : {
            type: pay.type,
            minCents: read.cents('pay.minCents', pay.minCents),
            maxCents: read.cents('pay.maxCents', pay.maxCents),
          },
    overtime: pay.type === 'hourly' ? values.overtime : undefined,
    when: toWhen(when, read),
    photos: pathsOf(values.photos),
    openings: Number(values.openings),
    payDay: values.payDay || null,
    payMethod: values.payMethod || null,
    languageNeeded: values.languageNeeded || null,
    applyBy: values.applyBy || null,
  };
}
