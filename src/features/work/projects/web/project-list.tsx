import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { FolderKanban, FolderPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LockedFeature } from '@/features/account/billing/web';
import { useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button } from '@/platform/web/ui/button';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { PagedList } from '@/platform/web/ui/paged-list';
import type { Project } from '../domain/contract';
import { projectsText } from '../locales';
import { Budget } from './budget';
import { ProjectDialog } from './project-dialog';
import { projectsQuery } from './queries';

export function ProjectList(): ReactNode {
  const t = useText(projectsText);
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <LockedFeature feature="project-management">
        <Button variant="secondary" icon={FolderPlus} className="self-start" onClick={() => setAdding(true)}>
          {t.add}
        </Button>
      </LockedFeature>
      <PagedList
        query={useInfiniteQuery(projectsQuery)}
        className="grid gap-3 md:grid-cols-2"
        empty={<EmptyState icon={FolderKanban} title={t.empty} hint={t.emptyHint} />}
      >
        {(project) => <ProjectCard project={project} />}
      </PagedList>
      {isAdding && <ProjectDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function ProjectCard({ project }: { project: Project }): ReactNode {
  const t = useText(projectsText);
  const { id, name, jobs, tasks } = project;
  const progress = tasks.length > 0 && t.tasks.progress(tasks.filter(({ isDone }) => isDone).length, tasks.length);
  return (
    <article className="card relative flex h-full flex-col gap-2 p-4 transition hover:border-edge">
      <h2 className="grow font-sans text-[1.0625rem] font-semibold tracking-normal">
        <Link to="/projects/$id" params={{ id }} className="stretched after:z-1">
          {name}
        </Link>
      </h2>
      <Budget project={project} />
      <p className="flex items-center justify-between gap-2 border-t border-line pt-2.5 text-sm text-muted">
        {[t.jobs.count(jobs.length), progress].filter(Boolean).join(' · ')}
        {tasks.some(({ isOverdue }) => isOverdue) && <Badge tone="warning">{t.tasks.overdue}</Badge>}
      </p>
    </article>
  );
}
