import type { Command } from "commander";
import type { OddsTools } from "../game.ts";
import { chanceToCast } from "./rules/magic/casting.ts";
import { chanceToWin, type Duellist } from "./rules/melee/duel.ts";
import { rollsOfStrikes } from "./rules/melee/strikes.ts";
import { chanceOfCourage } from "./rules/morale/courage.ts";
import { heroic } from "./rules/ruleset.ts";
import { chanceToSlay, type Toughness, woundFact } from "./rules/wounds/wound.ts";

export function addOdds(odds: Command, tools: OddsTools): void {
  const { wholeNumber } = tools;
  const [characteristic, atLeastOne, anyCount] = [wholeNumber(1, 10), wholeNumber(1, 30), wholeNumber(0, 30)];
  odds
    .command("duel")
    .description("heroic: a duel, before any Might")
    .requiredOption("--dice <n>", "your side's dice", atLeastOne)
    .requiredOption("--fight <n>", "your side's best Fight", characteristic)
    .requiredOption("--vs-dice <n>", "the other side's dice", atLeastOne)
    .requiredOption("--vs-fight <n>", "the other side's best Fight", characteristic)
    .action(duel.bind(undefined, tools));
  odds
    .command("strikes")
    .description("heroic: a winner's strikes at one loser, who spends all its Fate")
    .requiredOption("--attacks <n>", "how many strikes", atLeastOne)
    .requiredOption("--strength <n>", "the winner's Strength", characteristic)
    .requiredOption("--defence <n>", "the loser's Defence", characteristic)
    .requiredOption("--wounds <n>", "the loser's Wounds left", atLeastOne)
    .requiredOption("--fate <n>", "the loser's Fate left", anyCount)
    .option("--trapped", "the loser is trapped or prone")
    .action(strikes.bind(undefined, tools));
  odds
    .command("cast")
    .description("heroic: a power, cast and not resisted")
    .requiredOption("--value <n>", "the score that the power needs", wholeNumber(1, 6))
    .requiredOption("--dice <n>", "the Will that the caster spends", atLeastOne)
    .requiredOption("--resist-dice <n>", "the Will that the target spends", anyCount)
    .action(cast.bind(undefined, tools));
  odds
    .command("courage")
    .description("heroic: a Courage test, before any Will or Might")
    .requiredOption("--courage <n>", "the figure's Courage", wholeNumber(0, 10))
    .action(courage.bind(undefined, tools));
}

function duellist(side: string, dice: number, fight: number): Duellist {
  return { side, fight, pools: [{ dice, modifiers: [] }], banner: false };
}

function duel(
  { words, printChances }: OddsTools,
  options: Record<"dice" | "fight" | "vsDice" | "vsFight", number>,
  command: Command,
): void {
  const { dice, fight, vsDice, vsFight } = options;
  const win = chanceToWin(duellist("own", dice, fight), duellist("other", vsDice, vsFight));
  printChances(command, words.text("heroic.fact.duel", options), {
    win: [words.text("chance.winsDuel"), win],
  });
}

function strikes(
  { words, tablesFor, printChances }: OddsTools,
  { attacks, strength, trapped, ...loser }: Toughness & { attacks: number; strength: number; trapped?: true },
  command: Command,
): void {
  const tables = tablesFor(heroic, command);
  const target = { helpless: trapped ?? false, sheltered: false };
  const rolls = rollsOfStrikes(attacks, { strength }, target, tables);
  const { key, values } = woundFact({ strength }, loser.defence, tables);
  printChances(command, `${words.text(key, values)}; rolls: ${rolls.length}`, {
    slain: [words.text("chance.slays"), chanceToSlay(rolls, loser, tables)],
  });
}

function cast(
  { printChances }: OddsTools,
  { value, dice, resistDice }: Record<"value" | "dice" | "resistDice", number>,
  command: Command,
): void {
  printChances(command, `A power at ${value}+, with ${dice} Will against ${resistDice}`, {
    success: ["Takes effect", chanceToCast(value, dice, resistDice)],
  });
}

function courage(
  { words, tablesFor, printChances }: OddsTools,
  options: { courage: number },
  command: Command,
): void {
  printChances(command, `A test at Courage ${options.courage}`, {
    pass: [words.text("outcome.brave"), chanceOfCourage(options.courage, tablesFor(heroic, command))],
  });
}
