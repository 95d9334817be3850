/** Validates stored events against the battle without running the rules, so that a file still opens after a rule is fixed. */
import { deepEqual } from "fast-equals";
import type { z } from "zod";
import type { Battle } from "../../rules/battle/battle.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { listOf } from "../../rules/battle/lists.ts";
import { battleParts, brokenLinks, figureSchema, squadSchema } from "../../rules/battle/schema.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import { tableSchema } from "../../rules/geometry/terrain.ts";
import { applyEvents } from "../../rules/journal/draft.ts";
import {
  type Change,
  type FieldChange,
  type Fields,
  isChange,
  reversalOf,
  type Splice,
} from "../../rules/journal/events.ts";
import type { Entry, Journal } from "../../rules/journal/journal.ts";
import { undoMaySkip } from "../../rules/journal/undo.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { LIMITS } from "../limits.ts";
import { holds } from "../record.ts";
import { pendingSchema } from "./entry-schema.ts";

/** The fields by which sides, squads and figures refer to each other. */
const LINKS = new Set([
  "sides",
  "squads",
  "figures",
  "side",
  "squad",
  "leader",
  "joinedTo",
  "seenBy",
  "presence",
  "result",
]);

/** Checks that an entry can be appended to a journal. */
export class EntryCheck {
  readonly #parts: Readonly<Record<string, z.ZodType>>;
  readonly #subjects: Readonly<Record<Exclude<FieldChange["of"], "battle">, z.ZodType>>;

  readonly #withDefaults: Readonly<Record<string, z.ZodType>>;

  constructor(private readonly ruleset: Ruleset) {
    const { figures, squads, tables } = battleParts(ruleset);
    this.#withDefaults = { figures, squads, tables, turn: ruleset.schemas.turn };
    const { turn, condition } = ruleset.schemas;
    this.#parts = { ...battleParts(ruleset), pending: pendingSchema.nullable() };
    this.#subjects = { turn, condition, squad: squadSchema, figure: figureSchema(ruleset) };
  }

  /** The entry with the defaults of any fields that a ruleset has gained since it was stored. */
  completed(entry: Entry): Entry {
    const complete = (fields: Fields, schemas: Readonly<Record<string, z.ZodType>>): Fields =>
      Object.fromEntries(
        Object.entries(fields).map(([field, value]) => {
          const whole = Object.hasOwn(schemas, field) ? schemas[field]?.safeParse(value).data : undefined;
          return [field, holds(whole, value) ? whole : value];
        }),
      );
    const events = entry.events.map((event) => {
      if (!isChange(event) || (event.of !== "battle" && event.of !== "figure")) return event;
      const schemas = event.of === "battle" ? this.#withDefaults : { profile: this.ruleset.schemas.profile };
      return { ...event, before: complete(event.before, schemas), after: complete(event.after, schemas) };
    });
    return { ...entry, events };
  }

  /** The field of the entry that is at fault, if any is. */
  invalidFieldIn(entry: Entry, journal: Journal): string | undefined {
    if (journal.has(entry.id)) return "id";
    if (!isValidUndo(entry, journal)) return "undoes";

    let battle = journal.battle;
    for (const [index, event] of entry.events.entries()) {
      if (!isChange(event)) continue;
      if (
        !(event.of === "list"
          ? this.canSplice(battle, event)
          : matchesBefore(event, subjectOf(battle, event)))
      )
        return `events.${index}`;
      if (event.of === "battle" && !this.hasValidParts(event.after)) return `events.${index}.after`;
      battle = applyEvents(battle, [event]);
    }
    // A battle has to be valid only between entries, so the other checks run after the last change.
    const invalid = entry.events.findIndex((event) =>
      isChange(event) ? !this.isValidAfter(battle, event) : !namesExist(battle, event),
    );
    if (battle.figures.length > LIMITS.figures || battle.table.walls.length > LIMITS.walls) return "events";
    if (invalid >= 0) return `events.${invalid}`;
    if (entry.events.filter(isChange).some(altersLinks) && !isLinked(battle)) return "events";
    if (battle.pending && !namesExist(battle, battle.pending.question)) return "pending";
    const { command } = entry;
    const named = [...actorsOf(command), command.type === "act" ? command.target : undefined];
    return named.every((figure) => namesExist(journal.battle, { figure })) ? undefined : "command";
  }

  private hasValidParts(parts: Fields): boolean {
    return Object.entries(parts).every(([part, value]) => fits(this.#parts[part], value));
  }

  private canSplice(battle: Battle, { list, index, before, after }: Splice): boolean {
    const items = listOf(battle, list);
    const schema = list === "walls" || list === "areas" ? tableSchema.shape[list] : this.#parts[list];
    return (
      index <= items.length &&
      isSameAsStored(items.slice(index, index + before.items.length), before.items) &&
      fits(schema, after.items)
    );
  }

  /** An item that a later splice removed needs no check. */
  private isValidAfter(battle: Battle, change: Change): boolean {
    if (change.of === "battle" || change.of === "list") return true;
    const subject = subjectOf(battle, change);
    return subject === undefined || fits(this.#subjects[change.of], subject);
  }
}

/** A battle in memory may have a field that is undefined, which JSON leaves out of an entry. */
function isSameAsStored(a: object, b: object): boolean {
  return deepEqual(a, b) || deepEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

/** Returns true if the value matches the schema exactly, with no field dropped or defaulted. */
function fits(schema: z.ZodType | undefined, value: unknown): boolean {
  const read = schema?.safeParse(value);
  return read?.success === true && deepEqual(read.data, value);
}

function subjectOf(battle: Battle, change: FieldChange): object | undefined {
  switch (change.of) {
    case "battle":
      return battle;
    case "turn":
      return battle.turn;
    case "squad":
      return battle.squads.find(({ id }) => id === change.id);
    case "figure":
      return findFigure(battle, change.id);
    case "condition":
      return findFigure(battle, change.id)?.condition;
  }
}

/** Returns true if `before` holds exactly the values that the change replaces. Undo depends on that. */
function matchesBefore({ of, before, after }: FieldChange, subject: object | undefined): boolean {
  if (!subject || ((of === "figure" || of === "squad") && "id" in after)) return false;
  const replaced = Object.entries(subject).filter(([field]) => Object.hasOwn(after, field));
  return (
    replaced.length === Object.keys(after).length && isSameAsStored(Object.fromEntries(replaced), before)
  );
}

function isValidUndo({ command, events, undoes }: Entry, journal: Journal): boolean {
  if (command.type !== "undo" && command.type !== "rewind") return undoes === undefined;
  for (const [place, earlier] of journal.standing()) {
    if (place === undoes) return isSameAsStored(events.filter(isChange), reversalOf(earlier.events));
    if (command.type === "rewind" || !undoMaySkip(earlier)) break;
  }
  return false;
}

function namesExist(
  battle: Battle,
  named: { figure?: string; target?: string; side?: string; seenBy?: readonly string[] },
): boolean {
  return (
    [named.figure, named.target].every((id) => id === undefined || findFigure(battle, id)) &&
    [named.side, ...(named.seenBy ?? [])].every(
      (side) => side === undefined || battle.sides.some(({ id }) => id === side),
    )
  );
}

function altersLinks(change: Change): boolean {
  if (change.of === "list") return LINKS.has(change.list);
  const { of, after } = change;
  return of !== "turn" && of !== "condition" && Object.keys(after).some((field) => LINKS.has(field));
}

function isLinked(battle: Battle): boolean {
  const [broken] = brokenLinks(battle);
  return broken === undefined;
}
