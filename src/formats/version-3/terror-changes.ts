/**
 * A change that holds only a figure's profile, or only its rules, cannot be converted without the figure. Hosts store
 * and migrate each entry alone, so the migration marks such a change, and `readJournal` completes it.
 */
import type { Battle } from "../../rules/battle/battle.ts";
import type { BattleEvent, Fields } from "../../rules/journal/events.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";
import { TERROR_RULE } from "./terror.ts";

/** Puts `terrifying` beside the changed fields: the profile's flag, or null where the change leaves the profile alone. */
export function withTerrorUnsettled(event: Plain): Plain {
  const { of, before, after } = event;
  if (of !== "figure" || !isRecord(before) || !isRecord(after)) return event;
  return { ...event, before: marked(before), after: marked(after) };
}

function marked(fields: Plain): Plain {
  if (!isRecord(fields.profile)) return "rules" in fields ? { ...fields, terrifying: null } : fields;
  const { terrifying = false, ...profile } = fields.profile;
  return { ...fields, profile, terrifying };
}

function isUnsettled(event: BattleEvent): boolean {
  return event.type === "change" && event.of === "figure" && "terrifying" in event.after;
}

/** Completes the marked changes of an entry, given the battle before it. */
export function withTerrorSettled(entry: Entry, { figures }: Battle): Entry {
  if (!entry.events.some(isUnsettled)) return entry;
  const rulesById = new Map<unknown, unknown>(figures.map(({ id, rules }) => [id, rules]));
  const events = entry.events.map((event) => {
    if (event.type !== "change") return event;
    if (event.of !== "figure") {
      const added: unknown =
        event.of === "list" && event.list === "figures"
          ? event.after.items
          : Reflect.get(event.after, "figures");
      for (const figure of listIn(added).filter(isRecord)) rulesById.set(figure.id, figure.rules);
      return event;
    }
    if (!isUnsettled(event)) return event;
    const [before, after] = settled(event.before, event.after, listIn(rulesById.get(event.id)));
    if (after.rules) rulesById.set(event.id, after.rules);
    return { ...event, before, after };
  });
  return { ...entry, events };
}

/** `now` is the figure's converted rules: its own, followed by terror if it had the flag. */
function settled(
  { terrifying: flagBefore, ...before }: Fields,
  { terrifying: flagAfter, ...after }: Fields,
  now: readonly unknown[],
): [before: Fields, after: Fields] {
  const had = flagBefore === null ? now.length > listIn(before.rules).length : flagBefore === true;
  const has = flagAfter === null ? had : flagAfter === true;
  if (had === has && !("rules" in after)) return [before, after];
  const own = had ? now.slice(0, -1) : now;
  const completed = (fields: Fields, flag: boolean): Fields => ({
    ...fields,
    rules: [...listIn(fields.rules ?? own), ...(flag ? [TERROR_RULE] : [])],
  });
  return [completed(before, had), completed(after, has)];
}

function listIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
