import type { When } from '@/features/hiring/jobs/domain/when';
import { recall, remember } from '@/platform/web/device-storage';

const KEY = 'trabajos-kept-hires';

export interface KeptHire {
  id: string;
  title: string;
  otherParty: string;
  when: When;
  address: string | null;
  town: string;
}

interface Kept {
  userId: string;
  keptAt: string;
  hires: KeptHire[];
}

export function keptHires(): Kept | null {
  try {
    return JSON.parse(recall(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export function keepHires(kept: Kept): void {
  remember(KEY, JSON.stringify(kept));
}

/** Call whenever the server says who is signed in. What was kept for anyone else goes, with their pushes on screen. */
export async function forgetAllBut(userId: string | undefined): Promise<void> {
  const kept = keptHires();
  if (!kept || kept.userId === userId) return;
  remember(KEY, null);
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications?.()) ?? []) shown.close();
}
