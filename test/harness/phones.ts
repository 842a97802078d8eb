import { createECDH, createHmac, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer, globalAgent } from 'node:https';
import { buffer, text } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { generate } from 'selfsigned';

/** A push service on loopback, over real TLS. This process trusts its certificate until it closes. */
export async function openPushService() {
  const { cert, private: key } = await generate([{ name: 'commonName', value: '127.0.0.1' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  const receivers = new Map();
  const server = createServer({ cert, key }, async (request, response) => {
    const status = receivers.get(request.url)?.(await buffer(request), request.headers) ?? 201;
    // With a length that it never makes up, when a test wants an answer that does not end.
    if (status === 'endless') response.writeHead(201, { 'content-length': 9 }).write('.');
    else response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  globalAgent.options.ca = cert;
  const origin = `https://127.0.0.1:${server.address().port}`;

  /** A browser's subscription, with what it has received, decrypted. Statuses put in `answers` refuse the next tries. */
  function newDevice() {
    const [path, privateKey, authSecret] = [`/${randomUUID()}`, createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
    const device = { subscription: { endpoint: origin + path, keys }, received: [], headers: {}, answers: [] };
    receivers.set(path, (body, headers) => {
      if (device.answers.length > 0) return device.answers.shift();
      device.headers = headers;
      device.received.push(JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret }).toString()));
    });
    return device;
  }

  function close() {
    globalAgent.options.ca = undefined;
    server.close().closeAllConnections();
  }
  return { settings: { PUSH_SERVICE_URL: origin }, newDevice, close };
}

/** Twilio's one call that we make, on loopback. */
export async function openTwilio(token: string = randomUUID()) {
  const account = 'ACtest';
  const texts: Record<string, string>[] = [];
  const refusals = new Map<string, [status: number, code: number]>();
  const server = createHttpServer(async (request, response) => {
    const fields = Object.fromEntries(new URLSearchParams(await text(request)));
    const isOurs =
      request.url === `/2010-04-01/Accounts/${account}/Messages.json` &&
      request.headers.authorization === `Basic ${btoa(`${account}:${token}`)}`;
    const [status, code] = isOurs ? (refusals.get(fields.To) ?? [201]) : [401, 20003];
    refusals.delete(fields.To);
    if (status === 201) texts.push(fields);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ code }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    settings: {
      TWILIO_API_URL: `http://127.0.0.1:${server.address().port}`,
      TWILIO_ACCOUNT_SID: account,
      TWILIO_AUTH_TOKEN: token,
      TWILIO_FROM: '+13125550100',
    },
    to: (phone: string) => texts.filter(({ To }) => To === phone),
    refuseNext: (phone: string, status: number, code: number) => refusals.set(phone, [status, code]),
    /** Passes a person's reply on to a site. */
    reply(siteUrl: string, From: string, Body: string, signingKey: string = token) {
      const url = `${siteUrl}/webhooks/twilio`;
      const signature = createHmac('sha1', signingKey).update(`${url}Body${Body}From${From}`).digest('base64');
      const headers = { 'x-twilio-signature': signature };
      return fetch(url, { method: 'POST', headers, body: new URLSearchParams({ From, Body }) });
    },
    close: () => server.close().closeAllConnections(),
  };
}
