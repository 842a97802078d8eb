import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import type { Job } from '../domain/job';
import { jobsText } from '../locales';

/** The city, and for those who may see it the street address with a way there. */
export function Whereabouts({ site }: { site: Pick<Job, 'address' | 'city' | 'state' | 'postalCode'> }): ReactNode {
  const t = useText(jobsText).page;
  const area = `${site.city}, ${site.state} ${site.postalCode}`;
  if (!site.address) return area;
  const directions = `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination: `${site.address}, ${area}` })}`;
  return (
    <>
      <span className="block">{site.address}</span>
      <span className="block">{area}</span>
      <a href={directions} target="_blank" rel="noreferrer" className="link inline-block py-1 print:hidden">
        {t.directions}
      </a>
    </>
  );
}
