import { readFileSync } from 'node:fs';
import { settingIn } from '../observe/settings';

/** A valid value for each setting, and never its default. They are only parsed: no server starts with them. */
const SAMPLES = {
  PORT: '8080',
  HOST: '0.0.0.0',
  PUBLIC_URL: 'https://jobs.example.com/',
  DATA_DIR: './sample-data',
  DATABASE_URL: 'postgresql://trabajos:sample@db.example.com:5432/trabajos',
  AUTH_SECRET: 'sixteen-letters.',
  OPERATOR_NAME: 'Sample Operator',
  OPERATOR_EMAIL: 'operator@example.com',
  AGREEMENTS_DIR: './sample-agreements',
  RATE_LIMITS: 'off',
  TRUSTED_PROXIES: '10',
  LOG_LEVEL: 'debug',
  METRICS_TOKEN: 'sixteen-letters.',
  DAILY_BACKUPS: '0',
  FEATURE_WORKER_PROFILES: 'off',
  FEATURE_MESSAGING: 'off',
  FEATURE_JOB_POSTING: 'off',
  FEATURE_LOGGING: 'off',
  NODE_ENV: 'production',
  SMTP_URL: 'smtps://trabajos:sample@mail.example.com:465',
  MAIL_FROM: 'Trabajos <mail@example.com>',
  PUSH_SERVICE_URL: 'https://push.example.com',
  TWILIO_ACCOUNT_SID: 'ACsample',
  TWILIO_AUTH_TOKEN: 'sample',
  TWILIO_FROM: '+13125550100',
  TWILIO_API_URL: 'http://twilio.example.com',
  S3_URL: 'https://files.example.com/trabajos',
  S3_REGION: 'us-west-2',
  S3_ACCESS_KEY_ID: 'sample',
  S3_SECRET_ACCESS_KEY: 'sample',
  GOOGLE_CLIENT_ID: 'sample',
  GOOGLE_CLIENT_SECRET: 'sample',
  GOOGLE_OAUTH_URL: 'http://google.example.com',
  FACEBOOK_CLIENT_ID: 'sample',
  FACEBOOK_CLIENT_SECRET: 'sample',
  FACEBOOK_OAUTH_URL: 'http://facebook.example.com',
  MAP_TILE_URL: 'https://tiles.example.com/{z}/{x}/{y}.png',
  MAP_TILE_ATTRIBUTION: '© Sample Maps',
  GOOGLE_MAPS_API_KEY: 'AIzaSample',
  GOOGLE_TILES_URL: 'http://tiles.example.com',
  PLAN_LIMITS: 'on',
  FREE_APPLICATIONS: '0',
  FREE_OPEN_JOBS: '0',
  STRIPE_SECRET_KEY: 'sk_test_sample',
  STRIPE_WEBHOOK_SECRET: 'whsec_sample',
  STRIPE_API_URL: 'http://stripe.example.com',
  STRIPE_PRICE_GENERAL: 'price_sample',
  STRIPE_PRICE_WORKER_MONTHLY: 'price_sample',
  STRIPE_PRICE_WORKER_ANNUAL: 'price_sample',
  STRIPE_PRICE_HOMEOWNER_MONTHLY: 'price_sample',
  STRIPE_PRICE_HOMEOWNER_ANNUAL: 'price_sample',
  STRIPE_PRICE_CONTRACTOR_MONTHLY: 'price_sample',
  STRIPE_PRICE_CONTRACTOR_ANNUAL: 'price_sample',
};

export function describeSettings() {
  // `readSettings` leaves out what is unset and has no default, so only the source names every setting.
  const declared = readFileSync('src/platform/server/settings.ts', 'utf8').match(/(?<=^ +)[A-Z][A-Z\d_]+(?=:)/gm);
  const missing = declared.filter((name) => !(name in SAMPLES));
  if (missing.length > 0) throw new Error(`Add a sample value for ${missing.join(', ')}.`);

  return Object.entries(SAMPLES).map(([name, sample]) => ({
    name,
    default: settingIn({}, name),
    sample,
    sampleMeans: settingIn({ [name]: sample }, name),
  }));
}
