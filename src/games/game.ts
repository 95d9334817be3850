import type { Command } from "commander";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { RulesetTypes } from "../rules/ruleset/types.ts";
import type { GameView } from "../view/game.ts";
import type { Words } from "../view/language/words.ts";

/** Everything that belongs to one game. The rest of the system meets a game only through this. */
export interface Game extends GameView {
  /** Loads the function that adds its subcommands to `scaramuccia odds`. */
  odds?(): Promise<(odds: Command, tools: OddsTools) => void>;
}

/** The functions that the command line passes to a game's `odds` commands. */
export interface OddsTools {
  readonly words: Words;
  readonly tablesFor: <R extends RulesetTypes>(ruleset: Ruleset<R>, command: Command) => R["tables"];
  readonly wholeNumber: (least: number, most: number) => (text: string) => number;
  readonly printChances: (command: Command, heading: string, chances: Chances) => void;
}

/** Labelled chances, by their keys in `--json`. */
export type Chances = Readonly<Record<string, readonly [label: string, chance: number]>>;
