import type { Plugin } from "vite";

const EMPTY = "\0left-out";

/** A game loads some parts on demand. This keeps those that a program never asks for out of its bundle. */
export function leaveOutGameParts(paths: RegExp): Plugin {
  return {
    name: "scaramuccia:leave-out",
    enforce: "pre",
    resolveId: (path, importer, { kind }) =>
      kind === "dynamic-import" && importer?.endsWith("/game.ts") && paths.test(path) ? EMPTY : null,
    load: (id) => (id === EMPTY ? "export {};" : null),
  };
}

/** OpenCV asks for these only when it runs in Node. */
export function leaveOutNodeModules(): Plugin {
  return {
    name: "scaramuccia:leave-out-node",
    enforce: "pre",
    resolveId: (path, importer) =>
      importer?.endsWith("/opencv.js") && ["fs", "path", "crypto"].includes(path) ? EMPTY : null,
    load: (id) => (id === EMPTY ? "export {};" : null),
  };
}
