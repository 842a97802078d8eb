import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Checkbox } from '@/platform/web/forms/choices';
import { useText } from '@/platform/web/language';
import { Callout } from '@/platform/web/ui/callout';
import type { Job } from '../../domain/job';
import { termsText } from '../../locales/terms';
import { changesForHires } from './changes-for-hires';
import type { JobValues } from './job-values';

/** Says what an edit will not change for the people hired, and offers to propose it to them. */
export function HiresNote({ job, hired }: { job: Partial<Job>; hired: number }): ReactNode {
  const t = useText(termsText).hires;
  const { terms, changesPayType, addsAddress } = changesForHires(job, useWatch() as JobValues);
  const detail = [t.keepTerms, changesPayType && t.payType, addsAddress && t.address].filter(Boolean).join(' ');
  return (
    <Callout tone="info" icon={Handshake} title={t.title(hired)} detail={detail}>
      {terms.length > 0 && (
        <div className="text-ink">
          <Checkbox
            name="proposeToHires"
            label={t.propose}
            hint={t.proposeHint(terms.map((term) => t.terms[term]).join(', '))}
          />
        </div>
      )}
    </Callout>
  );
}
