import { describe, expect, test } from 'vitest';
import { commandBreaks } from './compare/commands';
import { currentCommands } from './observe/commands';
import { currentMigrations } from './observe/migrations';
import { settingIn } from './observe/settings';
import { RELEASES } from './releases';

test('the recordings are numbered from 1, and none is missing', () => {
  const numbers = RELEASES.map(({ number }) => number).toSorted((one, other) => one - other);
  expect(numbers).toEqual(Array.from({ length: Math.max(1, numbers.length) }, (_, index) => index + 1));
});

describe.each(RELEASES)('release $number', ({ read }) => {
  test('its commands, arguments and flags are still taken', () => {
    expect(commandBreaks(read('commands.json'), currentCommands())).toEqual([]);
  });

  test('no setting is required, and each has the default that it had', () => {
    for (const setting of read('settings.json')) {
      expect.soft(settingIn({}, setting.name), setting.name).toEqual(setting.default);
    }
  });

  test('each setting takes its sample value, alone and among the rest, and reads it the same', () => {
    const settings = read('settings.json');
    const all = Object.fromEntries(settings.map(({ name, sample }) => [name, sample]));
    for (const { name, sample, sampleMeans } of settings) {
      expect
        .soft([settingIn({ [name]: sample }, name), settingIn(all, name)], name)
        .toEqual([sampleMeans, sampleMeans]);
    }
  });

  test('its migrations are unedited, and still come first', () => {
    const released = read('migrations.json');
    expect(currentMigrations().slice(0, released.length)).toEqual(released);
  });

  test('every later migration is dated after its own, or its databases would skip that one', () => {
    const released = read('migrations.json');
    const later = currentMigrations().slice(released.length);
    expect(later.filter(({ when }) => when <= released.at(-1).when)).toEqual([]);
  });
});
