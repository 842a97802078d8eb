import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { VERIFICATION } from '../domain/name';

export const verificationApi = apiFor(VERIFICATION);

export const ownChecksQuery = query([VERIFICATION, 'mine'], () => verificationApi.mine());
