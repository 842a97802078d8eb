import { z } from 'zod';

const MAX_CUSTOM_CHARACTERS = 4096;

const header = z.string().max(200).nullish();
const custom = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String).nullable())
  .refine((entries) => JSON.stringify(entries).length <= MAX_CUSTOM_CHARACTERS);

/** What a client may say about a file. Null takes a value away. The content type is never taken on trust. */
export const givenMetadata = z.object({
  name: z.string().optional(),
  md5Hash: z.string().max(100).nullish(),
  cacheControl: header,
  contentDisposition: header,
  contentEncoding: header,
  contentLanguage: header,
  metadata: custom.nullish(),
});
export type GivenMetadata = z.output<typeof givenMetadata>;

/** Kept and handed back, and never sent as headers: the server alone decides how a file is served. */
export interface Labels {
  cacheControl?: string;
  contentDisposition?: string;
  contentEncoding?: string;
  contentLanguage?: string;
  metadata?: Record<string, string>;
}

export interface ObjectMetadata extends Labels {
  bucket: string;
  name: string;
  generation: string;
  metageneration: string;
  size: string;
  contentType: string;
  timeCreated: string;
  updated: string;
  md5Hash: string;
  downloadTokens?: string;
}

function withoutNulls(values: Record<string, string | null | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).flatMap(([key, value]) => (value == null ? [] : [[key, value]])));
}

/** Null when the custom metadata would grow past its limit. */
export function labelsAfter(
  { metadata: before, ...labels }: Labels,
  { name: _name, md5Hash: _hash, metadata: changes, ...given }: GivenMetadata,
): Labels | null {
  const metadata = changes === null ? {} : withoutNulls({ ...before, ...changes });
  if (!custom.safeParse(metadata).success) return null;
  return { ...withoutNulls({ ...labels, ...given }), ...(Object.keys(metadata).length > 0 && { metadata }) };
}
