export const MAX_TASKS = 200;
export const MAX_JOBS = 100;
/** On a task's day, where its owner lives. */
export const REMINDER_TIME = '08:00';
