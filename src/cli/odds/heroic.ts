import type { Command } from "commander";
import { chanceOfCourage } from "../../rules/heroic/courage.ts";
import { chanceToWin, type Duellist } from "../../rules/heroic/fight/duel.ts";
import { rollsOfStrike } from "../../rules/heroic/fight/strikes.ts";
import { chanceToCast } from "../../rules/heroic/magic/casting.ts";
import { heroic } from "../../rules/heroic/ruleset.ts";
import { chanceToSlay, type Toughness, woundFact } from "../../rules/heroic/wounding.ts";
import { ENGLISH } from "../english.ts";
import { wholeNumber } from "../options.ts";
import { tablesFor } from "../tables.ts";
import { printChances } from "./chances.ts";

const CHARACTERISTIC = wholeNumber(1, 10);
const AT_LEAST_ONE = wholeNumber(1, 30);
const ANY_COUNT = wholeNumber(0, 30);

export function addHeroicOdds(odds: Command): void {
  odds
    .command("duel")
    .description("heroic: a duel, before any Might")
    .requiredOption("--dice <n>", "your side's dice", AT_LEAST_ONE)
    .requiredOption("--fight <n>", "your side's best Fight", CHARACTERISTIC)
    .requiredOption("--vs-dice <n>", "the other side's dice", AT_LEAST_ONE)
    .requiredOption("--vs-fight <n>", "the other side's best Fight", CHARACTERISTIC)
    .action(duel);
  odds
    .command("strikes")
    .description("heroic: a winner's strikes at one loser, who spends all its Fate")
    .requiredOption("--attacks <n>", "how many strikes", AT_LEAST_ONE)
    .requiredOption("--strength <n>", "the winner's Strength", CHARACTERISTIC)
    .requiredOption("--defence <n>", "the loser's Defence", CHARACTERISTIC)
    .requiredOption("--wounds <n>", "the loser's Wounds left", AT_LEAST_ONE)
    .requiredOption("--fate <n>", "the loser's Fate left", ANY_COUNT)
    .option("--trapped", "the loser is trapped or prone")
    .action(strikes);
  odds
    .command("cast")
    .description("heroic: a power, cast and not resisted")
    .requiredOption("--value <n>", "the score that the power needs", wholeNumber(1, 6))
    .requiredOption("--dice <n>", "the Will that the caster spends", AT_LEAST_ONE)
    .requiredOption("--resist-dice <n>", "the Will that the target spends", ANY_COUNT)
    .action(cast);
  odds
    .command("courage")
    .description("heroic: a Courage test, before any Will or Might")
    .requiredOption("--courage <n>", "the figure's Courage", wholeNumber(0, 10))
    .action(courage);
}

function duellist(side: string, dice: number, fight: number): Duellist {
  return { side, fight, hands: [{ dice, modifiers: [] }], banner: false };
}

function duel(options: Record<"dice" | "fight" | "vsDice" | "vsFight", number>, command: Command): void {
  const { dice, fight, vsDice, vsFight } = options;
  const win = chanceToWin(duellist("own", dice, fight), duellist("other", vsDice, vsFight));
  printChances(command, ENGLISH.text("heroic.fact.duel", options), {
    win: [ENGLISH.text("chance.winsDuel"), win],
  });
}

function strikes(
  { attacks, strength, trapped, ...loser }: Toughness & { attacks: number; strength: number; trapped?: true },
  command: Command,
): void {
  const tables = tablesFor(heroic, command);
  const strike = rollsOfStrike({ strength }, { helpless: trapped ?? false, sheltered: false }, tables);
  const rolls = Array.from({ length: attacks }, () => strike).flat();
  const { key, values } = woundFact(strength, loser.defence, tables);
  printChances(command, `${ENGLISH.text(key, values)}; rolls: ${rolls.length}`, {
    slain: [ENGLISH.text("chance.slays"), chanceToSlay(rolls, loser, tables)],
  });
}

function cast(
  { value, dice, resistDice }: Record<"value" | "dice" | "resistDice", number>,
  command: Command,
): void {
  printChances(command, `A power at ${value}+, with ${dice} Will against ${resistDice}`, {
    success: ["Takes effect", chanceToCast(value, dice, resistDice)],
  });
}

function courage(options: { courage: number }, command: Command): void {
  printChances(command, `A test at Courage ${options.courage}`, {
    pass: [ENGLISH.text("outcome.brave"), chanceOfCourage(options.courage, tablesFor(heroic, command))],
  });
}
