import { clsx } from 'clsx';
import { CircleAlert, Pause, Play, RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { useStore } from '@/platform/web/store';
import { IconButton } from '@/platform/web/ui/button';
import { filesText } from '../../locales';
import type { UploadTask } from './upload-task';
import type { Uploads } from './use-uploads';

/** A row for each upload: its progress with pause, resume and cancel, or why it was refused. */
export function UploadList({ uploads }: { uploads: Uploads }): ReactNode {
  if (uploads.tasks.length === 0) return null;
  return (
    <ul className="flex w-full flex-col gap-2 text-left">
      {uploads.tasks.map((task) => (
        <UploadRow key={task.path} task={task} uploads={uploads} />
      ))}
    </ul>
  );
}

function UploadRow({ task, uploads }: { task: UploadTask; uploads: Uploads }): ReactNode {
  const t = useText(filesText).upload;
  const { state, bytesSent, isWaiting, failure } = useStore(task.status);
  const { name, size } = task.file;

  function retry(): void {
    uploads.remove(task);
    uploads.add(task.file);
  }

  if (failure) {
    return (
      <li className="flex items-start rounded-control bg-danger-soft py-1 pr-1 pl-3">
        <CircleAlert className="mt-3 mr-2 text-danger" />
        <p role="alert" className="min-w-0 grow py-2 text-sm">
          <span className="block truncate text-muted">{name}</span>
          <strong className="text-danger">{failure.message}</strong> <span>{failure.action}</span>
        </p>
        {failure.status !== 400 && <IconButton icon={RotateCw} label={t.retry(name)} onClick={retry} />}
        <IconButton icon={X} label={t.dismiss(name)} onClick={() => uploads.remove(task)} />
      </li>
    );
  }

  const isPaused = state === 'paused' || state === 'pausing';
  const percent = Math.min(100, Math.floor((100 * bytesSent) / (size || 1)));
  const note = (isPaused && t.paused) || (isWaiting && t.waiting) || (percent === 100 && t.finishing) || `${percent}%`;
  return (
    <li className="flex items-center rounded-control bg-sunken py-1 pr-1 pl-3">
      <div className="mr-2 flex min-w-0 grow flex-col gap-1.5">
        <p className="flex justify-between gap-2 text-sm">
          <span className="truncate font-semibold">{name}</span>
          <span className="shrink-0 text-muted tabular-nums">{note}</span>
        </p>
        <div role="progressbar" aria-label={name} aria-valuenow={percent} className="h-1.5 rounded-full bg-line">
          <div
            className={clsx('h-full rounded-full transition-[width]', isPaused ? 'bg-edge' : 'bg-accent')}
            style={{ width: `${percent}%` }}
          />
        </div>
      </div>
      <IconButton
        icon={isPaused ? Play : Pause}
        label={isPaused ? t.resume(name) : t.pause(name)}
        onClick={() => task.command(isPaused ? 'resume' : 'pause')}
      />
      <IconButton icon={X} label={t.cancel(name)} onClick={() => uploads.remove(task)} />
    </li>
  );
}
