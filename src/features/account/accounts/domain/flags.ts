/** Parts of the product that an operator can switch off. The fourth flag, logging, concerns the server alone. */
export const FLAGS = ['workerProfiles', 'messaging', 'jobPosting'] as const;
export type Flag = (typeof FLAGS)[number];

declare module '@/platform/shared/route' {
  interface RouteMeta {
    /** Refused while the operator has this switched off. */
    flag?: Flag;
  }
}
