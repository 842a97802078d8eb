import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { MiddlewareHandler } from 'hono';
import type { Services } from '../context';
import { packagePath } from '../package-root';
import type { HttpEnv } from './request';

const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";

/** The page's own inline scripts are allowed by their hashes. Before the first build there is no page. */
function inlineScripts(): string[] {
  const page = packagePath('dist/web/index.html');
  // A browser hashes the text after it has unified the line ends.
  const html = existsSync(page) ? readFileSync(page, 'utf8').replaceAll('\r\n', '\n') : '';
  return [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

function pagePolicy({ settings, origins, declared }: Services): string {
  const others = declared('pageSources').map((sourcesFor) => sourcesFor(settings));
  const sources = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...inlineScripts()],
    // Dialogs lock scrolling with a style element that holds the scrollbar's width, so it has no fixed hash.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', ...others.flatMap((other) => other['img-src'] ?? [])],
    'font-src': ["'self'", 'data:'],
    'connect-src': ["'self'", ...others.flatMap((other) => other['connect-src'] ?? [])],
    'form-action': ["'self'", ...origins],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(sources)
    .map(([directive, allowed]) => `${directive} ${allowed.join(' ')}`)
    .join('; ');
}

/**
 * Set on Node's response, so that streams get them too and a route can replace one. There is no
 * Cross-Origin-Opener-Policy, because any value makes an open sign-in popup look closed.
 */
export function securityHeaders(services: Services): MiddlewareHandler<HttpEnv> {
  const forPages = pagePolicy(services);
  const always = Object.entries({
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    // Addresses hold tokens, so only the origin is told. OpenStreetMap refuses a request that names no site.
    'referrer-policy': 'strict-origin',
    'permissions-policy': 'geolocation=(self), camera=(self), microphone=(), payment=(), usb=()',
    ...(services.publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  });

  return ({ env: { outgoing }, req }, next) => {
    for (const [name, value] of always) outgoing.setHeader(name, value);
    outgoing.setHeader('content-security-policy', /^\/(api\/v1|assets)\//.test(req.path) ? DATA_POLICY : forPages);
    return next();
  };
}
