/** One file's import of another, by their paths from the project's root. */
export interface Import {
  readonly from: string;
  readonly to: string;
}

/** For each entry of a folder: the sibling entries that it imports, each with one such import. */
type Graph = ReadonlyMap<string, ReadonlyMap<string, Import>>;

/**
 * Finds the circles among the entries of each folder that pass through a sub-folder. Each is returned as one import
 * for each of its steps. Paths that match the same pattern in `units` count as one folder.
 */
export function folderCircles(imports: readonly Import[], units: readonly RegExp[]): Import[][] {
  const graph = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = [entriesAlong(each.from, units), entriesAlong(each.to, units)];
    const depth = from.findIndex((entry, place) => entry !== to[place]);
    const [importer, imported] = [from[depth], to[depth]];
    if (importer && imported)
      graph.set(importer, (graph.get(importer) ?? new Map<string, Import>()).set(imported, each));
  }

  const circles = new Map<string, Import[]>();
  for (const folder of [...graph.keys()].filter((entry) => entry.endsWith("/")).sort()) {
    const circle = shortestCircle(graph, folder);
    if (!circle) continue;
    const key = String(circle.map(({ from, to }) => `${from} ${to}`).sort());
    if (!circles.has(key)) circles.set(key, circle);
  }
  return [...circles.values()];
}

/** `src/a/b.ts` gives `src/`, `src/a/` and `src/a/b.ts`. The list ends early at a unit. */
function entriesAlong(path: string, units: readonly RegExp[]): string[] {
  const folders = Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
  const unit = units.find((pattern) => pattern.test(path));
  if (!unit) return [...folders, path];
  const outer = folders.filter((folder) => !unit.test(folder));
  return [...outer, `${outer.at(-1) ?? ""}${unit.source}/`];
}

function shortestCircle(graph: Graph, start: string): Import[] | undefined {
  // A map's iterator visits entries that are added on the way, which makes this a breadth-first search.
  const routes = new Map<string, Import[]>([[start, []]]);
  for (const [entry, route] of routes) {
    for (const [next, step] of graph.get(entry) ?? []) {
      if (next === start) return [...route, step];
      if (!routes.has(next)) routes.set(next, [...route, step]);
    }
  }
  return undefined;
}
