import type { ReactNode } from 'react';
import { SecuritySection } from '@/features/accounts/web/security/security-section';
import { PlanSection } from '@/features/billing/web';
import { YourDataSection } from '@/features/data-rights/web/your-data';
import { NotificationsSection } from '@/features/notifications/web/preferences/notifications-section';
import { PrivacySection } from '@/features/profiles/web/privacy-section';
import { settingsText } from '@/features/settings/locales';
import { AccountSection } from '@/features/settings/web/account-section';
import { LanguageSection } from '@/features/settings/web/language-section';
import { SectionLinks } from '@/features/settings/web/section-links';
import { SettingsFooter } from '@/features/settings/web/settings-footer';
import { AppearanceSection } from '@/features/themes/web/appearance-section';
import { useText } from '@/platform/web/language';
import { Page } from '@/platform/web/ui/page';

/** Each section belongs to the feature whose choices it holds. */
export function SettingsPage(): ReactNode {
  return (
    <Page title={useText(settingsText).title}>
      <SectionLinks />
      <AppearanceSection />
      <LanguageSection />
      <NotificationsSection />
      <AccountSection />
      <PlanSection />
      <PrivacySection />
      <SecuritySection />
      <YourDataSection />
      <SettingsFooter />
    </Page>
  );
}
