import type { Battle } from "../rules/battle/battle.ts";
import { hasTroops, type Ruleset } from "../rules/ruleset/ruleset.ts";
import type { GameArmies } from "./armies/formats.ts";
import type { Scenario } from "./scenario.ts";

/** The part of a game that readers and writers need. */
export interface GameFormats extends GameArmies {
  /** By id, in the order of the menu. */
  readonly scenarios: Readonly<Record<string, Scenario>>;
}

/** The games that a host offers. Each layer names, as `G`, the part of a game that it needs. */
export class GameList<G extends GameFormats = GameFormats> {
  readonly rulesets: readonly Ruleset[];
  /** The rulesets that a new table or an army can be made for. */
  readonly tableRulesets: readonly Ruleset[];
  readonly scenarios: GameFormats["scenarios"];

  constructor(readonly all: readonly G[]) {
    this.rulesets = all.map(({ ruleset }) => ruleset);
    this.tableRulesets = this.rulesets.filter(hasTroops);
    this.scenarios = Object.fromEntries(all.flatMap(({ scenarios }) => Object.entries(scenarios)));
  }

  /** A game's id is that of its ruleset. */
  find(id: string): G | undefined {
    return this.all.find(({ ruleset }) => ruleset.id === id);
  }

  /** Like `find`, for an id that has been checked. Throws if there is no such game. */
  get(id: string): G {
    const game = this.find(id);
    if (!game) throw new RangeError(`There is no ruleset "${id}".`);
    return game;
  }

  findRuleset(id: string): Ruleset | undefined {
    return this.find(id)?.ruleset;
  }

  /** A shipped scenario, ready to begin under the given tables or the default ones. */
  openScenario(id: string, tables?: object): Battle {
    const { scenarios } = this;
    const scenario = Object.hasOwn(scenarios, id) ? scenarios[id] : undefined;
    if (!scenario)
      throw new RangeError(`There is no scenario "${id}". There are: ${Object.keys(scenarios).join(", ")}.`);
    return scenario.open(tables);
  }
}
