import { z } from 'zod';
import { password } from '@/features/account/accounts/domain/credentials';
import { route } from '@/platform/shared/route';
import { moment } from '@/platform/shared/schemas';

/** An account that was made through Google or Facebook has no password. */
export const deletionInput = z.object({ password: password.optional() });

export const DELETION_STEPS = ['account', 'billing', 'files'] as const;

const deletion = z.object({
  confirmationCode: z.string(),
  status: z.enum(['in-progress', 'completed']),
  /** Which are done. */
  steps: z.record(z.enum(DELETION_STEPS), z.boolean()),
  requestedAt: moment,
  completedAt: moment.nullable(),
});
export type Deletion = z.output<typeof deletion>;

const zipFile = { 'application/zip': { schema: { type: 'string', contentMediaType: 'application/zip' } } } as const;

// Neither right waits for onboarding or for a new agreement.
export const dataRightsContract = {
  export: route('GET /me/export', 'Download your data and files', { access: 'signed-in' })
    .route({
      outputStructure: 'detailed',
      spec: (operation) => ({ ...operation, responses: { 200: { description: 'A ZIP file', content: zipFile } } }),
    })
    .output(z.object({ headers: z.object({ 'content-type': z.string() }).loose(), body: z.unknown() })),
  delete: route('POST /me/deletion', 'Delete your account', { access: 'signed-in', ownTransactions: true })
    .input(deletionInput)
    .output(deletion),
  status: route('GET /deletion-status', 'How far a deletion has come', { access: 'public' })
    .input(z.object({ code: z.string().max(100) }))
    .output(deletion),
};
