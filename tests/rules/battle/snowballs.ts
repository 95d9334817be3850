/** A whole ruleset in one file, so that the core is tested apart from the real ones: a snowball fight. */
import { z } from "zod";
import { isOnTable } from "../../../src/rules/battle/figure.ts";
import { blockedBy, foul } from "../../../src/rules/commands/refusal.ts";
import { D6 } from "../../../src/rules/dice/die.ts";
import { roll } from "../../../src/rules/dice/procedure.ts";
import { choose } from "../../../src/rules/dice/question.ts";
import { obstruction } from "../../../src/rules/geometry/passage.ts";
import { endOf, lengthOf } from "../../../src/rules/geometry/path.ts";
import { within } from "../../../src/rules/geometry/point.ts";
import { phrase } from "../../../src/rules/phrase.ts";
import { readSourcedTables, valuesOf } from "../../../src/rules/ruleset/origins.ts";
import { nextRound } from "../../../src/rules/scenario/round.ts";
import { battleOf, Game } from "../game.ts";

const sourced = readSourcedTables({
  move: { value: 12, origin: "default" },
  hit: { value: 4, origin: "default" },
});

const child = { name: "Child", kind: "figure", art: "child", base: 2, profile: {} };
const pony = { ...child, name: "Pony", kind: "mount", base: 4 };

const sideDue = (battle) => battle.sides[battle.turn.side].id;
const outOfTurn = (battle, figure) => (figure.side === sideDue(battle) ? [] : [foul("notYourTurn")]);

const movement = {
  reach: ({ tables }, { condition }) => [{ gait: "walk", left: tables.move - condition.used }],
  plan(battle, figure, path) {
    const used = figure.condition.used + lengthOf(path);
    const allowance = battle.tables.move;
    const others = battle.figures.filter(isOnTable);
    const blocked = obstruction({ table: battle.table, mover: figure, path, others });
    const objections = [
      ...outOfTurn(battle, figure),
      ...(within(used, allowance) ? [] : [foul("tooFar")]),
      ...(blocked ? [blockedBy(battle, blocked)] : []),
    ];
    return {
      figure: figure.id,
      path,
      gait: "walk",
      used,
      allowance,
      difficult: false,
      contacts: [],
      objections,
    };
  },
  forecast: () => ({ facts: [], odds: [] }),
  *perform(play, { figure, path, used }) {
    play.put(figure, endOf(path));
    play.setCondition(figure, { used });
  },
  zones: () => [],
};

/** A hit on 4 or more. The target takes it and is wet, or ducks: safe on 4 or more, and otherwise out. */
const pelt = {
  id: "pelt",
  rule: "S1",
  target: "enemy",
  suits: (_, figure) => figure.kind !== "mount",
  objections: (battle, { figure }) => outOfTurn(battle, figure),
  *perform(play, { figure, target }) {
    const read = (total) => total >= play.battle.tables.hit;
    if (!(yield* roll(D6, { reason: "pelt", figure: figure.id, read }))) return;
    play.tell("hit", { figure: target.id, rule: undefined });
    const options = ["take", "duck"].map((id) => ({ id, label: phrase(id) }));
    const choice = yield* choose({ prompt: phrase("duck"), figure: target.id, options, suggested: "take" });
    if (choice === "take") play.setCondition(target.id, { wet: play.figure(target.id).condition.wet + 1 });
    else if (!(yield* roll(D6, { reason: "duck", figure: target.id, read })))
      play.setFigure(target.id, { presence: "casualty" });
  },
};

const spot = {
  id: "spot",
  rule: "S2",
  target: "enemy",
  suits: () => true,
  objections: () => [],
  perform: (play, { target }) => play.setFigure(target.id, { hidden: false }),
};

const pass = {
  id: "pass",
  rule: "S3",
  suits: () => true,
  *perform(play) {
    const side = (play.battle.turn.side + 1) % play.battle.sides.length;
    for (const { id } of play.battle.figures) play.setCondition(id, { used: 0 });
    if (side > 0 || (yield* nextRound(play))) play.setTurn({ side });
  },
};

export const snowballs = {
  id: "snowballs",
  schemas: {
    tables: z.object({ move: z.number(), hit: z.int() }),
    profile: z.object({}),
    condition: z.object({ used: z.number().min(0), wet: z.int().min(0) }),
    turn: z.object({ side: z.int() }),
  },
  sourced,
  tables: valuesOf(sourced),
  turn: { side: 0 },
  movement,
  figureActions: [pelt, spot],
  turnActions: [pass],
  markers: [
    {
      id: "wet",
      colour: "#3366cc",
      shape: "drop",
      read: (_, { condition }) => condition.wet > 0 && condition.wet,
      set: (_battle, _figure, on) => ({ wet: on ? 1 : 0 }),
    },
    { id: "moved", colour: "#33aa33", shape: "chevron", read: (_, { condition }) => condition.used > 0 },
  ],
  report: { figure: () => [], squad: () => [], side: () => [] },
  troops: () => ({
    child,
    chief: { ...child, name: "Chief", kind: "leader" },
    rider: { ...child, mount: pony },
  }),
  freshCondition: () => ({ used: 0, wet: 0 }),
  flaws: () => [],
  *begin() {},
  *settle() {},
  due: (battle) => ({ sides: [sideDue(battle)], title: phrase("turn"), advice: phrase("pelt") }),
  isReady: (_, { condition }) => condition.used === 0,
};

export const RED = { id: "rita", gm: false, squads: ["red"] };
export const BLUE = { id: "bruno", gm: false, squads: ["blue"] };
export const ONLOOKER = { id: "olga", gm: false, squads: [] };

const TWO_A_SIDE = {
  red: { ann: ["child", 10, 10], amy: ["child", 13, 10] },
  blue: { bob: ["child", 50, 10], ben: ["rider", 50, 20, { hidden: true }] },
};

export function setUp(options, squads = TWO_A_SIDE) {
  return new Game(snowballs, battleOf(snowballs, squads, options));
}

export function begun(options, squads) {
  const game = setUp(options, squads);
  game.send({ type: "begin" });
  return game;
}

/** The same game, read back from its stored text. */
export function reloaded({ journal }) {
  const { start, entries } = JSON.parse(JSON.stringify({ start: journal.start, entries: journal.entries }));
  const game = new Game(snowballs, start);
  for (const entry of entries) game.journal.append(entry);
  return game;
}
