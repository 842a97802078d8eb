import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Folder } from '../../domain/paths';

// With `image/*` a phone also offers its camera. Desktop systems often do not know HEIC as an image.
const ACCEPTS: Record<Folder, string> = { photos: 'image/*,.heic,.heif', documents: 'image/*,.heic,.heif,.pdf' };

interface FileChooserProps extends ComponentProps<'input'> {
  folder: Folder;
  onChoose(files: File[]): void;
}

/** Looks like its children. A real file input lies over them, so the keyboard and dropping files both work. */
export function FileChooser({ folder, onChoose, className, children, ...input }: FileChooserProps): ReactNode {
  return (
    <label className={clsx('relative outline-offset-2 outline-accent has-focus-visible:outline-2', className)}>
      {children}
      <input
        type="file"
        accept={ACCEPTS[folder]}
        title=""
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = '';
        }}
        {...input}
      />
    </label>
  );
}
