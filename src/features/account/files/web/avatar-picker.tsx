import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { apiFor } from '@/platform/web/api/client';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Avatar } from '@/platform/web/ui/avatar';
import { buttonClass } from '@/platform/web/ui/button';
import { ConfirmButton } from '@/platform/web/ui/confirm-button';
import { FILES } from '../domain/name';
import { filesText } from '../locales';
import { FileChooser } from './upload/file-chooser';
import { UploadList } from './upload/upload-list';
import { useUploads } from './upload/use-uploads';

const filesApi = apiFor(FILES);

/** The signed-in user's picture, with the buttons that change it. A new one is saved as soon as it has uploaded. */
export function AvatarPicker(): ReactNode {
  const t = useText(filesText).avatar;
  const me = useMe();
  const save = useAction((path: string) => filesApi.setAvatar({ path }), { done: t.saved });
  const uploads = useUploads('photos', ({ path }) => save.run(path));

  function choose([file]: File[]): void {
    if (!file) return;
    uploads.tasks.forEach(uploads.remove);
    uploads.add(file);
  }

  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-4">
        <Avatar person={me} size="large" />
        <div className="flex flex-wrap gap-1">
          <FileChooser folder="photos" onChoose={choose} className={buttonClass('secondary')}>
            <Camera />
            {me.profileImage ? t.change : t.add}
          </FileChooser>
          {me.profileImage && (
            <ConfirmButton
              text={{ label: t.remove, title: t.removeTitle, effect: t.removeText, done: t.removed }}
              variant="quiet"
              isDangerous
              perform={() => filesApi.removeAvatar()}
            />
          )}
        </div>
      </div>
      <UploadList uploads={uploads} />
    </div>
  );
}
