import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import type { CallOptions } from '@/platform/web/api/client';
import { Form } from '@/platform/web/forms/form';
import type { ToInput } from '@/platform/web/forms/read-input';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { Button, type ButtonVariant } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';

interface FormButtonProps<Values, Input> {
  text: { label: string; title: string; effect: string; done: string };
  icon?: LucideIcon;
  variant?: ButtonVariant;
  isDangerous?: boolean;
  defaultValues: Values;
  schema: z.ZodType<Input>;
  toInput?: ToInput<Values>;
  submit(input: Input, call: CallOptions): Promise<unknown>;
  children: ReactNode;
}

/** A button that asks for a few details, such as a reason, before it acts. */
export function FormButton<Values extends FieldValues, Input>(props: FormButtonProps<Values, Input>): ReactNode {
  const { text, icon, variant = 'secondary' } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} icon={icon} onClick={() => setOpen(true)}>
        {text.label}
      </Button>
      {isOpen && <FormDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function FormDialog<Values extends FieldValues, Input>({
  text,
  isDangerous,
  children,
  onClose,
  ...options
}: FormButtonProps<Values, Input> & { onClose(): void }): ReactNode {
  const form = useAppForm({ ...options, done: text.done, onSuccess: onClose });
  return (
    <Dialog title={text.title} description={text.effect} onClose={onClose}>
      <Form form={form} submitLabel={text.label} submitVariant={isDangerous ? 'danger' : 'primary'}>
        {children}
      </Form>
    </Dialog>
  );
}
