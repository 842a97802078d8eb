/**
 * How the popup tells the page that opened it where to go next. `window.opener` would not do: a provider's
 * Cross-Origin-Opener-Policy cuts that link.
 */
export function openPopupChannel(): BroadcastChannel {
  return new BroadcastChannel('trabajos-sign-in');
}
