import type { ReactNode } from 'react';
import type { Provider } from '../domain/providers';

// In the providers' own colours, whatever the theme, because people know them by those.
const MARKS: Record<Provider, ReactNode> = {
  google: (
    <g fill="none" strokeWidth="4">
      <path stroke="#ea4335" d="M18.2 5.5A9 9 0 0 0 3.9 8.1" />
      <path stroke="#fbbc05" d="M3.9 8.1a9 9 0 0 0 0 7.8" />
      <path stroke="#34a853" d="M3.9 15.9a9 9 0 0 0 14 2.9" />
      <path stroke="#4285f4" d="M17.9 18.8A9 9 0 0 0 21 12h-9" />
    </g>
  ),
  facebook: (
    <>
      <circle cx="12" cy="12" r="11" fill="#0866ff" />
      <path fill="none" stroke="#fff" strokeWidth="3" d="M12 23V10q0-3 3-3h2M8 13.5h8.5" />
    </>
  ),
};

export function ProviderMark({ provider }: { provider: Provider }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className="size-5 shrink-0">
      {MARKS[provider]}
    </svg>
  );
}
