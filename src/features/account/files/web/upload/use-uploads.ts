import { useEffect, useRef, useState } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { downloadAddress, type Folder } from '../../domain/paths';
import { startUpload, type UploadTask } from './upload-task';

/** A stored file as a form holds it. A `Photo` is one too. */
export interface Attachment {
  path: string;
  url: string;
  contentType?: string;
  caption?: string | null;
}

export interface Uploads {
  /** Those still on their way, and those that failed and have not been dismissed. */
  tasks: UploadTask[];
  add(file: File): void;
  /** Cancels the task if it is still going. */
  remove(task: UploadTask): void;
}

function stop(task: UploadTask): void {
  // A paused task cannot be canceled, so it is woken first.
  task.command('resume');
  task.command('cancel');
}

/** `chosenLater` holds the paths of the files added after this one, some of which may have arrived before it. */
export function useUploads(
  folder: Folder,
  onUploaded: (attachment: Attachment, chosenLater: string[]) => void,
): Uploads {
  const userId = useMe().id;
  const [tasks, setTasks] = useState<UploadTask[]>([]);
  const chosen = useRef<string[]>([]);
  const latest = useRef({ tasks, onUploaded });
  useEffect(() => {
    latest.current = { tasks, onUploaded };
  });
  useEffect(() => () => latest.current.tasks.forEach(stop), []);

  const forget = (task: UploadTask): void => setTasks((all) => all.filter((other) => other !== task));
  return {
    tasks,
    add(file) {
      const task = startUpload(file, { userId, folder }, ({ name, downloadTokens, contentType }) => {
        forget(task);
        const attachment = { path: name, url: downloadAddress(name, downloadTokens), contentType };
        latest.current.onUploaded(attachment, chosen.current.slice(chosen.current.indexOf(name) + 1));
      });
      chosen.current.push(task.path);
      // A failed upload no longer counts as going, and whoever counts them must hear of it.
      task.status.subscribe(() => task.status.get().failure && setTasks((all) => [...all]));
      setTasks((all) => [...all, task]);
    },
    remove(task) {
      stop(task);
      forget(task);
    },
  };
}
