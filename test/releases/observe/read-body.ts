import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import ICAL from 'ical.js';

const digestOf = (bytes: Uint8Array) => ({
  bytes: bytes.length,
  sha256: createHash('sha256').update(bytes).digest('hex'),
});

/** A cursor means nothing to its holder, so only whether there is one counts. */
const json = (text: string) => JSON.parse(text, (key, value) => (key === 'nextCursor' && value ? 'a cursor' : value));

/** Cells are keyed by position, so that a new last column counts as a new field. */
const sheet = (text: string) => parse(text, { bom: true, relax_column_count: true }).map((row) => ({ ...row }));

function calendar([name, properties, parts]) {
  const fields = properties.map(([field, parameters, _type, value]) => [field, { ...parameters, value }]);
  return { component: name, ...Object.fromEntries(fields), parts: parts.map(calendar) };
}

/** What programs read from a page. Its look is free to change. */
function page(text: string) {
  const tags = [...text.matchAll(/property="(og:\w+)" content="([^"]*)"/g)].map(([, name, value]) => [name, value]);
  const data = text.match(/<script type="application\/ld\+json">(.*?)<\/script>/s)?.[1];
  const heading = text.match(/<h1[^>]*>(.*?)<\/h1>/s)?.[1];
  return { ...Object.fromEntries(tags), ...(heading && { heading }), ...(data && { data: JSON.parse(data) }) };
}

/** The tables in a person's download follow the schema, so only their sizes are held. */
function download(bytes: Uint8Array) {
  const entries = Object.entries(unzipSync(bytes)).filter(([name]) => name.includes('/'));
  const summary = (name: string, content: Uint8Array) =>
    name.startsWith('data/') ? { rows: JSON.parse(strFromU8(content)).length } : digestOf(content);
  return Object.fromEntries(entries.map(([name, content]) => [name, summary(name, content)]));
}

function metrics(text: string) {
  return Object.fromEntries([...text.matchAll(/^# TYPE (trabajos_\w+) (\w+)/gm)].map(([, name, kind]) => [name, kind]));
}

/** A stream never ends, so it is left after its first event. */
async function firstEvent(response: Response) {
  let text = '';
  for await (const part of response.body.pipeThrough(new TextDecoderStream())) {
    text += part;
    const event = text.match(/^event: ?(.+)\n/m)?.[1];
    if (event) return { event };
  }
  return null;
}

/** Any kind of answer as plain data, in which one field can be told from another. */
export async function readBody(response: Response, type: string | null) {
  if (type === 'text/event-stream') return firstEvent(response);
  const bytes = Buffer.from(await response.arrayBuffer());
  const text = String(bytes);
  if (bytes.length === 0) return null;
  if (type === 'application/json') return json(text);
  if (type === 'text/csv') return sheet(text);
  if (type === 'text/calendar') return calendar(ICAL.parse(text));
  if (type === 'text/html') return page(text);
  if (type === 'application/zip') return download(bytes);
  if (type === 'text/plain' && text.startsWith('# HELP')) return metrics(text);
  return digestOf(bytes);
}
