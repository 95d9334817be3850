import type { Command } from "commander";
import { readBattleFile } from "../formats/battles/battle-file.ts";
import { digestOf } from "../formats/battles/digest.ts";
import { decodeText } from "../formats/text.ts";
import { GAMES } from "../games/index.ts";
import type { Battle } from "../rules/battle/battle.ts";
import { sideOf } from "../rules/battle/forces.ts";
import { elevationAt } from "../rules/geometry/elevation.ts";
import { ENGLISH } from "./english.ts";
import { readGivenFile } from "./given-file.ts";
import { print } from "./print.ts";

export function register(program: Command): void {
  program
    .command("replay")
    .description("check a saved battle, command by command, and say how it stands")
    .argument("<file>", "a battle file")
    .action((path: string, _options: object, command: Command) => {
      const { battle, entries } = readBattleFile(GAMES, decodeText(readGivenFile(path))).journal;
      const { ruleset, stage, round, result } = battle;
      const digest = digestOf(battle);
      const figures = battle.figures.map(({ id, at, presence }) => ({
        id,
        at,
        elevation: elevationAt(battle.table, at),
        presence,
      }));
      print(
        command,
        { commands: entries.length, digest, ruleset, stage, round, winners: result?.winners ?? [], figures },
        [
          `${ENGLISH.name(battle.name) || "Battle"} (${ENGLISH.text(`ruleset.${ruleset}`)})`,
          `Commands: ${entries.length}`,
          standing(battle),
          `Digest: ${digest}`,
        ],
      );
    });
}

function standing(battle: Battle): string {
  const { stage, round, result } = battle;
  if (!result) return stage === "setUp" ? "Not yet begun." : `In play, in round ${round}.`;
  const winners = result.winners.map((id) => ENGLISH.name(sideOf(battle, id)));
  return winners.length > 0
    ? `Won in round ${round} by ${winners.join(" and ")}.`
    : `Drawn in round ${round}.`;
}
