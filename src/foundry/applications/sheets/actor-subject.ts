import { deepEqual } from "fast-equals";
import type { Troop } from "../../../rules/battle/figure.ts";
import { troopSchema } from "../../../rules/battle/schema.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { TERROR } from "../../../rules/special/shipped-rules.ts";
import type { SpecialRule } from "../../../rules/special/special-rule.ts";
import { readValue } from "../../../view/form/faults.ts";
import { liveTables } from "../../../view/stores/house-rules.ts";
import { itemDataFor, STORED_ITEM } from "../../data/item.ts";
import { displacedBy, ITEM_TYPES, withKit } from "../../data/kit.ts";
import { ruleDataFor } from "../../data/rule-item.ts";
import { actorDataFor, SORT_STEP, troopOf } from "../../data/troop.ts";
import { clearTerrorFlag } from "../../documents/terror-flag.ts";
import { host } from "../../host/session.ts";
import type { Carried, Subject } from "./subject.ts";

/** An actor outside a battle, edited as any Foundry document is. */
export function actorSubject(actor: Actor.Implementation): Subject {
  const { ruleset, troop } = troopOf(actor);
  const tables = liveTables(host, ruleset);
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  const ruleItems = items.filter(({ type }) => type === "rule");
  const kit = items.flatMap((item) => {
    const piece = pieceOf(item);
    return piece?.ruleset === ruleset.id ? piece : [];
  });

  const flawIn = (changes: Partial<Troop>): Phrase | undefined => {
    const reading = readValue(troopSchema(ruleset), { ...troop, ...changes });
    return "fault" in reading ? reading.fault : undefined;
  };
  const fieldsOf = (each: Troop): object => ({
    ...actorDataFor(each, ruleset, tables, host.words),
    items: [],
  });

  /** Only what follows from the change is written, so a token that the user has customised stays so. */
  const write = (old: Troop, wanted: Troop): Promise<unknown> =>
    actor.update(foundry.utils.diffObject(fieldsOf(old), fieldsOf(wanted)));

  /** The Items of the rules that stay are left as they are. */
  const replaceRules = async (rules: readonly SpecialRule[]): Promise<void> => {
    const sort = (items.at(-1)?.sort ?? 0) + SORT_STEP;
    const added = rules
      .filter((rule) => !troop.rules?.includes(rule))
      .map((rule) => ({ ...ruleDataFor(rule, ruleset, host.words), sort }));
    if (added.length > 0) await actor.createEmbeddedDocuments("Item", added);
    for (const [place, rule] of (troop.rules ?? []).entries())
      if (!rules.includes(rule)) await ruleItems[place]?.delete();
    if (!rules.some((rule) => deepEqual(rule, TERROR))) await clearTerrorFlag(actor, ruleset.id);
  };
  return {
    ruleset,
    tables,
    troop,
    kit,
    ruleItems: ruleItems.length,
    async change(changes) {
      const flaw = flawIn(changes);
      if (flaw) return flaw;
      // Foundry merges objects, so one mount written over another would keep what only the first has.
      const between = changes.mount && troop.mount ? { ...troop, mount: undefined } : troop;
      if (between !== troop) await write(troop, between);
      await write(between, { ...troop, ...changes });
      if (changes.rules) await replaceRules(changes.rules);
      return undefined;
    },
    async arm(piece) {
      const flaw = flawIn({ profile: withKit(troop.profile, [...kit, piece], tables) });
      if (flaw) return flaw;
      const source = piece.item?.toObject() ?? itemDataFor(piece, ruleset, tables, host.words);
      const sort = (items.at(-1)?.sort ?? 0) + SORT_STEP;
      await actor.createEmbeddedDocuments("Item", [{ ...source, folder: null, sort }]);
      for (const { item } of displacedBy(piece, kit, tables)) await item?.delete();
      return undefined;
    },
    async disarm({ item }) {
      await kit.find((each) => each.item?.id === item?.id)?.item?.delete();
      return undefined;
    },
  };
}

/** Returns the entry of the tables that an Item names, unless it is of a type that a module added. Throws `Unreadable`. */
export function pieceOf(item: Item.Implementation): (Carried & { ruleset: string }) | undefined {
  const type = ITEM_TYPES.find((each) => each === item.type);
  if (!type) return undefined;
  const { entry, ruleset } = STORED_ITEM.read(item._source.system);
  return { type, entry, ruleset, item };
}
