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

/** Of the site's scripts. Much lower, and the home page would load the exercises. */
const SHARE = 0.45;

/** Small modules that a lesson needs together, or not at all. */
const GROUPS: Readonly<Record<string, RegExp>> = {
  shared: /^\0vite\/|\/(browser\/doubleTaps|ui\/page)\.ts$/,
  game: /\/(engine\/(game|notation\/format)|narration\/rules|ui\/useActivity)\.ts$/,
  lesson: /\/(exercise\/progress|lesson\/stepFrame|sets\/returning)\.tsx?$/,
  exercise:
    /\/(exercise\/(Exercise(Actions|View)|keptTries|useExercise)|narration\/(exercise|tasks)|tutor\/(tries|drill|hints))\.tsx?$/,
};

/** Importing one of these is not using all that it exports. */
const isIndex = (id: string): boolean => /\/(engine\/core|(tutor|gameplay)\/index)\.ts$/.test(id);

const countScripts = (ids: Iterable<string>, graph: Graph): number =>
  [...ids].filter((id) => graph.getModuleInfo(id)?.isEntry).length;

/** How many of the site's islands and page scripts lead to a module. */
function countUsers(id: string, graph: Graph): number {
  const importersOf = (module: string): readonly string[] => graph.getModuleInfo(module)?.importers ?? [];
  const users = new Set([id]);
  for (const user of users) {
    const exported = graph.getModuleInfo(user)?.exports?.filter((name) => name !== '*') ?? [];
    const namesIt = (other: string): boolean =>
      exported.some((name) => graph.getModuleInfo(other)?.code?.match(`import {[^}]*\\b${name}\\b`));
    importersOf(user)
      .flatMap((importer) => (isIndex(importer) ? importersOf(importer).filter(namesIt) : importer))
      .forEach((importer) => users.add(importer));
  }
  return countScripts(users, graph);
}

/** One file has the modules that about half of the site's scripts use. The bundler splits what is in no group. */
export function sharedChunk(id: string, graph: Graph): string | undefined {
  const group = Object.keys(GROUPS).find((name) => GROUPS[name].test(id));
  return group ?? (countUsers(id, graph) >= countScripts(graph.getModuleIds(), graph) * SHARE ? 'shared' : undefined);
}
