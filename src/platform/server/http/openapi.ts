import { OpenAPIGenerator } from '@orpc/openapi';
import type { AnyRouter } from '@orpc/server';
import { ZodToJsonSchemaConverter } from '@orpc/zod/zod4';
import { VERSION } from '../package-root';

const errorResponse = {
  description: 'A refusal or failure. `message`, `action` and `fields` are in the language of the caller.',
  content: {
    'application/json': {
      schema: {
        type: 'object',
        required: ['code', 'message', 'data'],
        properties: {
          code: { type: 'string' },
          message: { type: 'string' },
          data: {
            type: 'object',
            required: ['type', 'action'],
            properties: {
              type: { type: 'string' },
              action: { type: 'string' },
              reason: { type: 'string' },
              fields: { type: 'object', additionalProperties: { type: 'string' } },
            },
          },
        },
      },
    },
  },
} as const;

const idempotencyKey = {
  name: 'Idempotency-Key',
  in: 'header',
  description:
    'Any new text. A repeat with the same key returns the first result, except for passwords, phone codes, billing and deletion.',
  schema: { type: 'string' },
} as const;

// Served outside the router, which would end the response.
const events = {
  get: {
    operationId: 'events',
    summary:
      'Server-sent events: `ready`, `change` with the `keys` of reads that are out of date, `ping`, `signed-out`',
    parameters: [{ name: 'watch', in: 'query', schema: { type: 'array', items: { type: 'string' } } }],
    responses: {
      200: { description: 'An open stream', content: { 'text/event-stream': { schema: { type: 'string' } } } },
      default: { $ref: '#/components/responses/Error' },
    },
  },
};

export async function describeApi(router: AnyRouter): Promise<object> {
  const generator = new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] });
  const document = await generator.generate(router, {
    info: { title: 'Trabajos', version: VERSION },
    servers: [{ url: '/api/v1' }],
    security: [{ bearer: [] }],
  });
  for (const methods of Object.values(document.paths ?? {})) {
    for (const operation of Object.values(methods ?? {}) as { responses: Record<string, unknown> }[]) {
      operation.responses.default = { $ref: '#/components/responses/Error' };
    }
    if (methods?.post) methods.post.parameters = [...(methods.post.parameters ?? []), idempotencyKey];
  }
  const components = {
    ...document.components,
    securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
    responses: { Error: errorResponse },
  };
  return { ...document, paths: { ...document.paths, '/events': events }, components };
}
