export { type JobEnding, jobEdited, jobEnded, jobPosted } from './events';
export { checkSearch, correctedQuery, matchesSearch } from './job-filters';
export { changeJob, findJob, jobColumns, lockJob, lockOwnJob } from './job-rows';
export { freeOpening, takeOpening } from './openings';
export { jobCardColumns, payOf, toJobCard } from './present-job';
export { jobNotOpen } from './refusals';
