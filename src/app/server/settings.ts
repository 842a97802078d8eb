import { type Environment, parseSettings, type Settings } from '@/platform/server/settings';
import { features } from './features';

export function readSettings(environment: Environment): Settings {
  return parseSettings(
    environment,
    features.map(({ settings = {} }) => settings),
  );
}
