/** What a push carries, from the server to the service worker. */
export interface PushMessage {
  title: string;
  body: string;
  link: string;
  language: string;
  /** A notification replaces the one on screen that has the same tag. */
  tag: string;
  sound: boolean;
  vibration: boolean;
}

const HOSTS = ['fcm.googleapis.com', 'jmt17.google.com', 'updates.push.services.mozilla.com'];
const HOST_ENDINGS = ['.notify.windows.com', '.push.apple.com'];

/** A browser names the address that we post to, so only real push services pass. `onlyOrigin` takes their place. */
export function isPushService(endpoint: string, onlyOrigin?: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, port, hostname, origin } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return false;
  if (onlyOrigin) return origin === new URL(onlyOrigin).origin;
  return port === '' && (HOSTS.includes(hostname) || HOST_ENDINGS.some((ending) => hostname.endsWith(ending)));
}
