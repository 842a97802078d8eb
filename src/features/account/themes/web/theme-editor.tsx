import type { ReactNode } from 'react';
import { type ThemeDesign, themeDesign } from '@/features/account/accounts/domain/theme';
import type { Theme } from '@/platform/shared/theme';
import { Chips } from '@/platform/web/forms/choices';
import { SelectField, TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useField } from '@/platform/web/forms/use-field';
import { useText } from '@/platform/web/language';
import { setTheme, themeMode } from '@/platform/web/theme';
import { Dialog } from '@/platform/web/ui/dialog';
import { themesText } from '../locales';
import { themesApi } from './queries';
import { ThemePreview } from './theme-preview';

interface EditorProps {
  /** The theme to change, or the one that a new theme is copied from. */
  start: Theme;
  isNew: boolean;
  onClose(): void;
}

export function ThemeEditor({ start: { id, ...start }, isNew, onClose }: EditorProps): ReactNode {
  const t = useText(themesText);
  const form = useAppForm({
    defaultValues: isNew ? { ...start, name: t.editor.newName } : start,
    schema: themeDesign,
    submit: (design: ThemeDesign, call) =>
      isNew ? themesApi.create(design, call) : themesApi.update({ id, ...design }),
    done: t.editor.saved,
    onSuccess(theme) {
      setTheme(themeMode.get(), theme);
      onClose();
    },
  });

  return (
    <Dialog title={isNew ? t.create : t.edit} onClose={onClose}>
      <Form form={form} submitLabel={t.editor.save}>
        <ThemePreview />
        <fieldset className="grid min-w-0 grid-cols-2 gap-x-3 gap-y-2">
          <legend className="mb-1.5 font-semibold">{t.editor.colors}</legend>
          {Object.entries(t.colors).map(([color, label]) => (
            <ColorField key={color} name={`colors.${color}`} label={label} />
          ))}
        </fieldset>
        <div className="grid grid-cols-2 gap-3">
          <SelectField name="fonts.heading" label={t.editor.headingFont} options={t.fonts} />
          <SelectField name="fonts.body" label={t.editor.bodyFont} options={t.fonts} />
        </div>
        <Chips name="spacing" label={t.editor.spacing} options={t.spacings} />
        <Chips name="borderRadius" label={t.editor.borderRadius} options={t.radii} />
        <Chips name="shadows" label={t.editor.shadows} options={t.shadows} />
        <TextField name="name" label={t.editor.name} autoComplete="off" />
      </Form>
    </Dialog>
  );
}

function ColorField({ name, label }: { name: string; label: string }): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-2 leading-tight font-medium">
      <input
        type="color"
        className="size-11 shrink-0 cursor-pointer overflow-hidden rounded-control border border-edge [&::-moz-color-swatch]:border-0 [&::-webkit-color-swatch-wrapper]:p-0 [&::-webkit-color-swatch]:border-0"
        {...useField(name).input}
      />
      {label}
    </label>
  );
}
