/** One-tap messages. They are stored by name, so each side reads them in its own language. */
export const QUICK_REPLIES = [
  'on-my-way',
  'arrived',
  'running-late',
  'yes',
  'no',
  'thanks',
  'when-start',
  'send-photo',
  'what-address',
  'call-me',
  'finished',
] as const;
export type QuickReply = (typeof QUICK_REPLIES)[number];
