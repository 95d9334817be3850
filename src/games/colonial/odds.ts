import { type Command, InvalidArgumentError, Option } from "commander";
import { readWithin } from "../../formats/decimal.ts";
import { modifier } from "../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../rules/dice/odds.ts";
import { type Cm, within } from "../../rules/geometry/point.ts";
import { withRulesNamed } from "../../rules/special/naming.ts";
import type { OddsTools } from "../game.ts";
import { exchange } from "./rules/melee/exchange.ts";
import { causesModifier, REACTIONS, testPanic } from "./rules/morale/panic.ts";
import { colonial } from "./rules/ruleset.ts";
import { shotOdds } from "./rules/shooting/odds.ts";
import { rulesOfWeapon } from "./rules/shooting/sample-shot.ts";
import { longestRange, modifiersToHit, scoreToHit, type Shot } from "./rules/shooting/shot.ts";
import { entryOf, TROOPS, type Troops } from "./rules/tables.ts";

interface FireOptions {
  weapon: string;
  range: Cm;
  aimed?: true;
  cover?: "light" | "heavy";
  targetMoved?: "ran" | "galloped";
}

export function addOdds(odds: Command, tools: OddsTools): void {
  const { wholeNumber } = tools;
  odds
    .command("fire")
    .description("colonial: one shot at an unhurt figure on foot")
    .requiredOption("--weapon <id>", `one of ${Object.keys(colonial.tables.weapons).join(", ")}`)
    .requiredOption("--range <cm>", "from base edge to base edge", centimetres)
    .option("--aimed", "aimed fire")
    .addOption(new Option("--cover <kind>", "the target's cover").choices(["light", "heavy"]))
    .addOption(new Option("--target-moved <how>", "the target's last move").choices(["ran", "galloped"]))
    .action(fire.bind(undefined, tools));
  odds
    .command("melee")
    .description("colonial: one round of melee, one against one")
    .requiredOption("--modifier <n>", "the sum of your modifiers", wholeNumber(-99, 99))
    .requiredOption("--vs-modifier <n>", "the sum of your opponent's", wholeNumber(-99, 99))
    .action(melee.bind(undefined, tools));
  odds
    .command("panic")
    .description("colonial: a panic test in a whole squad with its leader")
    .addOption(new Option("--troops <kind>", "who tests").choices(TROOPS).makeOptionMandatory())
    .requiredOption("--causes <n>", "how many causes at once", wholeNumber(1, 99))
    .action(panic.bind(undefined, tools));
}

function centimetres(text: string): Cm {
  const length = readWithin(text, { least: 0, most: Infinity, isLength: true });
  if (typeof length === "number") return length;
  throw new InvalidArgumentError("It must be a number of centimetres, 0 or more, or a length such as 12in.");
}

function fire(
  { words, tablesFor, printChances }: OddsTools,
  { weapon: id, range, aimed, cover, targetMoved }: FireOptions,
  command: Command,
): void {
  const tables = tablesFor(colonial, command);
  const weapon = entryOf(tables.weapons, id);
  if (!weapon)
    throw new Error(`There is no weapon "${id}". There are: ${Object.keys(tables.weapons).join(", ")}.`);
  const longest = longestRange(weapon, tables);
  if (!within(range, longest)) throw new Error(`${range} cm is out of range: "${id}" reaches ${longest} cm.`);

  const shot: Shot = {
    firer: "firer",
    weapon,
    range,
    aimed: aimed ?? false,
    target: { id: "target", body: "person", wounds: 0 },
    targetPace: targetMoved ? ({ ran: "run", galloped: "gallop" } as const)[targetMoved] : "halt",
    cover: cover ?? "none",
    ...rulesOfWeapon(colonial, tables, id, range),
  };
  const shots = shot.firepower?.shots ?? 1;
  const terms = withRulesNamed(
    [...modifiersToHit(shot, tables), ...(shot.toHit?.modifiers ?? [])],
    shot.toWound?.modifiers,
  ).map(({ reason, value, name }) => {
    const label = name === undefined ? words.text(`modifier.${reason}`).toLowerCase() : words.name(name);
    return value === 0 ? label : `${label} ${words.signed(value)}`;
  });
  if (shots > 1) terms.push(`${shots} shots`);
  const heading = `${words.name(weapon.name)} at ${range} cm: score ${scoreToHit(shot, tables)}`;
  const { hit, killed, serious, light } = shotOdds(shot, tables);
  printChances(command, [heading, ...terms].join(", "), {
    hit: [words.text("chance.hit"), hit],
    killed: [words.text("chance.killed"), killed],
    serious: [words.text("chance.serious"), serious],
    light: [words.text("chance.light"), light],
  });
}

function melee(
  { words, tablesFor, printChances }: OddsTools,
  { modifier: own, vsModifier }: { modifier: number; vsModifier: number },
  command: Command,
): void {
  const tables = tablesFor(colonial, command);
  const you = { id: "you", modifiers: [modifier("given", own)] };
  const foe = { id: "foe", modifiers: [modifier("given", vsModifier)] };
  const outcomes = outcomesOf(() => exchange({ lone: foe, attackers: [you] }, tables));
  printChances(command, `Melee at ${words.signed(own)} against ${words.signed(vsModifier)}`, {
    win: [words.text("chance.landsHit"), chanceOf(outcomes, ([hit]) => hit?.by === you.id)],
    lose: [words.text("chance.takesHit"), chanceOf(outcomes, ([hit]) => hit?.on === you.id)],
  });
}

function panic(
  { words, tablesFor, printChances }: OddsTools,
  { troops, causes }: { troops: Troops; causes: number },
  command: Command,
): void {
  const tables = tablesFor(colonial, command);
  const test = { figure: "figure", troops, modifiers: [causesModifier(causes, tables)] };
  const outcomes = outcomesOf(() => testPanic(test, tables));
  const chances = REACTIONS.map(
    (reaction) =>
      [
        reaction,
        [words.text(`outcome.${reaction}`), chanceOf(outcomes, (each) => each === reaction)],
      ] as const,
  );
  const heading = `${words.text(`colonial.troops.${troops}`)}, ${causes} ${causes === 1 ? "cause" : "causes"} of panic`;
  printChances(command, heading, Object.fromEntries(chances));
}
