/** Converts between troop types and Actor data, without using Foundry. */
import { z } from "zod";
import { toVersion3 } from "../../formats/version-3/index.ts";
import { checked, damaged } from "../../formats/unreadable.ts";
import { type Stamped, Versioned } from "../../formats/versioned.ts";
import { GAMES } from "../../games/index.ts";
import type { FigureKind, Troop } from "../../rules/battle/figure.ts";
import { baseOf } from "../../rules/battle/muster.ts";
import { troopSchema } from "../../rules/battle/schema.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../../view/language/words.ts";
import { tokenArt } from "./art.ts";
import { stableId } from "./ids.ts";
import { type ItemData, itemDataFor, STORED_ITEM } from "./item.ts";
import { ITEM_TYPES, kitOf, withKit, withoutKit } from "./kit.ts";
import { nameOf, naming, shippedSchema } from "./naming.ts";
import { ruleDataFor, type RuleItemData, ruleOf, STORED_RULE } from "./rule-item.ts";

const systemSchema = z.object({
  ruleset: z.string(),
  shipped: shippedSchema,
  art: z.string(),
  base: z.number(),
  points: z.number().nullish(),
  /** Keyed by ruleset, so that switching an actor to another ruleset and back loses nothing. */
  profile: z.record(z.string(), z.looseObject({})),
  mount: z.looseObject({}).nullish(),
  crew: z.array(z.looseObject({})).optional(),
});

export const STORED_ACTOR = new Versioned("actor", systemSchema, [toVersion3]);

/**
 * An Actor of version 1 holds terror as this flag in its profile. `migrateData` cannot turn it into an Item, which the
 * server would not have, and an unlinked token overrides it by its path. So it is read as the terror rule until that is removed.
 */
export const TERROR_FLAG = "terrifying";

const actorSchema = z.object({
  name: z.string(),
  type: z.string(),
  system: z.unknown(),
  items: z.array(
    z.object({ name: z.string().default(""), type: z.string(), sort: z.number(), system: z.looseObject({}) }),
  ),
});
export interface ActorData {
  name: string;
  type: FigureKind;
  img: string;
  system: Stamped<z.infer<typeof systemSchema>>;
  prototypeToken: {
    name: string;
    actorLink: boolean;
    width: number;
    height: number;
    texture: { src: string };
  };
  items: ((ItemData | RuleItemData) & { _id: string; sort: number })[];
}

/** Foundry spaces its own sort values this far apart. */
export const SORT_STEP = 100_000;

export function actorDataFor(troop: Troop, ruleset: Ruleset, tables: object, words?: Words): ActorData {
  const { kind, art, base, profile, mount, crew = [] } = troop;
  const { name, shipped } = naming(troop.name, words);
  const img = tokenArt(troop, mount);
  // Our scenes have one grid space per centimetre, and v13 rounds widths to half a space.
  const width = Math.round(baseOf(troop) * 2) / 2;
  return {
    name,
    type: kind,
    img,
    system: STORED_ACTOR.stamp({
      ruleset: ruleset.id,
      shipped,
      art,
      base,
      points: troop.points ?? null,
      profile: { [ruleset.id]: withoutKit(profile) },
      ...((kind === "figure" || kind === "leader") && { mount: mount ? { ...mount } : null }),
      ...(kind === "elephant" && { crew: crew.map((member) => ({ ...member })) }),
    }),
    prototypeToken: { name, actorLink: false, width, height: width, texture: { src: img } },
    items: [
      ...kitOf(profile).map((piece, place) => ({
        ...itemDataFor(piece, ruleset, tables, words),
        _id: stableId(piece.type, piece.entry, String(place)),
      })),
      ...(troop.rules ?? []).map((rule, place) => ({
        ...ruleDataFor(rule, ruleset, words),
        _id: stableId(JSON.stringify(rule), String(place)),
      })),
    ].map((item, place) => ({ ...item, sort: (place + 1) * SORT_STEP })),
  };
}

/** Reads an actor as a troop type. Items of another ruleset are ignored. Throws `Unreadable`. */
export function troopOf(actor: { toObject(): object }): { ruleset: Ruleset; troop: Troop } {
  const { name, type, system, items } = checked(actorSchema, actor.toObject(), STORED_ACTOR.name);
  const { ruleset: id, shipped, art, base, points, profile, mount, crew } = STORED_ACTOR.read(system);
  const ruleset = GAMES.findRuleset(id);
  if (!ruleset) throw damaged(STORED_ACTOR.name, ["ruleset"]);

  const kit = items
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((item) => {
      const type = ITEM_TYPES.find((each) => each === item.type);
      return type ? { type, ...STORED_ITEM.read(item.system) } : [];
    })
    .filter((piece) => piece.ruleset === id && piece.entry !== "");
  const rules = items
    .filter((item) => item.type === "rule")
    .toSorted((a, b) => a.sort - b.sort)
    .map(ruleOf);
  const troop = {
    ...(rules.length > 0 && { rules }),
    ...(typeof points === "number" && { points }),
    name: nameOf(name, shipped),
    kind: type,
    art,
    base,
    profile: withKit(profile[id] ?? {}, kit, ruleset.tables),
    ...(mount && { mount }),
    ...(crew?.length ? { crew } : {}),
  };
  // An unlinked token's changes have no version of their own, so they may be older than their actor.
  return { ruleset, troop: checked(troopSchema(ruleset), toVersion3(troop), STORED_ACTOR.name) };
}

/** Whether a newer version saved an actor or anything that it carries. */
export function isNewerActor(actor: { toObject(): object }): boolean {
  const { system, items = [] } = actorSchema.safeParse(actor.toObject()).data ?? {};
  const kit = items.filter(({ type }) => ITEM_TYPES.some((each) => each === type));
  const isNewerRule = items.some((item) => item.type === "rule" && STORED_RULE.isNewer(item.system));
  return isNewerRule || STORED_ACTOR.isNewer(system) || kit.some((item) => STORED_ITEM.isNewer(item.system));
}
