import type { ReactNode } from 'react';
import { usePreferences } from '@/features/account/accounts/web';
import { useLanguage, useText } from '@/platform/web/language';
import { Section } from '@/platform/web/ui/page';
import { Segmented } from '@/platform/web/ui/segmented';
import { settingsText } from '../locales';

export function LanguageSection(): ReactNode {
  const t = useText(settingsText).language;
  const { chooseLanguage } = usePreferences();
  return (
    <Section id="language" title={t.title}>
      <Segmented
        label={t.title}
        options={{ en: 'English', es: 'Español' }}
        value={useLanguage()}
        onChange={chooseLanguage}
      />
      <p className="text-sm text-muted">{t.hint}</p>
    </Section>
  );
}
