import { type Command, InvalidArgumentError, Option } from "commander";
import { readWithin } from "../../formats/decimal.ts";
import {
  longestRange,
  modifiersToHit,
  scoreToHit,
  type Shot,
  shotOdds,
} from "../../rules/colonial/fire/shot.ts";
import { exchange } from "../../rules/colonial/melee/exchange.ts";
import { causesModifier, REACTIONS, testPanic } from "../../rules/colonial/panic/panic.ts";
import { colonial } from "../../rules/colonial/ruleset.ts";
import { entryOf, TROOPS, type Troops } from "../../rules/colonial/tables.ts";
import { modifier } from "../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../rules/dice/odds.ts";
import { type Cm, within } from "../../rules/geometry/point.ts";
import { ENGLISH } from "../english.ts";
import { wholeNumber } from "../options.ts";
import { tablesFor } from "../tables.ts";
import { printChances } from "./chances.ts";

interface FireOptions {
  weapon: string;
  range: Cm;
  aimed?: true;
  cover?: "light" | "heavy";
  targetMoved?: "ran" | "galloped";
}

export function addColonialOdds(odds: Command): void {
  odds
    .command("fire")
    .description("colonial: one shot at an unhurt figure on foot")
    .requiredOption("--weapon <id>", `one of ${Object.keys(colonial.tables.weapons).join(", ")}`)
    .requiredOption("--range <cm>", "from base edge to base edge", centimetres)
    .option("--aimed", "aimed fire")
    .addOption(new Option("--cover <kind>", "the target's cover").choices(["light", "heavy"]))
    .addOption(new Option("--target-moved <how>", "the target's last move").choices(["ran", "galloped"]))
    .action(fire);
  odds
    .command("melee")
    .description("colonial: one round of melee, one against one")
    .requiredOption("--modifier <n>", "the sum of your modifiers", wholeNumber(-99, 99))
    .requiredOption("--vs-modifier <n>", "the sum of your opponent's", wholeNumber(-99, 99))
    .action(melee);
  odds
    .command("panic")
    .description("colonial: a panic test in a whole squad with its leader")
    .addOption(new Option("--troops <kind>", "who tests").choices(TROOPS).makeOptionMandatory())
    .requiredOption("--causes <n>", "how many causes at once", wholeNumber(1, 99))
    .action(panic);
}

function centimetres(text: string): Cm {
  const length = readWithin(text, { least: 0, most: Infinity });
  if (typeof length === "number") return length;
  throw new InvalidArgumentError("It must be a number of centimetres, 0 or more.");
}

function fire({ weapon: id, range, aimed, cover, targetMoved }: FireOptions, command: Command): void {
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
  };
  const terms = modifiersToHit(shot, tables).map(
    ({ reason, value }) => `${ENGLISH.text(`modifier.${reason}`).toLowerCase()} ${ENGLISH.signed(value)}`,
  );
  const heading = `${ENGLISH.name(weapon.name)} at ${range} cm: score ${scoreToHit(shot, tables)}`;
  const { hit, killed, serious, light } = shotOdds(shot, tables);
  printChances(command, [heading, ...terms].join(", "), {
    hit: [ENGLISH.text("chance.hit"), hit],
    killed: [ENGLISH.text("chance.killed"), killed],
    serious: [ENGLISH.text("chance.serious"), serious],
    light: [ENGLISH.text("chance.light"), light],
  });
}

function melee(
  { modifier: own, vsModifier }: { modifier: number; vsModifier: number },
  command: Command,
): void {
  const tables = tablesFor(colonial, command);
  const you = { id: "you", modifiers: [modifier("given", own)] };
  const foe = { id: "foe", modifiers: [modifier("given", vsModifier)] };
  const outcomes = outcomesOf(() => exchange({ lone: foe, attackers: [you] }, tables));
  printChances(command, `Melee at ${ENGLISH.signed(own)} against ${ENGLISH.signed(vsModifier)}`, {
    win: [ENGLISH.text("chance.landsHit"), chanceOf(outcomes, ([hit]) => hit?.by === you.id)],
    lose: [ENGLISH.text("chance.takesHit"), chanceOf(outcomes, ([hit]) => hit?.on === you.id)],
  });
}

function panic({ troops, causes }: { troops: Troops; causes: number }, command: Command): void {
  const tables = tablesFor(colonial, command);
  const test = { figure: "figure", troops, modifiers: [causesModifier(causes, tables)] };
  const outcomes = outcomesOf(() => testPanic(test, tables));
  const chances = REACTIONS.map(
    (reaction) =>
      [
        reaction,
        [ENGLISH.text(`outcome.${reaction}`), chanceOf(outcomes, (each) => each === reaction)],
      ] as const,
  );
  const heading = `${ENGLISH.text(`colonial.troops.${troops}`)}, ${causes} ${causes === 1 ? "cause" : "causes"} of panic`;
  printChances(command, heading, Object.fromEntries(chances));
}
