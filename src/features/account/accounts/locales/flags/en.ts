export const en = {
  workerProfiles: 'Worker profiles are switched off on this site.',
  messaging: 'Messages are switched off on this site.',
  jobPosting: 'Posting jobs is switched off on this site.',
};
