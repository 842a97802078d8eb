import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import type { verificationContract } from '../domain/contract';

export const verificationApi = apiFor<typeof verificationContract>('verification');

export const ownChecksQuery = query(['verification', 'mine'], () => verificationApi.mine());
