import type { ReactNode } from 'react';
import { SecuritySection } from '@/features/account/accounts/web/security/security-section';
import { PlanSection } from '@/features/account/billing/web';
import { NotificationsSection } from '@/features/account/notifications/web/preferences/notifications-section';
import { settingsText } from '@/features/account/settings/locales';
import { AccountSection } from '@/features/account/settings/web/account-section';
import { LanguageSection } from '@/features/account/settings/web/language-section';
import { SectionLinks } from '@/features/account/settings/web/section-links';
import { SettingsFooter } from '@/features/account/settings/web/settings-footer';
import { AppearanceSection } from '@/features/account/themes/web/appearance-section';
import { YourDataSection } from '@/features/operator/data-rights/web/your-data';
import { PrivacySection } from '@/features/people/profiles/web/privacy-section';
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
