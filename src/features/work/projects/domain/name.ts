import { featureName } from '@/platform/shared/feature-name';
import type { projectsContract } from './contract';

export const PROJECTS = featureName<typeof projectsContract>('projects');
