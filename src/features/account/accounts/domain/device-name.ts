import type { Language } from '@/platform/shared/language';
import { securityText } from '../locales/security';
import type { Device } from './security-contract';

export function deviceName({ browser, system }: Device, language: Language): string {
  const t = securityText[language].devices;
  return browser && system ? t.named(browser, system) : (browser ?? system ?? t.unknown);
}
