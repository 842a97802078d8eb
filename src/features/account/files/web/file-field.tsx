import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { FilePicker, type FilePickerProps } from './file-picker';
import type { Attachment } from './upload/use-uploads';

/** The picker as a form's field. Its value is a list of attachments, which `pathsOf` turns into a request's. */
export function FileField(props: Omit<FilePickerProps, 'value' | 'onChange' | 'error'>): ReactNode {
  const { getValues } = useFormContext();
  const { field, fieldState } = useController({ name: props.name });
  return (
    <FilePicker
      {...props}
      value={field.value}
      onChange={(change) => field.onChange(change(getValues(props.name)))}
      error={fieldState.error?.message}
    />
  );
}

export function pathsOf(attachments: Attachment[]): string[] {
  return attachments.map(({ path }) => path);
}
