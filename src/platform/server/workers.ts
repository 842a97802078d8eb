import { type ChildProcess, fork } from 'node:child_process';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { packagePath } from './package-root';

type WorkerSource = `${string}.worker.ts`;

const IS_BUILT = !import.meta.url.endsWith('.ts');

const bundleOf = (source: WorkerSource): string => packagePath('dist/server', basename(source).replace(/\.ts$/, '.js'));

/** Starts a `*.worker.ts` file, named by its path under src/. The build gives each one a bundle of its own. */
export function startWorker(source: WorkerSource, workerData?: unknown): Worker {
  if (IS_BUILT) return new Worker(bundleOf(source), { workerData });
  const file = JSON.stringify(pathToFileURL(packagePath('src', source)).href);
  const load = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${file}, ${file}))`;
  return new Worker(load, { eval: true, workerData, execArgv: [] });
}

/** The same in a process of its own, which can call `gc`. Its messages may hold buffers and maps. */
export function startWorkerProcess(source: WorkerSource, variables: Record<string, string>): ChildProcess {
  return fork(IS_BUILT ? bundleOf(source) : packagePath('src', source), {
    cwd: packagePath('.'),
    env: { ...process.env, ...variables },
    execArgv: ['--expose-gc', ...(IS_BUILT ? [] : ['--import', 'tsx'])],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}
