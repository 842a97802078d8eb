import type { Question } from '../observe/ask';

/** Reads that show what the queued tasks did. Those that notify are seen by their mail, which holds no new id. */
export function taskResults({ loose }): Question[] {
  return [
    { path: `/api/v1/deletion-status?code=${loose.confirmationCode}` },
    { as: 'subscriber', path: '/api/v1/me/subscriptions' },
    { as: 'admin', path: '/api/v1/admin/compliance/records?filter=missing' },
  ];
}

/** Writes that carry on from what was stored: every waiting entry is confirmed, and a stored key and link are used. */
export function nextSteps(answers, { loose }): Question[] {
  const records = answers.filter(({ path }) => /\/work-records\/[^/]+$/.test(path));
  const confirmations = records.flatMap(({ as, path, answer }) => {
    const waiting = answer.body.entries.filter(({ status, can }) => status === 'waiting' && can.answer);
    const confirm = ({ id }) => ({ as, method: 'POST', path: `${path}/entries/${id}/confirm` });
    return waiting.length > 0 ? [...waiting.map(confirm), { as, path }] : [];
  });
  return [
    ...confirmations,
    { as: 'homeowner', method: 'POST', path: '/api/v1/jobs', ...loose.repeat },
    { method: 'POST', path: '/api/v1/password-reset', json: { token: loose.resetToken, password: 'another-password' } },
  ];
}
