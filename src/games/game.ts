import type { Command } from "commander";
import type { ArmyFormats } from "../formats/armies/formats.ts";
import type { Scenario } from "../formats/scenario.ts";
import type { Strategy } from "../opponent/strategy.ts";
import type { Tactics } from "../opponent/tactics.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { RulesetTypes } from "../rules/ruleset/types.ts";
import type { FigureArt } from "../view/art/person.ts";
import type { Words } from "../view/language/words.ts";
import type { PanelExtension } from "../view/panel/buttons.ts";
import type { MenuItem } from "../view/panel/menu.ts";

/** Everything that belongs to one game. The rest of the system meets a game only through this. */
export interface Game {
  readonly ruleset: Ruleset;
  /** By id, in the order of the menu. */
  readonly scenarios: Readonly<Record<string, Scenario>>;
  /** Without these or a strategy of its own, the computer leaves its squads as they are. */
  readonly tactics?: Tactics;
  readonly strategy?: Strategy;
  /** Without this, its figures are pawns. */
  readonly art?: FigureArt;
  /** Its own screens for the GM. */
  readonly menu?: readonly MenuItem[];

  // The rest is loaded only by the hosts that need it, and only then.
  armies?(): Promise<ArmyFormats>;
  /** Gives what adds its subcommands to `scaramuccia odds`. */
  odds?(): Promise<(odds: Command, tools: OddsTools) => void>;
  panel?(): Promise<PanelExtension>;
}

/** What the command line lends to a game's `odds` commands. */
export interface OddsTools {
  readonly words: Words;
  readonly tablesFor: <R extends RulesetTypes>(ruleset: Ruleset<R>, command: Command) => R["tables"];
  readonly wholeNumber: (least: number, most: number) => (text: string) => number;
  readonly printChances: (command: Command, heading: string, chances: Chances) => void;
}

/** By their keys in `--json`. */
export type Chances = Readonly<Record<string, readonly [label: string, chance: number]>>;
