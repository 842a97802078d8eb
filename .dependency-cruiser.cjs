const { readdirSync, readFileSync } = require('node:fs');

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** An area imports only itself and those before it. */
const AREAS = ['reference', 'account', 'people', 'hiring', 'work', 'operator'];

/** Matches a feature's folder, such as `src/features/hiring/jobs/`, and captures `hiring/jobs`. */
const A_FEATURE = '^src/features/([^/]+/[^/]+)/';
const PUBLIC_FILES = `${A_FEATURE}(domain/|server/(index|tables)\\.ts$|(web|locales)/index\\.ts$)`;

const FEATURES = AREAS.flatMap((area) => readdirSync(`src/features/${area}`).map((name) => `${area}/${name}`));

function importsOnlyEarlierAreas(area, at) {
  return rule(
    'areas-in-order',
    `The areas import in this order: ${AREAS.join(', ')}. Reach a later one with an event.`,
    { path: `^src/features/${area}/` },
    { path: '^src/features/', pathNot: `^src/features/(${AREAS.slice(0, at + 1).join('|')})/` },
  );
}

function featuresImportedBy(feature) {
  const files = readdirSync(`src/features/${feature}`, { recursive: true }).filter((file) =>
    /(?<!\.test)\.tsx?$/.test(file),
  );
  const source = files.map((file) => readFileSync(`src/features/${feature}/${file}`, 'utf8')).join();
  return FEATURES.filter((other) => source.includes(`'@/features/${other}/`));
}

const IMPORTS = Object.fromEntries(FEATURES.map((feature) => [feature, featuresImportedBy(feature)]));

// The built-in check for cycles between folders misses those that pass through different subfolders.
function importsOneWay(feature) {
  const dependents = new Set([feature]);
  for (const known of dependents) {
    for (const other of FEATURES) if (IMPORTS[other].includes(known)) dependents.add(other);
  }
  const own = `^src/features/${feature}/`;
  return rule(
    'no-feature-cycles',
    'Features import one way. Reach a later one with an event.',
    { path: own },
    { path: `^src/features/(${[...dependents].join('|')})/`, pathNot: own },
  );
}

module.exports = {
  forbidden: [
    rule('no-cycles', 'Files import one way.', {}, { circular: true }),
    rule(
      'features-stand-in-areas',
      `A feature belongs in one of: ${AREAS.join(', ')}.`,
      { path: '^src/features/', pathNot: `^src/features/(${AREAS.join('|')})/[^/]+/(domain|server|web|locales)/` },
      {},
    ),
    ...AREAS.map(importsOnlyEarlierAreas),
    ...FEATURES.map(importsOneWay),
    rule(
      'web-has-no-server',
      'Browser code must not pull in server code.',
      { path: '^src/.*/web/' },
      { path: '^src/.*/server/' },
    ),
    rule(
      'server-has-no-web',
      'Server code must not pull in browser code.',
      { path: '^src/.*/server/' },
      { path: '^src/.*/web/' },
    ),
    rule(
      'domain-is-pure',
      'Both sides use these files.',
      { path: '^src/(features/[^/]+/[^/]+/(domain|locales)|platform/shared)/' },
      { path: '^src/.*/(server|web)/|^node_modules/(react|hono|pg|drizzle-orm)/' },
    ),
    rule(
      'domain-needs-no-node',
      'Both sides use these files.',
      { path: '^src/.*/(domain|shared|locales|web)/' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'platform-knows-no-feature',
      'The platform is below every feature.',
      { path: '^src/platform/' },
      { path: '^src/(features|app)/' },
    ),
    rule('features-know-no-app', 'The app composes features.', { path: '^src/features/' }, { path: '^src/app/' }),
    rule(
      'features-meet-in-public',
      "Use another feature's domain, tables or index files.",
      { path: A_FEATURE },
      { path: '^src/features/', pathNot: ['^src/features/$1/', PUBLIC_FILES] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
