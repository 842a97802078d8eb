export { JobStatusBadge } from './job-badges';
export { JobCard } from './job-card';
export { PayAmount } from './pay-amount';
export { PostJobLink } from './post-job-link';
export { jobQuery, jobsApi, myJobsQuery } from './queries';
export { OvertimeField } from './terms/overtime-field';
export { WhenFields } from './terms/when-fields';
export { toWhen, type WhenValues, whenValuesOf } from './terms/when-values';
export { Whereabouts } from './whereabouts';
