/** Whether a sender may give a command at this point, whatever the ruleset then makes of it. */
import { accepts } from "../dice/question.ts";
import { findTurnAction } from "./act.ts";
import type { Battle } from "../battle/battle.ts";
import type { Command, CommandOf } from "./command.ts";
import type { FigureId, SquadId } from "../battle/figure.ts";
import { figureOf, findFigure } from "../battle/forces.ts";
import { impossible, type Refusal } from "./refusal.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { commands, mayAnswer, playsFor, type Sender, mayBringArmyTo } from "./sender.ts";

/** The figures that a command moves or acts with. */
export function actorsOf(command: Command): readonly FigureId[] {
  if ("moves" in command) return command.moves.map(({ figure }) => figure);
  if ("places" in command) return command.places.map(({ figure }) => figure);
  if ("figure" in command) return [command.figure, ...(command.others ?? [])];
  return "figures" in command ? command.figures : [];
}

export function admit(
  ruleset: Ruleset,
  battle: Battle,
  command: Command,
  sender: Sender,
): Refusal | undefined {
  if (command.type === "amend") return impossible("malformed");
  return (
    wrongFigures(battle, command, sender) ??
    wrongMoment(battle, command) ??
    wrongSender(ruleset, battle, command, sender)
  );
}

function wrongFigures(battle: Battle, command: Command, sender: Sender): Refusal | undefined {
  const actors = actorsOf(command);
  if (command.type === "face" && actors.length === 0) return impossible("noFigure");
  const named = command.type === "act" && command.target !== undefined ? [...actors, command.target] : actors;
  const unknown = named.find((id) => !findFigure(battle, id));
  if (unknown !== undefined) return impossible("unknownFigure", { id: unknown });
  if (actors.length > 1 && new Set(actors).size < actors.length) return impossible("malformed");
  const foreign = actors.find((id) => !commands(sender, figureOf(battle, id)));
  return foreign === undefined ? undefined : impossible("notYours", { figure: { figure: foreign } });
}

function wrongMoment({ stage, pending }: Battle, { type }: Command): Refusal | undefined {
  if (type === "assign" || type === "rewind" || type === "undo" || type === "answer") return undefined;
  if (pending) return impossible("awaitingAnswer");
  if (type === "begin" || type === "muster")
    return stage === "setUp" ? undefined : impossible("alreadyBegun");
  if (stage === "playing" || (type !== "move" && type !== "act" && type !== "finish")) return undefined;
  return stage === "setUp" ? impossible("notBegun") : impossible("battleOver");
}

function wrongSender(
  ruleset: Ruleset,
  battle: Battle,
  command: Command,
  sender: Sender,
): Refusal | undefined {
  if (command.type === "answer") return wrongAnswer(battle, command, sender);
  if (command.type === "assign" && !areSquads(battle, command.squads)) return impossible("malformed");
  if (command.type === "act" && findTurnAction(ruleset, command.action)) {
    return playsFor(battle, sender, ruleset.due(battle).sides) ? undefined : impossible("notYourTurn");
  }
  return sender.gm || isForPlayers(battle, command, sender) ? undefined : impossible("gmOnly");
}

function areSquads({ squads }: Battle, ids: readonly SquadId[]): boolean {
  return ids.length > 0 && ids.every((id) => squads.some((squad) => squad.id === id));
}

function isForPlayers(battle: Battle, command: Command, sender: Sender): boolean {
  if (command.type === "place") return battle.stage === "setUp";
  if (command.type === "muster")
    return (
      command.player === sender.id &&
      battle.sides.some(({ id }) => id === command.side && mayBringArmyTo(battle, sender, id))
    );
  if (command.type === "assign")
    return command.player === undefined && command.squads.every((id) => sender.squads.includes(id));
  return ["move", "act", "face", "undo"].includes(command.type);
}

function wrongAnswer(
  battle: Battle,
  { to, answer }: CommandOf<"answer">,
  sender: Sender,
): Refusal | undefined {
  const { pending } = battle;
  if (pending?.step !== to) return impossible("alreadyAnswered");
  const { question } = pending;
  if (!mayAnswer(battle, sender, question)) return impossible("notYourQuestion");
  if (accepts(question, answer)) return undefined;
  return question.kind === "dice"
    ? impossible("badDice", { count: question.count })
    : impossible("badAnswer");
}
