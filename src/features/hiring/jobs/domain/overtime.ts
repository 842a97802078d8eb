import type { UserType } from '@/platform/shared/actor';

export const OVERTIME_RULES = ['none', 'weekly', 'daily-8', 'daily-12', 'california'] as const;
export type OvertimeRule = (typeof OVERTIME_RULES)[number];

const BY_STATE: Record<string, OvertimeRule> = {
  AK: 'daily-8',
  NV: 'daily-8',
  PR: 'daily-8',
  CO: 'daily-12',
  CA: 'california',
};

/** What a form starts with. It is a proposal, and no finding on who is an employee. */
export function proposedOvertime(hirer: UserType, state: string): OvertimeRule {
  return hirer === 'contractor' ? (BY_STATE[state] ?? 'weekly') : 'none';
}
