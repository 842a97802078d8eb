import { type ReactNode, useId } from 'react';
import { useInstantChanges } from '@/platform/web/api/use-instant-changes';

interface SavedTickProps {
  isTicked: boolean;
  isDisabled?: boolean;
  save(isTicked: boolean): Promise<unknown>;
  children: ReactNode;
}

/** A checkbox that shows a tap at once, saves it, and falls back if saving fails. */
export function SavedTick({ isTicked, isDisabled, save, children }: SavedTickProps): ReactNode {
  const [shown, change] = useInstantChanges(useId(), { isTicked }, (changes) => save(changes.isTicked === true));
  return (
    <label className="flex min-h-11 min-w-0 grow cursor-pointer items-center gap-3 py-1.5">
      <input
        type="checkbox"
        className="size-6 shrink-0"
        checked={shown.isTicked}
        disabled={isDisabled}
        onChange={({ target }) => change({ isTicked: target.checked })}
      />
      <span className="min-w-0 leading-snug">{children}</span>
    </label>
  );
}
