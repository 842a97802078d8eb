import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { AppError } from '@/platform/shared/errors';
import { lastBackupAt } from '../backup/last-backup';
import type { Services } from '../context';
import { backlogOf } from '../queue/queue';
import { isSameSecret } from '../tokens';
import { ping, probe } from './health';
import { type HttpApp, routeOf } from './request';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

function registryFor({ database: { pool, db } }: Services): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: () => Promise<number>): void {
    const metric: Gauge = new Gauge({
      name: `trabajos_${name}`,
      help,
      registers: [registry],
      // The other figures matter most while the database is down.
      collect: async () => metric.set(await read().catch(() => Number.NaN)),
    });
  }
  gauge('database_connections', 'Open in this process', async () => pool.totalCount);
  gauge('database_waiting', 'Queries waiting for a connection in this process', async () => pool.waitingCount);
  gauge('database_up', '1 while the database answers', () =>
    ping(pool).then(
      () => 1,
      () => 0,
    ),
  );
  gauge('tasks_waiting', 'Queued tasks, retries included', async () => (await probe(backlogOf(pool))).waiting);
  gauge('tasks_failed', 'Tasks that lately ran out of retries', async () => (await probe(backlogOf(pool))).failed);
  gauge(
    'last_backup_timestamp_seconds',
    '0 if there is none',
    async () => Number(await probe(lastBackupAt(db))) / 1000,
  );
  return registry;
}

/** Without a token nothing is measured, and `/metrics` does not exist. */
export function mountMetrics(app: HttpApp, services: Services): void {
  const token = services.settings.METRICS_TOKEN;
  if (!token) return void app.get('/metrics', (c) => c.notFound());

  const registry = registryFor(services);
  const requests = new Histogram({
    name: 'trabajos_http_request_duration_seconds',
    help: 'Time until the answer starts',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [registry],
  });

  app.use(async (c, next) => {
    const finish = requests.startTimer();
    await next();
    finish({ method: c.req.method, route: routeOf(c), status: c.res.status });
  });
  app.get('/metrics', async (c) => {
    if (!isSameSecret(c.req.header('authorization') ?? '', `Bearer ${token}`)) throw new AppError('unauthenticated');
    return c.body(await registry.metrics(), 200, { 'content-type': registry.contentType, 'cache-control': 'no-store' });
  });
}
