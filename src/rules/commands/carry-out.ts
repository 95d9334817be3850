import type { FigureId } from "../battle/figure.ts";
import { DICE } from "../dice/die.ts";
import { asTotal, type Procedure, roll } from "../dice/procedure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { admitWaiting, holdReserves } from "../scenario/reserves.ts";
import { catchUp, checkForEnd } from "../scenario/round.ts";
import { finish, sidesStanding } from "../victory/victory.ts";
import { takeAction } from "./act.ts";
import { actorsOf } from "./admission.ts";
import { amend, edit, mark, place, setFigure } from "./by-hand.ts";
import type { Command, CommandOf } from "./command.ts";
import { makeMoves } from "./move.ts";
import { muster } from "./muster.ts";
import type { Play } from "./play.ts";
import { impossible, type Refusal } from "./refusal.ts";

/** A command and all that follows from it, as one procedure. A refusal comes before any die is rolled. */
export function* carryOut(
  ruleset: Ruleset,
  play: Play,
  command: Command,
  gm: boolean,
): Procedure<Refusal | undefined> {
  const refusal = yield* dispatch(ruleset, play, command, gm);
  if (refusal || play.battle.stage !== "playing" || ["assign", "roll", "note"].includes(command.type))
    return refusal;
  if (command.type === "edit") yield* admitWaiting(play);
  if (yield* catchUp(play)) yield* ruleset.settle(play) ?? [];
  yield* checkForEnd(play);
  return undefined;
}

function* dispatch(
  ruleset: Ruleset,
  play: Play,
  command: Command,
  gm: boolean,
): Procedure<Refusal | undefined> {
  switch (command.type) {
    case "move":
      return yield* makeMoves(ruleset, play, command);
    case "act":
      return yield* takeAction(ruleset, play, command);
    case "begin":
      return yield* begin(ruleset, play);
    case "place":
      return place(play, command, gm);
    case "mark":
      return forEachNamed(command, (figure) => mark(ruleset, play, { ...command, figure }));
    case "set":
      return forEachNamed(command, (figure) => setFigure(ruleset, play, { ...command, figure }));
    case "muster":
      return muster(ruleset, play, command);
    case "roll":
      yield* roll(DICE[command.die], { reason: "free", count: command.count, read: asTotal });
      return undefined;
    case "note":
      play.tell("gmNote", { values: { text: command.text } });
      return undefined;
    case "edit":
      return edit(ruleset, play, command);
    case "amend":
      return amend(ruleset, play, command);
    case "report":
      return ruleset.applyReport ? ruleset.applyReport(play, command.news) : impossible("malformed");
    case "face":
      for (const id of command.figures) play.setFigure(id, { facing: command.facing });
      return undefined;
    case "assign":
      for (const id of command.squads)
        play.setSquad(id, { player: command.player, computer: command.computer, level: command.level });
      return undefined;
    case "finish":
      if (ruleset.awaits?.(play.battle).length) return impossible("tableStillOpen");
      finish(play, "called");
      return undefined;
    case "answer":
    case "undo":
    case "rewind":
      throw new TypeError(`"${command.type}" acts on the journal, not on a battle.`);
  }
}

function* begin(ruleset: Ruleset, play: Play): Procedure<Refusal | undefined> {
  if (new Set(sidesStanding(play.battle).map(({ team }) => team)).size < 2) return impossible("noEnemies");
  const [flaw] = ruleset.flaws(play.battle);
  if (flaw) return flaw;
  play.setBattle({ stage: "playing", round: 1 });
  holdReserves(play);
  yield* ruleset.begin(play) ?? [];
  return undefined;
}

function forEachNamed(
  command: CommandOf<"mark" | "set">,
  change: (figure: FigureId) => Refusal | undefined,
): Refusal | undefined {
  return actorsOf(command).reduce<Refusal | undefined>(
    (refusal, figure) => refusal ?? change(figure),
    undefined,
  );
}
