import { type ReactNode, useMemo } from 'react';

/** The HTML is the server's rendering of the operator's own Markdown, with raw HTML switched off. */
export function AgreementText({ html }: { html: string }): ReactNode {
  const fill = useMemo(
    () => (element: HTMLElement | null) =>
      element?.replaceChildren(document.createRange().createContextualFragment(html)),
    [html],
  );
  return (
    <div
      ref={fill}
      className="flex flex-col gap-3 leading-relaxed [&_a]:underline [&_h2]:mt-3 [&_h2]:text-lg [&_li]:mb-1.5 [&_ol]:list-decimal [&_ol]:pl-5 [&_ul]:list-disc [&_ul]:pl-5"
    />
  );
}
