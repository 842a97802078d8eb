import type { Settings } from '@/platform/server/settings';
import type { Language } from '@/platform/shared/language';
import { CATALOGUE, PRO_FEATURES } from '../domain/catalogue';
import type { CatalogueEntry, Plan } from '../domain/contract';
import { PLAN_FEATURES, PLANS } from '../domain/plans';
import { billingText } from '../locales';
import { stripePriceId } from './prices';

export function listPlans(settings: Settings, language: Language): Plan[] {
  const t = billingText[language];
  return PLANS.map((plan) => ({
    ...plan,
    ...t.plans[plan.role],
    userType: plan.role,
    features: PLAN_FEATURES[plan.role].map((feature) => t.features[feature]),
    price: plan.priceCents / 100,
    stripePriceId: stripePriceId(settings, plan) ?? null,
  }));
}

export function listCatalogue(language: Language): CatalogueEntry[] {
  return PRO_FEATURES.map((id) => ({
    id,
    ...CATALOGUE[id],
    ...billingText[language].catalogue[id],
    userTypes: [...CATALOGUE[id].userTypes],
  }));
}
