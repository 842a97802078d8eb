declare const CONTRACT: unique symbol;

/**
 * A feature's name, which also carries the type of its routes. The server mounts those under it, the browser calls them
 * by it, and it starts the key of each of the feature's reads.
 */
export type FeatureName<Contract = unknown> = string & { readonly [CONTRACT]: Contract };

export function featureName<Contract = unknown>(name: string): FeatureName<Contract> {
  return name as FeatureName<Contract>;
}
