/** The forecasts that take the most work, on battles at the limits of the forms. */
import assert from "node:assert/strict";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import { colonialTactics } from "../src/games/colonial/tactics.ts";
import type { Colonial } from "../src/games/colonial/rules/state.ts";
import { heroic } from "../src/games/heroic/rules/ruleset.ts";
import type { Heroic } from "../src/games/heroic/rules/state.ts";
import { heroicTactics } from "../src/games/heroic/tactics.ts";
import type { Tactics } from "../src/opponent/tactics.ts";
import type { Battle } from "../src/rules/battle/battle.ts";
import type { Troop } from "../src/rules/battle/figure.ts";
import { figureOf } from "../src/rules/battle/forces.ts";
import { emptyBattle, type Recruit, withSquad } from "../src/rules/battle/muster.ts";
import { type Point, step } from "../src/rules/geometry/point.ts";
import type { Wall } from "../src/rules/geometry/terrain.ts";
import type { MovePlan, Ruleset } from "../src/rules/ruleset/ruleset.ts";
import type { RulesetTypes } from "../src/rules/ruleset/types.ts";
import { MAX_RULES, type SpecialRule, specialRuleSchema } from "../src/rules/special/special-rule.ts";
import { SIDES, times } from "./field.ts";

export interface WorstCase {
  readonly work: string;
  /** Copies the battle, so that nothing about it is cached, and returns what works out its chances. */
  readonly prepare: () => () => number[];
  /** The same without any special rules. */
  readonly preparePlain: () => () => number[];
}

const CENTRE: Point = { x: 100, y: 100 };
const SOUTH = Math.PI / 2;

/** As many rules as a figure may have. Each has its own name, or they would not stack. */
function rulesOf(bearer: string, seed: number, terms: object): SpecialRule[] {
  const rolls = ["fight", "wound", "shoot", "courage", "cross", "cast", "resist"];
  const effects = [
    ...rolls.flatMap((roll) => [
      { kind: "addDie", roll },
      { kind: "reroll", roll, worst: 1 + (seed % 6) },
    ]),
    // Scores that overlap but differ leave the fewest states to merge.
    { kind: "modify", roll: "fight", by: seed % 4 },
    { kind: "modify", roll: "wound", by: seed % 2 },
    { kind: "change", trait: "attacks", by: 50 },
  ];
  return times(MAX_RULES, (index) =>
    specialRuleSchema.parse({
      name: `${bearer} ${index}`,
      effect: effects[index % effects.length],
      ...terms,
    }),
  );
}

function troopOf<R extends RulesetTypes>(ruleset: Ruleset<R>, id: string, profile: object = {}): Troop<R> {
  const troop = ruleset.troops(ruleset.tables)[id];
  assert(troop, `There is no troop type "${id}".`);
  return { ...troop, profile: { ...troop.profile, ...profile } };
}

interface Scene<R extends RulesetTypes> {
  readonly tables: R["tables"];
  readonly attacker: Troop<R>;
  readonly lone: Troop<R>;
  readonly count: number;
  /** How far the first attacker stands from the lone figure. The others touch it. */
  readonly away: number;
  readonly walls?: readonly Wall[];
  /** Further figures of the lone one's side. */
  readonly crowd?: readonly Recruit<R>[];
  /** The conditions of every rule. */
  readonly when?: readonly object[];
}

/** Many round one. The table and every figure have 40 rules, and those of three more figures are auras over the many. */
function battleOf<R extends RulesetTypes>(ruleset: Ruleset<R>, scene: Scene<R>): Battle<R> {
  const { tables, attacker, lone, count, away, walls = [], crowd = [], when = [] } = scene;
  const reach = ((lone.mount ?? lone).base + (attacker.mount ?? attacker).base) / 2;
  const north: Recruit<R>[] = [
    ...times(count, (index) => ({
      id: `attacker${index}`,
      troop: {
        ...attacker,
        rules: [...(attacker.rules ?? []), ...rulesOf(`attacker${index}`, index, { when })].slice(
          0,
          MAX_RULES,
        ),
      },
      at: step(CENTRE, SOUTH + (2 * Math.PI * index) / count, reach + (index === 0 ? away : 0)),
    })),
    ...times(3, (index) => ({
      troop: { ...attacker, rules: rulesOf(`aura${index}`, 0, { whom: "friends", within: 200, when }) },
      at: { x: 10 + 10 * index, y: 10 },
    })),
  ];
  const south = [
    { id: "lone", troop: { ...lone, rules: rulesOf("lone", 1, { when }) }, at: CENTRE },
    ...crowd,
  ];
  const empty = emptyBattle(ruleset, { width: 200, height: 200, land: "veldt", areas: [], walls }, tables);
  return Object.entries({ north, south }).reduce<Battle<R>>(
    (battle, [id, recruits]) =>
      withSquad(ruleset, battle, { id, name: id, side: id, at: CENTRE, facing: 0, recruits }),
    {
      ...empty,
      sides: SIDES,
      stage: "playing",
      round: 1,
      conditions: { ...empty.conditions, rules: rulesOf("table", 0, { when }) },
    },
  );
}

function caseOf<R extends RulesetTypes>(
  work: string,
  ruleset: Ruleset<R>,
  scene: Scene<R>,
  workOut: (battle: Battle<R>, ruleset: Ruleset<R>) => number[],
): WorstCase {
  const battle = battleOf(ruleset, scene);
  const plain = {
    ...battle,
    conditions: { ...battle.conditions, rules: [] },
    figures: battle.figures.map((figure) => ({ ...figure, rules: [] })),
  };
  const preparing = (original: Battle<R>) => (): (() => number[]) => {
    const copy = structuredClone(original);
    return () => workOut(copy, ruleset);
  };
  return { work, prepare: preparing(battle), preparePlain: preparing(plain) };
}

function chargeIn<R extends RulesetTypes>(battle: Battle<R>, ruleset: Ruleset<R>): MovePlan {
  const [charger, lone] = [figureOf(battle, "attacker0"), figureOf(battle, "lone")];
  const plan = ruleset.movement.plan(battle, charger, [
    charger.at,
    step(CENTRE, SOUTH, (charger.base + lone.base) / 2),
  ]);
  assert.deepEqual(plan.contacts, ["lone"]);
  return plan;
}

function charge<R extends RulesetTypes>(battle: Battle<R>, ruleset: Ruleset<R>): number[] {
  return ruleset.movement.forecast(battle, chargeIn(battle, ruleset)).odds.map(({ chance }) => chance);
}

function risks<R extends RulesetTypes>(
  tactics: Tactics<R>,
): (battle: Battle<R>, ruleset: Ruleset<R>) => number[] {
  return (battle, ruleset) =>
    tactics.risks(battle, ["attacker0"], chargeIn(battle, ruleset)).map(({ share }) => share);
}

function action<R extends RulesetTypes>(
  id: string,
  option?: string,
): (battle: Battle<R>, ruleset: Ruleset<R>) => number[] {
  return (battle, { figureActions }) => {
    const use = { figure: figureOf(battle, "attacker0"), target: figureOf(battle, "lone"), option };
    const forecast = figureActions.find((each) => each.id === id)?.forecast?.(battle, use);
    return forecast?.odds.map(({ chance }) => chance) ?? [];
  };
}

const HERO = { attacks: 10, wounds: 30, might: 30, will: 30, fate: 30, gear: ["banner", "twoHanded"] };
const knight = troopOf(heroic, "knight", { ...HERO, might: 1 });
const fight: Scene<Heroic> = {
  tables: { ...heroic.tables, fighting: { ...heroic.tables.fighting, trappedRolls: 5 } },
  attacker: troopOf(heroic, "swordsman", { ...HERO, powers: ["blast"] }),
  lone: { ...knight, mount: knight.mount && { ...knight.mount, base: 5 } },
  count: 8,
  away: 8,
};
const armed = (weapon: string): Troop<Heroic> => troopOf(heroic, "swordsman", { ...HERO, weapons: [weapon] });
const fences = times(20, (index): Wall => {
  const y = CENTRE.y + 12 + 4 * index;
  const [from, to] = [
    { x: 90, y },
    { x: 110, y },
  ];
  return {
    id: `fence${index}`,
    from,
    to,
    kind: "low",
    height: 2,
    width: 0.5,
    climbable: false,
    look: "stone",
  };
});

const melee: Scene<Colonial> = {
  tables: { ...colonial.tables, melee: { ...colonial.tables.melee, margin: 1, mostAttackers: 6 } },
  attacker: troopOf(colonial, "private"),
  lone: troopOf(colonial, "lancer"),
  count: 6,
  away: 4,
};

const VOLLEYS = [
  { kind: "shots", more: 9 },
  { kind: "blast", radius: 30 },
].map((effect) => specialRuleSchema.parse({ name: effect.kind, effect }));

/** The most shots and the widest blast, at the middle of 200 figures in ranks. */
function intoCrowd<R extends RulesetTypes>(
  scene: Scene<R>,
  attacker: Troop<R>,
  bystander: Troop<R>,
): Scene<R> {
  const crowd = times(225, (index) => ({
    troop: bystander,
    at: { x: CENTRE.x + 3 * ((index % 15) - 7), y: CENTRE.y + 3 * (Math.floor(index / 15) - 7) },
  })).filter(({ at }) => Math.max(Math.abs(at.x - CENTRE.x), Math.abs(at.y - CENTRE.y)) > 6);
  return { ...scene, count: 1, away: 25, attacker: { ...attacker, rules: VOLLEYS }, crowd };
}

const mahout = troopOf(colonial, "mahout");
const elephant: Scene<Colonial> = {
  ...melee,
  tables: { ...colonial.tables, wounds: { ...colonial.tables.wounds, seriousToKill: 5 } },
  lone: { ...troopOf(colonial, "elephant"), crew: times(6, () => mahout) },
};

/** As many conditions as a rule may list. All are met, so that each must be judged. */
const CONDITIONS = [
  { kind: "is", state: "prone", not: true },
  { kind: "is", subject: "foe", state: "wounded", not: true },
  { kind: "is", subject: "bearer", state: "inCover", not: true },
  { kind: "any", of: [true, false].map((not) => ({ kind: "is", state: "engaged", not })) },
  { kind: "ground", look: "trees", not: true },
  { kind: "higher", subject: "foe", not: true },
  { kind: "near", within: 1000 },
  { kind: "round", round: 1 },
  { kind: "breaks", squad: "north", not: true },
  { kind: "points", side: "south", points: 100, not: true },
];

export const WORST_CASES: readonly WorstCase[] = [
  caseOf("a heroic charge, eight on one", heroic, fight, charge),
  caseOf("the same, as the computer weighs it", heroic, fight, risks(heroicTactics)),
  caseOf("the same, with ten conditions on every rule", heroic, { ...fight, when: CONDITIONS }, charge),
  caseOf("the same, over 20 fences", heroic, { ...fight, away: 90, walls: fences }, charge),
  caseOf(
    "a heroic charge, with a throw on the way in",
    heroic,
    { ...fight, count: 1, attacker: armed("throwingWeapon") },
    charge,
  ),
  caseOf(
    "a heroic charge, thirty on one",
    heroic,
    { ...fight, count: 30, lone: { ...troopOf(heroic, "brute", HERO), base: 25 } },
    charge,
  ),
  caseOf(
    "a heroic shot past 20 fences",
    heroic,
    { ...fight, attacker: armed("bow"), away: 90, walls: fences },
    action("shoot", "bow"),
  ),
  caseOf(
    "10 heroic shots with a blast, into a crowd",
    heroic,
    intoCrowd(fight, armed("bow"), fight.attacker),
    action("shoot", "bow"),
  ),
  caseOf("a power against 30 Will", heroic, fight, action("cast", "blast")),
  caseOf("a colonial charge, six on one", colonial, melee, charge),
  caseOf("the same, as the computer weighs it", colonial, melee, risks(colonialTactics)),
  caseOf("the same, with ten conditions on every rule", colonial, { ...melee, when: CONDITIONS }, charge),
  caseOf(
    "10 colonial shots with a blast, at an elephant in a crowd",
    colonial,
    intoCrowd(elephant, troopOf(colonial, "warrior", { weapons: ["bow"] }), melee.attacker),
    action("fire"),
  ),
];
