/** How Foundry addresses a file of the built system. */
export function inSystem(path: string): string {
  return `systems/scaramuccia/${path}`;
}
