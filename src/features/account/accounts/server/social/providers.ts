import { createHmac } from 'node:crypto';
import { authorizationCodeRequest, createAuthorizationURL } from 'better-auth/oauth2';
import { z } from 'zod';
import { cleanInput } from '@/platform/server/http/clean-input';
import type { Settings } from '@/platform/server/settings';
import { email } from '../../domain/credentials';
import { PROVIDERS, type Provider } from '../../domain/providers';

const TIMEOUT_MS = 15_000;

const ENDPOINTS = {
  google: {
    authorize: 'https://accounts.google.com/o/oauth2/v2/auth',
    token: 'https://oauth2.googleapis.com/token',
    userinfo: 'https://openidconnect.googleapis.com/v1/userinfo',
  },
  facebook: {
    authorize: 'https://www.facebook.com/v24.0/dialog/oauth',
    token: 'https://graph.facebook.com/v24.0/oauth/access_token',
    userinfo: 'https://graph.facebook.com/v24.0/me',
  },
};

export interface ProviderClient {
  provider: Provider;
  credentials: { clientId: string; clientSecret: string };
  endpoints: (typeof ENDPOINTS)[Provider];
}

/** One trip to a provider and back. */
export interface Trip {
  state: string;
  codeVerifier: string;
  redirectURI: string;
}

/** Who a provider says someone is. */
export interface Identity {
  provider: Provider;
  accountId: string;
  name: string;
  email?: string;
  isEmailVerified: boolean;
}

/** The providers that the settings turn on. */
export function providerClients(settings: Settings): ProviderClient[] {
  return PROVIDERS.flatMap((provider) => {
    const prefix = provider === 'google' ? 'GOOGLE' : 'FACEBOOK';
    const [clientId, clientSecret] = [settings[`${prefix}_CLIENT_ID`], settings[`${prefix}_CLIENT_SECRET`]];
    if (!clientId || !clientSecret) return [];
    const standIn = settings[`${prefix}_OAUTH_URL`];
    const endpoints = standIn
      ? { authorize: `${standIn}/authorize`, token: `${standIn}/token`, userinfo: `${standIn}/userinfo` }
      : ENDPOINTS[provider];
    return { provider, credentials: { clientId, clientSecret }, endpoints };
  });
}

/** Facebook documents PKCE only for its OpenID flow, so there the state and the app's secret guard the code. */
const verifierFor = (provider: Provider, trip: Trip): string | undefined =>
  provider === 'google' ? trip.codeVerifier : undefined;

export function consentPage({ provider, credentials, endpoints }: ProviderClient, trip: Trip): Promise<URL> {
  return createAuthorizationURL({
    ...trip,
    id: provider,
    options: credentials,
    authorizationEndpoint: endpoints.authorize,
    codeVerifier: verifierFor(provider, trip),
    // Phones are shared, so Google is told to ask which account.
    ...(provider === 'google'
      ? { scopes: ['openid', 'email', 'profile'], prompt: 'select_account' }
      : { scopes: ['email', 'public_profile'] }),
  });
}

const tokens = z.object({ access_token: z.string() });
const accountId = z.string().min(1).max(255);
const details = z.object({ name: z.string().catch(''), email: email.optional().catch(undefined) });
const googleProfile = details.extend({ sub: accountId, email_verified: z.boolean().catch(false) });
const facebookProfile = details.extend({ id: accountId });

/** The provider's token is used for this one question, and is not kept. */
export async function identityBehind(code: string, client: ProviderClient, trip: Trip): Promise<Identity> {
  const { provider, credentials, endpoints } = client;
  const exchange = await authorizationCodeRequest({
    code,
    codeVerifier: verifierFor(provider, trip),
    redirectURI: trip.redirectURI,
    options: credentials,
  });
  const token = tokens.parse(await ask(endpoints.token, { method: 'POST', ...exchange })).access_token;
  const asThem = { headers: { authorization: `Bearer ${token}` } };

  if (provider === 'google') {
    const { sub, email_verified, ...rest } = googleProfile.parse(await ask(endpoints.userinfo, asThem));
    return { provider, accountId: sub, ...rest, isEmailVerified: email_verified && Boolean(rest.email) };
  }
  const proof = createHmac('sha256', credentials.clientSecret).update(token).digest('hex');
  const { id, ...rest } = facebookProfile.parse(
    await ask(`${endpoints.userinfo}?fields=id,name,email&appsecret_proof=${proof}`, asThem),
  );
  // Facebook does not say whether it has checked an address.
  return { provider, accountId: id, ...rest, isEmailVerified: false };
}

async function ask(address: string, request: RequestInit): Promise<unknown> {
  // A redirect is refused below. With `redirect: 'error'`, Node loses the signal once the headers have come.
  const response = await fetch(address, { ...request, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${new URL(address).host} answered a sign-in with ${response.status}`);
  return cleanInput(await response.json());
}
