export type UploadState = 'running' | 'pausing' | 'paused' | 'canceling' | 'canceled' | 'error' | 'success';
export type UploadCommand = 'pause' | 'resume' | 'cancel';

const COMMANDS: Record<UploadCommand, { from: readonly UploadState[]; to: UploadState }> = {
  pause: { from: ['running'], to: 'pausing' },
  resume: { from: ['paused', 'pausing'], to: 'running' },
  cancel: { from: ['running', 'pausing'], to: 'canceling' },
};

/** Null when the command does not apply in that state. */
export function stateAfter(state: UploadState, command: UploadCommand): UploadState | null {
  const { from, to } = COMMANDS[command];
  return from.includes(state) ? to : null;
}
