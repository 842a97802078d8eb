import { expect, test } from 'vitest';
import { isPushService } from './push';
import { afterQuietHours, nextDigest } from './timing';

const night = { enabled: true, start: '22:00', end: '08:00', timezone: 'America/Chicago' };

test.each([
  ['before they start', night, '2027-01-05T21:59-06:00', '2027-01-05T21:59-06:00'],
  ['as they start', night, '2027-01-05T22:00-06:00', '2027-01-06T08:00-06:00'],
  ['after midnight', night, '2027-01-06T03:00-06:00', '2027-01-06T08:00-06:00'],
  ['as they end', night, '2027-01-06T08:00-06:00', '2027-01-06T08:00-06:00'],
  ['the short night', night, '2027-03-13T23:00-06:00', '2027-03-14T08:00-05:00'],
  ['the long night', night, '2027-11-06T23:00-05:00', '2027-11-07T08:00-06:00'],
  ['an end that the clocks skip', { ...night, end: '02:30' }, '2027-03-13T23:00-06:00', '2027-03-14T03:30-05:00'],
  ['within one day', { ...night, start: '13:00', end: '15:00' }, '2027-01-05T14:00-06:00', '2027-01-05T15:00-06:00'],
  ['equal times', { ...night, end: '22:00' }, '2027-01-05T23:00-06:00', '2027-01-05T23:00-06:00'],
  ['switched off', { ...night, enabled: false }, '2027-01-05T23:00-06:00', '2027-01-05T23:00-06:00'],
])('quiet hours: %s', (_name, hours, moment, expected) => {
  expect(afterQuietHours(hours, new Date(moment))).toEqual(new Date(expected));
});

test.each([
  ['daily', '2027-01-05T07:59-06:00', '2027-01-05T08:00-06:00'],
  ['daily', '2027-01-05T08:00-06:00', '2027-01-06T08:00-06:00'],
  ['weekly', '2027-01-04T07:00-06:00', '2027-01-04T08:00-06:00'],
  ['weekly', '2027-03-08T09:00-06:00', '2027-03-15T08:00-05:00'],
])('the %s digest after %s', (frequency, moment, expected) => {
  expect(nextDigest(frequency, 'America/Chicago', new Date(moment))).toEqual(new Date(expected));
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://name@fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com.example/abc', false],
  ['not an address', false],
])('whether %s is a push service', (endpoint, expected) => {
  expect(isPushService(endpoint)).toBe(expected);
});
