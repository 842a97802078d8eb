import { describe, expect, test } from 'vitest';
import { apiBreaks } from './openapi';

const [text, whole, nothing] = [{ type: 'string' }, { type: 'integer' }, { type: 'null' }];
const oneOf = (...values) => ({ type: 'string', enum: values });
const either = (...anyOf) => ({ anyOf });
const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const listOf = (items) => ({ type: 'array', items });
const kind = (type, more = {}) => object({ type: { const: type }, ...more });
const json = (schema) => ({ content: { 'application/json': { schema } } });

const api = (operation = {}, more = {}) => ({
  paths: { '/jobs': { post: { operationId: 'jobs.post', responses: {}, ...operation } } },
  ...more,
});
const breaksBetween = (old, now) => apiBreaks(old, now).map((line) => line.replace('POST /jobs ', ''));
const taking = (schema) => api({ requestBody: json(schema) });
const answering = (schema) => api({ responses: { 200: json(schema) } });
const asking = (...parameters) => api({ parameters: parameters.map((one) => ({ in: 'query', schema: text, ...one })) });

describe('a route', () => {
  test.each([
    ['is gone', api(), { paths: {} }],
    ['is gone', api(), api({}, { servers: [{ url: '/v2' }] })],
    ['operationId was jobs.post, and is jobs.create', api(), api({ operationId: 'jobs.create' })],
    ['parameters.query.sort is gone', asking({ name: 'sort' }), asking()],
    ['parameters.query.sort is now required', asking(), asking({ name: 'sort', required: true })],
    ['parameters.query.sort no longer takes string', asking({ name: 'sort' }), asking({ name: 'sort', schema: whole })],
    ['body is now required', api(), api({ requestBody: { required: true, ...json(text) } })],
    ['body is no longer application/json', taking(text), api()],
    ['response.200 is gone', answering(text), api({ responses: { 201: json(text) } })],
    ['response.200 is no longer application/json', answering(text), api({ responses: { 200: {} } })],
  ])('breaks when: %s', (line, old, now) => {
    expect(breaksBetween(old, now)).toEqual([line]);
  });

  test('may gain an optional parameter', () => {
    expect(breaksBetween(asking(), asking({ name: 'sort' }))).toEqual([]);
  });

  test('is compared through its references', () => {
    const refusing = (schema) =>
      api({ responses: { default: { $ref: '#/components/Error' } } }, { components: { Error: json(schema) } });
    expect(breaksBetween(refusing(object({ code: text })), refusing(object({})))).toEqual([
      'response.default.code is gone',
    ]);
  });
});

describe('a request', () => {
  test.each([
    ['body.a is now required', object({}), object({ a: text })],
    ['body.a is now required', object({ a: text }, []), object({ a: text })],
    ['body.a is gone', object({ a: text }), object({})],
    ['body no longer takes "b"', oneOf('a', 'b'), oneOf('a', 'c')],
    ['body no longer takes string', text, oneOf('a')],
    ['body no longer takes null', either(text, nothing), text],
    ['body no longer takes number', { type: 'number' }, whole],
    ['body has a tighter maxLength: 9', { ...text, maxLength: 10 }, { ...text, maxLength: 9 }],
    ['body has a tighter minimum: 1', { ...whole, minimum: 0 }, { ...whole, minimum: 1 }],
    ['body has a tighter maxItems: 3', listOf(text), { ...listOf(text), maxItems: 3 }],
    ['body has a tighter pattern: "^a"', { ...text, pattern: 'a' }, { ...text, pattern: '^a' }],
    ['body has a tighter format: "uuid"', text, { ...text, format: 'uuid' }],
    ['body has a tighter multipleOf: 5', whole, { ...whole, multipleOf: 5 }],
    ['body has another default', { ...whole, default: 50 }, { ...whole, default: 20 }],
    ['body.additionalProperties is no longer taken', object({}), { ...object({}), additionalProperties: false }],
    ['body.items.a no longer takes string', listOf(object({ a: text })), listOf(object({ a: whole }))],
    ['body.type no longer takes "b"', either(kind('a'), kind('b')), kind('a')],
    ['body.n is now required', either(kind('a'), kind('b')), either(kind('b', { n: whole }), kind('a'))],
  ])('breaks when: %s', (line, old, now) => {
    expect(breaksBetween(taking(old), taking(now))).toEqual([line]);
  });

  test.each([
    ['an optional field', object({}), object({ a: text }, [])],
    ['a field left out', object({ a: text }), object({ a: text }, [])],
    ['another value', oneOf('a'), oneOf('a', 'b')],
    ['any text', oneOf('a'), text],
    ['null', text, { type: ['string', 'null'] }],
    ['fractions', whole, { type: 'number' }],
    ['more', { ...text, minLength: 2, maxLength: 9, pattern: 'a' }, { ...text, minLength: 1, maxLength: 10 }],
    ['another kind', kind('a'), either(kind('b', { n: whole }), kind('a'))],
  ])('may take %s', (_, old, now) => {
    expect(breaksBetween(taking(old), taking(now))).toEqual([]);
  });
});

describe('a response', () => {
  test.each([
    ['.a is gone', object({ a: text }), object({})],
    ['.a is now optional', object({ a: text }), object({ a: text }, [])],
    [' can now be string', whole, text],
    [' can now be string', whole, either(whole, text)],
    [' can now be number', whole, { type: 'number' }],
    [' is no longer string', text, nothing],
    [' is no longer "b"', oneOf('a', 'b'), oneOf('a', 'c')],
    [' is no longer a date', { ...text, format: 'date' }, text],
    ['.items.a is gone', listOf(object({ a: text })), listOf(object({}))],
    ['.a is gone', either(object({ a: text }), nothing), either(object({}), nothing)],
    ['.n is gone', either(kind('a'), kind('b', { n: whole })), either(kind('a'), kind('b'))],
    [' is no longer each kind that it was', either(kind('a'), kind('b')), kind('a')],
    [
      '.additionalProperties can now be string',
      { ...object({}), additionalProperties: whole },
      { ...object({}), additionalProperties: text },
    ],
  ])('breaks when: response%s', (line, old, now) => {
    expect(breaksBetween(answering(old), answering(now))).toEqual([`response.200${line}`]);
  });

  test.each([
    ['gain a field', object({}), object({ a: text })],
    ['always hold a field', object({ a: text }, []), object({ a: text })],
    ['allow null', object({ a: text }), either(object({ a: either(text, nothing) }), nothing)],
    ['stop being null', either(text, nothing), text],
    ['gain a value', oneOf('a'), oneOf('a', 'b')],
    ['gain a kind', kind('a', { n: whole }), either(kind('a', { n: whole }), kind('b'))],
  ])('may %s', (_, old, now) => {
    expect(breaksBetween(answering(old), answering(now))).toEqual([]);
  });
});
