import { adjudicate } from "../../rules/commands/adjudicate.ts";
import { answerTo } from "../../rules/commands/command.ts";
import { isRefusal } from "../../rules/commands/refusal.ts";
import { DICE } from "../../rules/dice/die.ts";
import { drive } from "../../rules/dice/procedure.ts";
import type { Question } from "../../rules/dice/question.ts";
import { sealOf } from "../../rules/dice/seal.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { type Journal, sidesDue } from "../../rules/journal/journal.ts";
import { markersOf } from "../../rules/ruleset/marker.ts";

/** Runs the ruleset once on the final state, to catch broken references that no schema can see. */
export function isPlayable(journal: Journal): boolean {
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
