/** Every reference in a battle, and those that name nothing. */
import type { Battle, Side } from "../battle/battle.ts";
import type { ConditionRules } from "../conditions/situation.ts";
import { DOOR_STATES, WALL_KINDS } from "../geometry/terrain.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { exists, isRandomId, type Mention, mentionsIn, withMentions } from "./fields.ts";

export interface Reference extends Mention {
  /** The aim, event, special rule or thing that makes it, as a player would call it. */
  readonly by: Phrase;
}

/** Each is listed once for its maker. A special rule that many figures share counts as that of the first. */
export function referencesIn({ sides, events, figures, conditions, things }: Battle): Reference[] {
  const found = new Map<string, Reference>();
  const add = (maker: string, data: object, by: Phrase): void => {
    for (const mention of mentionsIn(data)) {
      const key = JSON.stringify([by.key, maker, mention]);
      if (!found.has(key)) found.set(key, { ...mention, by });
    }
  };
  for (const side of sides)
    for (const [index, aim] of side.aims.entries()) add(`${side.id} ${index}`, aim, nameOfAim(side, index));
  for (const event of events) add(event.id, event, nameOfEvent(event));
  for (const { id, rules } of figures)
    for (const rule of rules)
      add(rule.name, rule, phrase("reference.by.rule", { name: rule.name, figure: { figure: id } }));
  for (const rule of conditions.rules)
    add(rule.name, rule, phrase("reference.by.weather", { name: rule.name }));
  for (const thing of things)
    add(thing.id, thing, phrase("reference.by.thing", { name: thing.name || thing.id }));
  return [...found.values()];
}

export function brokenReferences(ruleset: ConditionRules, battle: Battle): Reference[] {
  return referencesIn(battle).filter((reference) => !exists(ruleset, battle, reference));
}

export function explainBroken({ to, id, by }: Reference): Phrase {
  return isRandomId(id)
    ? phrase("reference.removed", { by, what: phrase(`reference.kind.${to}`) })
    : phrase(`reference.missing.${to}`, { by, id });
}

/** Explains each id that several places have, or several walls and areas. Stored battles may have them, so none is refused. */
export function sharedIds({ places, table }: Battle): Phrase[] {
  return Object.entries({ place: places, piece: [...table.walls, ...table.areas] }).flatMap(
    ([kind, items]) => {
      const [seen, shared] = [new Set<string>(), new Set<string>()];
      for (const { id } of items) (seen.has(id) ? shared : seen).add(id);
      return Array.from(shared, (id) => phrase(`reference.shared.${kind}`, { id }));
    },
  );
}

/** Explains each change of terrain that can do nothing, because its piece is of the other sort. */
export function unfitChanges({ events, table }: Battle): Phrase[] {
  return events.flatMap((event) =>
    event.effects.flatMap((effect) => {
      if (effect.kind !== "terrain" || effect.becomes === "removed") return [];
      const others = [...WALL_KINDS, ...DOOR_STATES].some((kind) => kind === effect.becomes)
        ? table.areas
        : table.walls;
      return others.some(({ id }) => id === effect.piece)
        ? phrase("reference.cannotBecome", { by: nameOfEvent(event), id: effect.piece })
        : [];
    }),
  );
}

function nameOfEvent({ id, name }: Battle["events"][number]): Phrase {
  return phrase("reference.by.event", { name: name || id });
}

export function nameOfAim({ id, aims }: Side, index: number): Phrase {
  const kind = phrase(`aims.kind.${aims[index]?.kind ?? ""}`);
  return phrase("reference.by.aim", { side: { side: id }, number: index + 1, kind });
}

/** The battle with the id in each of its references replaced by what `idFor` returns. */
export function withReferences(battle: Battle, idFor: (mention: Mention) => string): Battle {
  return {
    ...battle,
    sides: battle.sides.map((side) => ({ ...side, aims: withMentions(side.aims, idFor) })),
    events: withMentions(battle.events, idFor),
    figures: battle.figures.map((figure) => ({ ...figure, rules: withMentions(figure.rules, idFor) })),
    conditions: withMentions(battle.conditions, idFor),
    things: withMentions(battle.things, idFor),
  };
}
