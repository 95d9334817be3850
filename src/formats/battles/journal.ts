import { z } from "zod";
import { battleSchema } from "../../rules/battle/schema.ts";
import { adjudicate } from "../../rules/commands/adjudicate.ts";
import { answerTo } from "../../rules/commands/command.ts";
import { isRefusal } from "../../rules/commands/refusal.ts";
import { DICE } from "../../rules/dice/die.ts";
import { drive } from "../../rules/dice/procedure.ts";
import type { Question } from "../../rules/dice/question.ts";
import { sealOf } from "../../rules/dice/seal.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { Journal, sidesDue } from "../../rules/journal/journal.ts";
import { phrase } from "../../rules/phrase.ts";
import { markersOf } from "../../rules/ruleset/marker.ts";
import type { GameList } from "../game-list.ts";
import { checkCount } from "../limits.ts";
import { isRecord } from "../record.ts";
import { checked, Unreadable } from "../unreadable.ts";
import { EntryCheck } from "./entry-check.ts";
import { entrySchema } from "./entry-schema.ts";
import { withTerrorSettled } from "../version-3/terror-changes.ts";

const BATTLE = phrase("stored.battle");

/** Builds a journal from a stored start and entries, and validates every state on the way. */
export function readJournal(games: GameList, start: unknown, entries: readonly unknown[]): Journal {
  checkCount(entries.length, "entries");
  const outline = z.object({ ruleset: z.string().max(64), figures: z.array(z.unknown()) });
  const { ruleset: id, figures } = checked(outline, start, BATTLE, ["start"]);
  checkCount(figures.length, "figures");
  const ruleset = games.findRuleset(id);
  if (!ruleset) throw new Unreadable("unknownRuleset", { ruleset: id });

  const journal = new Journal(ruleset, checked(battleSchema(ruleset), start, BATTLE, ["start"]));
  const check = new EntryCheck(ruleset);
  for (const [place, stored] of entries.entries()) {
    if (isRecord(stored) && Number(stored.number) > place + 1)
      throw new Unreadable("missingEntry", { number: place + 1 });
    const read = checked(entrySchema, stored, BATTLE, ["entries", place]);
    const entry = check.completed(withTerrorSettled(read, journal.battle));
    const field = check.invalidFieldIn(entry, journal);
    if (field !== undefined) throw new Unreadable("badEntry", { number: place + 1, field });
    journal.append(entry);
  }
  if (!isPlayable(journal)) throw new Unreadable("unplayable");
  return journal;
}

/** Runs the ruleset once on the final state, to catch broken references that no schema can see. */
function isPlayable(journal: Journal): boolean {
  const { ruleset, battle } = journal;
  try {
    for (const figure of battle.figures) markersOf(ruleset.markers, battle, figure);
    const due = sidesDue({ ruleset, battle });
    return due.every((id) => battle.sides.some((side) => side.id === id)) && canBeAnswered(journal);
  } catch {
    return false;
  }
}

function canBeAnswered(journal: Journal): boolean {
  const { pending } = journal.battle;
  if (!pending) return true;
  const command = answerTo(pending, anAnswerTo(pending.question));
  const trial = adjudicate(journal, { id: "", command, sender: { id: "", gm: true, squads: [] } });
  return !isRefusal(drive(trial, seededDice(0)));
}

function anAnswerTo(question: Question): string {
  if (question.kind === "choice") return question.suggested;
  if (question.kind !== "dice") return sealOf("");
  return Array.from({ length: question.count }, () => DICE[question.die].faces[0]).join(" ");
}
