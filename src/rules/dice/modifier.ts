/** A modifier carries its reason, the key `modifier.<reason>`, so that a card can explain it. */
export interface Modifier {
  readonly reason: string;
  readonly value: number;
  /** A special rule is known by its own name. */
  readonly name?: string;
}

export function modifier(reason: string, value: number): Modifier {
  return { reason, value };
}

/** Lets a rule list its modifiers as `condition && modifier(…)`. Those worth nothing are left out too. */
export function applying(...candidates: readonly (Modifier | false | undefined)[]): Modifier[] {
  return candidates.filter(
    (each): each is Modifier => typeof each === "object" && (each.value !== 0 || each.name !== undefined),
  );
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}
