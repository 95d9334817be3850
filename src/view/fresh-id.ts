import type { Side } from "../rules/battle/battle.ts";

/** The first of `kind1`, `kind2` and so on that is not in use. */
export function freshId(kind: string, taken: readonly { readonly id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  while (ids.has(`${kind}${number}`)) number++;
  return `${kind}${number}`;
}

export function freshTeam(sides: readonly Side[]): string {
  return freshId(
    "team",
    sides.map(({ team }) => ({ id: team })),
  );
}
