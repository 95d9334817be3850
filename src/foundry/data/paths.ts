/** Returns the path at which Foundry serves one of the system's files. */
export function inSystem(path: string): string {
  return `systems/scaramuccia/${path}`;
}
