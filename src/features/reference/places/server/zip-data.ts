import { readFileSync } from 'node:fs';
import { packagePath } from '@/platform/server/package-root';
import type { Point } from '../domain/geo';

export interface Zip extends Point {
  postalCode: string;
  city: string;
  state: string;
  stateName: string;
  timeZone: string;
}

/** The build writes it. */
export const ZIPS_FILE = packagePath('dist/zips.json');

export function readZips(): Zip[] {
  return JSON.parse(readFileSync(ZIPS_FILE, 'utf8'));
}
