/** Works out what a backup holds that the host does not. Nothing records when a thing was changed, so content decides. */
import { deepEqual } from "fast-equals";
import type { BackedUpBattle } from "../../formats/backup.ts";
import { isContinuedBy } from "../../formats/battles/continuation.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import type { Name } from "../../rules/phrase.ts";
import { COPY_NUMBER } from "../language/words.ts";

/** How to tell the items of one kind apart. */
export interface Kind<Item> {
  nameOf(item: Item): Name;
  /** The item without its id and its name, and without whatever else differs between hosts. */
  contentOf(item: Item): unknown;
}

/** An item is there already if one has its content, and either its id or its name. A copy's number is no part of a name. */
export function missingItems<Item extends { readonly id: string }>(
  kind: Kind<Item>,
  kept: readonly Item[],
  backedUp: readonly Item[],
): Item[] {
  const stemOf = (item: Item): string => kind.nameOf(item).replace(COPY_NUMBER, "");
  const isSame = (a: Item, b: Item): boolean => deepEqual(kind.contentOf(a), kind.contentOf(b));
  return unmatched(kept, backedUp, [
    (own, item) => own.id === item.id && isSame(own, item),
    (own, item) => stemOf(own) === stemOf(item) && isSame(own, item),
  ]);
}

/** A battle is there already if a kept one is the same, or has gone on from it. */
export function missingBattles(
  kept: readonly Journal[],
  backedUp: readonly BackedUpBattle[],
): BackedUpBattle[] {
  // The longest go first, since a shorter one may also be the beginning of another's later state.
  const longestFirst = backedUp.toSorted((a, b) => b.journal.entries.length - a.journal.entries.length);
  const missing = unmatched(kept, longestFirst, [
    (own, { journal }) => own.entries.length === journal.entries.length && isContinuedBy(journal, own),
    (own, { journal }) => isContinuedBy(journal, own),
  ]);
  return backedUp.filter((battle) => missing.includes(battle));
}

/** Pairs each kept item with at most one other, by each test in turn, and returns the others that are left. */
function unmatched<Own, Item>(
  kept: readonly Own[],
  items: readonly Item[],
  tests: readonly ((own: Own, item: Item) => boolean)[],
): Item[] {
  const free = [...kept];
  const takeMatch = (item: Item, matches: (own: Own, item: Item) => boolean): boolean => {
    const place = free.findIndex((own) => matches(own, item));
    if (place >= 0) free.splice(place, 1);
    return place >= 0;
  };
  return tests.reduce((left, test) => left.filter((item) => !takeMatch(item, test)), [...items]);
}
