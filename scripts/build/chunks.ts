// Left to itself, the bundler makes a file for each set of islands that share a module. Thirty small files gzip badly,
// and queue for a browser's six connections.

interface Module {
  readonly isEntry: boolean;
  readonly code: string | null;
  readonly exports: readonly string[] | null;
  readonly importers: readonly string[];
}

interface Graph {
  getModuleIds(): Iterable<string>;
  getModuleInfo(id: string): Module | null;
}

/** Puts the modules that half or more of the site's scripts use into one file. The bundler splits the rest. */
export function sharedChunk(id: string, { getModuleIds, getModuleInfo }: Graph): string | undefined {
  const importersOf = (module: string): readonly string[] => getModuleInfo(module)?.importers ?? [];
  const countEntries = (ids: Iterable<string>): number =>
    [...ids].filter((each) => getModuleInfo(each)?.isEntry).length;

  const users = new Set([id]);
  for (const user of users) {
    // Importing a folder's index is not using all that it exports.
    const exported = getModuleInfo(user)?.exports ?? [];
    const namesIt = (other: string): boolean => exported.some((name) => getModuleInfo(other)?.code?.includes(name));
    importersOf(user)
      .flatMap((importer) =>
        /\/(engine|tutor|gameplay)\/index\.ts$/.test(importer) ? importersOf(importer).filter(namesIt) : importer,
      )
      .forEach((importer) => users.add(importer));
  }
  return countEntries(users) >= countEntries(getModuleIds()) / 2 ? 'shared' : undefined;
}
