import { admit } from "../../rules/commands/admission.ts";
import type { Command, CommandOf } from "../../rules/commands/command.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import { previewMoves } from "../../rules/commands/move.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import type { Forecast } from "../../rules/ruleset/ruleset.ts";
import { forecastOf, intentOf } from "../../view/gestures/intent.ts";
import type { Seat } from "../../view/host.ts";

const CERTAIN: Forecast = { facts: [], odds: [] };

/**
 * Returns the forecast that the tip would show for a command: that of the first figure able to obey, whoever owns
 * it.
 */
export function forecastCommand({ journal, sender }: Seat, command: Command): Forecast | Refusal {
  const refusal = admit(journal.ruleset, journal.battle, command, { ...sender, gm: true });
  if (refusal) return refusal;
  if (command.type === "move") return forecastMove(journal, command);
  return command.type === "act" ? forecastAction(journal, command) : CERTAIN;
}

function forecastMove({ ruleset, battle }: Seat["journal"], command: CommandOf<"move">): Forecast | Refusal {
  const moves = previewMoves(ruleset, battle, command);
  const able = moves.find(({ refusal }) => !refusal);
  return able ? ruleset.movement.forecast(battle, able) : (moves[0]?.refusal ?? impossible("noFigure"));
}

function forecastAction({ ruleset, battle }: Seat["journal"], command: CommandOf<"act">): Forecast | Refusal {
  const action = ruleset.figureActions.find(({ id }) => id === command.action);
  if (!action) return impossible("unknownAction", { action: command.action });
  if (command.figures.length === 0) return impossible("noFigure");
  if (action.target && command.target === undefined) return impossible("noTarget");

  const figures = command.figures.map((id) => figureOf(battle, id));
  const target = action.target && command.target !== undefined ? figureOf(battle, command.target) : undefined;
  const intent = intentOf(battle, figures, { action, option: command.option }, target);
  return intent.refusal ?? forecastOf(battle, intent) ?? CERTAIN;
}
