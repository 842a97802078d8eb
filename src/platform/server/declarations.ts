import type { Localized } from '@/platform/shared/language';
import type { Db } from './database/database';
import type { HealthCheck } from './health-check';
import type { Settings } from './settings';

/** The things whose ids follow one word in an address, such as the id in `/widgets/{id}`. */
export interface IdsInPaths {
  after: string;
  /** What to say when the id is left out. */
  required: Localized;
  /** What to say when it is no id at all, if not the general words. */
  unknown?: Localized;
}

/**
 * What one part handles and later features define. A feature that handles a kind of its own adds it here, with
 * `declare module`, and reads every feature's through `services.declared`.
 */
export interface Declarations {
  /** Lists the keys of the file store that a backup must hold. */
  storedFiles: (db: Db) => Promise<string[]>;
  idsInPaths: IdsInPaths;
  /** Other sites that pages may load from, by the directive of the content security policy. */
  pageSources: (settings: Settings) => Partial<Record<'img-src' | 'connect-src', string[]>>;
  healthChecks: HealthCheck;
}

/** One feature's own. */
export type Declaring = { [Kind in keyof Declarations]?: Declarations[Kind][] };

/** Those of all features, in their order. */
export type Declared = <Kind extends keyof Declarations>(kind: Kind) => Declarations[Kind][];

export function declaredBy(features: Declaring[]): Declared {
  return (kind) => features.flatMap((feature) => feature[kind] ?? []);
}
