export { JobStatusBadge } from './job-badges';
export { JobCard } from './job-card';
export { PayAmount } from './pay-amount';
export { PostJobLink } from './post-job-link';
export { jobQuery, jobsApi, myJobsQuery } from './queries';
export { Whereabouts } from './whereabouts';
