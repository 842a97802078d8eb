import type { ReactNode } from 'react';
import type { BadgeKind } from '@/features/account/accounts/domain/badges';
import { useMe } from '@/features/account/accounts/web';
import { type Attachment, FileField, pathsOf } from '@/features/account/files/web';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Dialog } from '@/platform/web/ui/dialog';
import { submissionInput } from '../domain/contract';
import { MAX_DOCUMENTS } from '../domain/rules';
import { verificationText } from '../locales';
import { verificationApi } from './queries';

export function SendDialog({ kind, onClose }: { kind: BadgeKind; onClose(): void }): ReactNode {
  const t = useText(verificationText);
  const form = useAppForm({
    defaultValues: { documents: [] as Attachment[] },
    schema: submissionInput,
    toInput: ({ documents }) => ({ kind, documents: pathsOf(documents) }),
    draft: `${useMe().id}:verification:${kind}`,
    submit: verificationApi.submit,
    done: t.sent,
    onSuccess: onClose,
  });
  return (
    <Dialog title={t.kinds[kind]} description={t.wanted[kind]} onClose={onClose}>
      <Form form={form} submitLabel={t.submit}>
        <FileField name="documents" folder="documents" max={MAX_DOCUMENTS} label={t.files} hint={t.filesHint} />
      </Form>
    </Dialog>
  );
}
