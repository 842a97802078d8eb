import { formatPhone } from '@/features/account/accounts/domain/format-phone';
import type { Context } from '@/platform/server/context';
import { csvFile } from '@/platform/server/csv';
import { clientsText } from '../locales';
import { allClients } from './read-clients';

export async function exportClients(context: Context): Promise<File> {
  const t = clientsText[context.language];
  const clients = (await allClients(context)).toSorted((a, b) => a.name.localeCompare(b.name, context.language));
  return csvFile(
    t.fileName,
    t.fields,
    clients.map(({ name, phone, email, address, notes, jobs, lastWorkedOn, earnedCents, paidCents, owedCents }) => ({
      name,
      phone: phone && formatPhone(phone),
      email,
      address,
      jobs,
      lastWorkedOn,
      earned: earnedCents / 100,
      paid: paidCents / 100,
      owed: owedCents / 100,
      notes,
    })),
  );
}
