import { expect, test } from "vitest";
import { exchange } from "../../../src/games/colonial/rules/melee/exchange.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { chanceOf, outcomesOf } from "../../../src/rules/dice/odds.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { act, area, move, notesOf, rollsOf, wall } from "../game.ts";
import { armed, chances, Field, LOW, reserves, SCRUB, share, terms } from "./field.ts";

const PLACES = { a: [47.5, 50], b: [52.5, 50], c: [50, 47.5], d: [50, 52.5] };

/** Warriors from the four sides charge Ann, who stands at 50, 50. Her rifle is empty unless `loaded`. */
function charging(ids, { loaded = false, troop = "warrior" } = {}) {
  const game = new Field({
    blue: {
      a: [troop, 40, 50],
      b: [troop, 60, 50],
      c: [troop, 50, 40],
      d: [troop, 50, 60],
      chief: ["induna", 35, 35],
    },
    red: { ann: ["private", 50, 50], lt: ["lieutenant", 190, 190], ...reserves("r", 150, 190) },
  });
  if (!loaded) game.set("ann", { fired: { rifle: 1 } });
  for (const id of ids) game.send(move(id, [PLACES[id]]));
  return game;
}

test("C33: a move that ends within 0.05 cm of an enemy is a charge, and takes an order", () => {
  const game = charging([]);
  expect(notesOf(game.send(move("a", [[47.44, 50]])))).toEqual(["moved"]);
  expect(notesOf(game.send(move("a", [[47.45, 50]])))).toEqual(["moved", "charges"]);
  expect(game.orders("blue")).toBe(2);
});

test("C34, example 5: totals of 5 and 4 do nothing, and nobody may leave", () => {
  const game = charging(["a"]);
  expect(rollsOf(game.endMove(5, 3), "melee").map(({ total }) => total)).toEqual([4, 5]);
  expect(game.refusal(move("ann", [[50, 45]]))).toBe("heldInMelee");
});

test("C34, C36, example 5: 6 against 4 is a hit, and an assegai makes a wound roll of 3 kill", () => {
  const game = charging(["a"]);
  expect(rollsOf(game.endMove(5, 4, 3), "woundEffect")).toMatchObject([{ total: 1, outcome: "killed" }]);
});

test.each([
  ["tulwar", "killed"],
  ["kukri", "killed"],
  ["assegai", "killed"],
  ["sword", "serious"],
])("C36: with a %s a wound roll of 3 reads %s", (blade, outcome) => {
  const game = charging(["a"], { troop: armed("warrior", { blade, weapons: [] }) });
  const stun = outcome === "serious" ? [1] : [];
  expect(rollsOf(game.endMove(1, 6, 3, ...stun), "woundEffect")).toMatchObject([{ outcome }]);
});

test("C34: never more than three against one", () => {
  expect(charging(["a", "b", "c"]).refusal(move("d", [PLACES.d]))).toBe("tooManyAttackers");
});

test("C34: nor may one figure charge into four", () => {
  const around = (degrees) => [
    "private",
    50 + 2.5 * Math.cos((degrees * Math.PI) / 180),
    50 + 2.5 * Math.sin((degrees * Math.PI) / 180),
  ];
  const game = new Field({
    blue: { chief: ["induna", 40, 50] },
    red: { a: around(-90), b: around(-30), c: around(30), d: around(90) },
  });
  expect(game.attempt(move("chief", [[50, 50]]))).toMatchObject({
    code: "tooManyAttackers",
    values: { figure: { figure: "chief" } },
  });
});

test("C30, C34: one that comes round as a fourth in contact stays out of the melee", () => {
  const game = charging(["a", "b", "c"]);
  game.send({ type: "place", places: [{ figure: "d", at: { x: 50, y: 52.5 } }] });
  game.set("d", { stunned: 1, prone: true });
  game.set("d", { stunned: 0 });
  const rolls = rollsOf(game.endMove(6, 1, 1, 1), "melee");
  expect(rolls.map(({ figure }) => figure).sort()).toEqual(["a", "ann", "b", "c"]);
});

test("C35: a melee is fought at the end of each player's move, with the charge counted only once", () => {
  const game = charging(["a"]);
  expect(rollsOf(game.endMove(5, 3), "melee").map(terms)).toEqual([
    { noBlade: -1 },
    { charged: 1, shield: 1 },
  ]);
  expect(rollsOf(game.endMove(3, 5), "melee").map(terms)).toEqual([{ shield: 1 }, { noBlade: -1 }]);
});

test("the melee modifiers of a leader, and of the hesitant, prone, wounded and outnumbered", () => {
  const game = charging(["a", "b"]);
  game.set("ann", { nerve: "hesitant", prone: true, wounds: 1, bladeDrawn: true });
  game.send(
    editCommand(game.battle, {
      squads: game.battle.squads.map((squad) => (squad.id === "red" ? { ...squad, leader: "ann" } : squad)),
    }),
  );
  const [lone] = rollsOf(game.endMove(6, 1, 1, 9, 9, 5), "melee");
  expect(terms(lone)).toEqual({ leader: 1, hesitant: -1, prone: -2, seriousWound: -2, outnumbered: -1 });
});

const three = {
  lone: { id: "lone", modifiers: [] },
  attackers: ["a", "b", "c"].map((id) => ({ id, modifiers: [] })),
};

test("C35: the lone figure's roll meets each attacker's, and it hits only the lowest", () => {
  const outcomes = outcomesOf(() => exchange(three, colonial.tables));
  const faces = [1, 2, 3, 4, 5, 6];
  const throws = faces.flatMap((l) =>
    faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [l, a, b, c]))),
  );
  const counted = (happens) => throws.filter(happens).length / throws.length;
  const chance = (by, on) => chanceOf(outcomes, (hits) => hits.some((hit) => hit.by === by && hit.on === on));
  expect(chance("b", "lone")).toBeCloseTo(
    counted(([l, , b]) => b >= l + 2),
    12,
  );
  expect(chance("lone", "b")).toBeCloseTo(
    counted(([l, a, b, c]) => l >= b + 2 && b < a && b <= c),
    12,
  );
  expect(outcomes.length).toBeLessThan(200);
});

test("a charge's forecast gives the odds of the melee", () => {
  // At +2 against -1 a hit is landed on 26 throws of 36 and taken on 1; an assegai kills on 0 to 3.
  expect(chances(charging([]).forecastMove("a", [PLACES.a]))).toEqual({
    landsHit: share(26, 36),
    takesHit: share(1, 36),
    killsFoe: share(26 * 0.4, 36),
  });
});

test.each([
  ["0", "b"],
  ["1", "a"],
])("C35: the moving player splits a tangle (answer %s leaves the middle enemy to %s)", (answer, target) => {
  const line = (troop, x) => [armed(troop, { shield: false }), x, 50];
  const game = new Field({
    blue: { a: line("warrior", 52.5), b: line("warrior", 57.5) },
    red: { x: line("warrior", 50), y: line("warrior", 55), z: line("warrior", 60) },
  });
  game.endMove();
  expect(game.battle.pending.question.options.map(({ figures }) => figures.toSorted())).toEqual([
    ["a", "y"],
    ["b", "y"],
  ]);
  const rolls = rollsOf(game.choose(answer, 3, 3, 3, 3, 3), "melee");
  expect(rolls.filter(({ figure }) => figure === "y")).toMatchObject([{ target }]);
});

test("C30: a stunned figure holds nobody, and is hit without a roll for an order", () => {
  const game = charging([]);
  game.set("ann", { stunned: 3, wounds: 1, prone: true });
  game.send(move("a", [PLACES.a]));
  game.send(move("b", [PLACES.b]));
  game.send(move("b", [[54, 50]]));
  expect(game.orders("blue")).toBe(3);
  game.send(act("finishOff", "a", "ann"), [6]);
  expect([game.figure("ann").presence, game.orders("blue")]).toEqual(["casualty", 2]);
});

test("C30: the move in which a figure is stunned is not one of those that it misses", () => {
  const game = charging(["a"]);
  // Ann's 6 - 1 against 1 + 2, a serious wound, and one move down.
  game.endMove(6, 1, 3, 1);
  expect(game.condition("a").stunned).toBe(1);
});

test("C37, example 6: charged by two, a regular's 4 is 2: no shot, and he is not hesitant", () => {
  const game = charging(["a", "b"], { loaded: true });
  game.endMove();
  const [nerve] = rollsOf(game.choose("fire", 4, 6, 1, 1));
  expect(nerve).toMatchObject({ die: "average", total: 2, outcome: "notSteady" });
  expect(game.markers("ann")).toEqual([]);
});

test("C37, C39: charged by three, the test is at -3, past the limit on other causes", () => {
  const game = charging(["a", "b", "c"], { loaded: true });
  game.endMove();
  expect(rollsOf(game.choose("fire", 5, 6, 1, 1, 1))[0]).toMatchObject({ total: 2, outcome: "notSteady" });
});

test("C37: a javelin is no firearm", () => {
  const game = new Field({ blue: { chief: ["induna", 40, 50] }, red: { ann: ["warrior", 50, 50] } });
  game.send(move("chief", [PLACES.a]));
  expect(rollsOf(game.endMove(5, 3)).map(({ reason }) => reason)).toEqual(["melee", "melee"]);
});

test("C37: the shot has no protection against it, and falls on an attacker at random", () => {
  const game = charging(["a", "b"], { loaded: true });
  game.set("a", { pace: "run" });
  game.endMove();
  // Steady, a hit, the second attacker, a light wound; a drawn melee; his panic test.
  const entry = game.choose("fire", 5, 3, 4, 9, 5, 1, 1, 6);
  expect(rollsOf(entry, "toHit")).toMatchObject([{ modifiers: [], outcome: "hit" }]);
  expect(rollsOf(entry, "woundEffect")).toMatchObject([{ figure: "b" }]);
  expect(game.markers("ann")).toEqual(["unloaded"]);
});

test("C37: a figure that holds its fire is not asked again", () => {
  const game = charging(["a"], { loaded: true });
  game.endMove();
  game.choose("hold", 5, 3);
  game.endMove(3, 5);
  expect([game.battle.pending, game.markers("ann")]).toEqual([null, []]);
});

const impi = {
  chief: ["induna", 20, 50],
  a: ["warrior", 40, 50],
  b: ["warrior", 39, 46],
  c: ["warrior", 38, 54],
  d: ["warrior", 36, 50],
};
const patrol = { ann: ["private", 50, 50], bob: ["private", 54, 60] };

function touching(game, id) {
  const { at } = game.figure(id);
  return Object.keys(impi).filter(
    (each) => Math.hypot(game.figure(each).at.x - at.x, game.figure(each).at.y - at.y) <= 2.55,
  );
}

test("C7, C8: a mass charge puts three on the nearest enemy, the next on another, and runs the rest up", () => {
  const game = new Field({ impi, patrol });
  const { moves } = game.forecast("massCharge", "chief");
  expect(moves.map(({ figure }) => figure)).toEqual(["a", "b", "c", "d", "chief"]);
  game.send(act("massCharge", "chief"), [1, 1]);
  expect([touching(game, "ann"), touching(game, "bob"), game.orders("impi")]).toEqual([
    ["a", "b", "c"],
    ["d"],
    0,
  ]);
  expect(game.figure("chief").at.x).toBeGreaterThan(40);
  for (const { figure, path } of moves) expect(game.figure(figure).at).toEqual(path.at(-1));
});

test("C7: only the leader launches it", () => {
  expect(new Field({ impi, patrol }).refusal(act("massCharge", "a"))).toBe("unsuited");
});

test("C8: a hesitant leader with nobody else has none to send", () => {
  const game = new Field({ impi: { chief: impi.chief }, patrol });
  game.set("chief", { nerve: "hesitant" });
  expect(game.refusal(act("massCharge", "chief"))).toBe("nobodyToCharge");
});

test("C8: it needs every order unspent, and only natives make it", () => {
  const game = new Field({ impi, patrol: { ...patrol, lt: ["lieutenant", 90, 90] } });
  game.send(move("a", [[47.5, 50]]));
  expect(game.refusal(act("massCharge", "chief"))).toBe("ordersAlreadySpent");
  expect(game.refusal(act("massCharge", "lt"))).toBe("unsuited");
});

test("C8: it ignores the 30 cm, and leaves out the stunned, hesitant and fleeing", () => {
  const game = new Field({ impi: { ...impi, chief: ["induna", 2, 150] }, patrol });
  game.set("a", { stunned: 1 });
  game.set("b", { nerve: "hesitant" });
  game.set("c", { nerve: "fleeing" });
  // The one warrior left must run, to get round the others.
  game.send(act("massCharge", "chief"), [1, 1]);
  expect(touching(game, "ann")).toEqual(["d"]);
  expect(["a", "b", "c"].map((id) => game.at(id))).toEqual([
    [40, 50],
    [39, 46],
    [38, 54],
  ]);
});

test.each([
  ["round a tall wall", { walls: [wall([45, 44], [45, 56])] }, [1]],
  ["to the other side of a low wall", { walls: [wall([48.75, 0], [48.75, 100], LOW)] }, []],
])("C8: a warrior finds a way %s", (_, options, dice) => {
  const game = new Field({ impi: { chief: ["induna", 40, 50] }, patrol: { ann: patrol.ann } }, options);
  expect(notesOf(game.send(act("massCharge", "chief"), dice))).toContain("charges");
});

test("C8: a warrior goes round scrub that would slow him too much", () => {
  const game = new Field(
    { impi: { chief: ["induna", 25, 50] }, patrol: { ann: patrol.ann } },
    { areas: [area(35, 49, 38, 51, SCRUB)] },
  );
  expect(notesOf(game.send(act("massCharge", "chief"), [1]))).toContain("charges");
});
