import { describe, expect } from 'vitest';
import { succeeded } from '../../harness/api';
import { test } from '../../harness/server';
import { accessBreaks } from '../../releases/compare/access';
import { apiBreaks } from '../../releases/compare/openapi';
import { uncorrected } from '../../releases/corrections';
import { currentAccess } from '../../releases/observe/access';
import { RELEASES } from '../../releases/releases';

describe.each(RELEASES)('release $number', ({ number, read }) => {
  test('every route takes what it took, and promises what it promised', async ({ api }) => {
    const breaks = apiBreaks(read('openapi.json.gz'), await succeeded(api.get('//api/openapi.json')));
    expect(uncorrected(number, breaks)).toEqual([]);
  });

  test('every route lets in whom it let in', () => {
    expect(accessBreaks(read('access.json'), currentAccess())).toEqual([]);
  });
});
