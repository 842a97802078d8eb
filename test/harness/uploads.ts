import { randomUUID } from 'node:crypto';
import { picture } from './images';

type Owner = { id: string; token: string };
type Sent = Omit<RequestInit, 'body'> & { body?: Uint8Array | string };

export const objectsAt = (url: string) => `${url}/v0/b/trabajos/o`;

export function multipartOf(content: Uint8Array, description: unknown = {}, boundary = randomUUID()) {
  const part = (type: string) => `--${boundary}\r\nContent-Type: ${type}\r\n\r\n`;
  const head = `${part('application/json')}${JSON.stringify(description)}\r\n${part('image/jpeg')}`;
  return {
    type: `multipart/related; boundary=${boundary}`,
    body: Buffer.concat([Buffer.from(head), content, Buffer.from(`\r\n--${boundary}--`)]),
  };
}

/** The storage protocol by hand, for what its SDK hides or will not send. */
export function storageAt(url: string, owner: Owner) {
  async function send(address: string, { headers, body, ...init }: Sent = {}) {
    const response = await fetch(new URL(address, url), {
      ...init,
      body: body as BodyInit,
      headers: { authorization: `Firebase ${owner.token}`, ...headers },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json') && bytes.length > 0;
    return { status: response.status, headers: response.headers, bytes, body: isJson && JSON.parse(String(bytes)) };
  }

  const pathIn = (folder: string) => `users/${owner.id}/${folder}/${randomUUID()}.jpg`;
  const object = (path: string) => `${objectsAt(url)}/${encodeURIComponent(path)}`;
  const post = (path: string, headers: Record<string, string>, body?: Uint8Array | string) =>
    send(`${objectsAt(url)}?name=${encodeURIComponent(path)}`, { method: 'POST', headers, body });

  function upload(bytes: Uint8Array, path = pathIn('photos'), description = {}) {
    const { type, body } = multipartOf(bytes, description);
    return post(path, { 'x-goog-upload-protocol': 'multipart', 'content-type': type }, body);
  }

  /** The path of a file that a test relies on without being about it. */
  async function stored(folder = 'photos', bytes?: Buffer, description = {}): Promise<string> {
    const { status, body } = await upload(bytes ?? (await picture().jpeg().toBuffer()), pathIn(folder), description);
    if (status !== 200) throw new Error(`An upload was answered with ${status}: ${body.message}`);
    return body.name;
  }

  async function start(size: number, path = pathIn('photos')) {
    const reply = await post(path, {
      'x-goog-upload-protocol': 'resumable',
      'x-goog-upload-command': 'start',
      'x-goog-upload-header-content-length': String(size),
    });
    return { ...reply, path, session: reply.headers.get('x-goog-upload-url') ?? '' };
  }

  const command = (session: string, commands: string, offset = 0, body?: Uint8Array) =>
    send(session, {
      method: 'POST',
      headers: { 'x-goog-upload-command': commands, 'x-goog-upload-offset': String(offset) },
      body,
    });

  const has = async (path: string) => (await send(object(path))).status === 200;
  return { send, pathIn, object, post, upload, stored, start, command, has };
}
