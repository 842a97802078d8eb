import type { FeatureName } from './feature-name';

/** The start of the keys of the reads that are out of date: a feature's name, then as much as narrows it. Empty means all. */
export type ReadKey = readonly [] | readonly [FeatureName, ...string[]];

export const EVENTS_PATH = '/api/v1/events';
export const HEARTBEAT_MS = 25_000;
export const MOST_WATCHED = 8;
