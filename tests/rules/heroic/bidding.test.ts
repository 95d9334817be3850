import { expect, test } from "vitest";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { sealOf, secretOf } from "../../../src/rules/dice/seal.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { notesOf } from "../game.ts";
import { fightAll, hero, offered, question, skirmish } from "./skirmish.ts";

/** Nobody can wound, so a fight ends with its duel. */
function duel(dice, ann = {}, bob = {}) {
  const champion = (profile) => hero({ might: 3, strength: 1, defence: 10, ...profile });
  const game = skirmish("fight", {
    red: { ann: [champion(ann), 50, 50] },
    blue: { bob: [champion(bob), 52.5, 50] },
  });
  game.send(fightAll, dice);
  return game;
}

function sealed(first, second) {
  const game = duel([4, 5]);
  const secrets = [secretOf(first, "pepper"), secretOf(second, "thyme")];
  game.answer("might:ann");
  game.answer("might:bob");
  for (const secret of secrets) game.answer(sealOf(secret));
  return { game, secrets };
}

function result(game) {
  const told = game.journal.entries.flatMap(({ events }) => events).find(({ note }) => note === "winsDuel");
  return [told.values.winners[0].figure, ...["ann", "bob"].map((id) => game.figure(id).condition.mightSpent)];
}

test("H25: a losing hero is not asked when its Might cannot change the duel", () => {
  expect(result(duel([1, 5]))).toEqual(["bob", 0, 0]);
  expect(result(duel([5, 6], {}, { fight: 4 }))).toEqual(["bob", 0, 0]);
});

test("H25: unanswered, it buys a roll-off or a win at a point a pip", () => {
  const game = duel([4, 5]);
  game.answer("might:ann");
  game.answer("keep");
  expect(offered(game)).toEqual(["1", "2"]);
  game.answer("2");
  expect(result(game)).toEqual(["ann", 2, 0]);
});

test("H26: the winning side is asked only after the losing side says yes", () => {
  const game = duel([4, 5]);
  expect(question(game).figure).toBe("ann");
  game.answer("keep");
  expect(result(game)).toEqual(["bob", 0, 0]);
});

test("H26: when the duel is level, either side may begin", () => {
  const game = duel([4, 4]);
  game.answer("keep");
  expect(question(game).figure).toBe("bob");
});

test.each([
  ["example 4: the higher bid raises its die, and both pay", 2, 1, ["ann", 2, 1]],
  ["the winner pays its whole bid, though a die stops at 6", 3, 1, ["ann", 3, 1]],
  ["the lower bid is lost", 2, 3, ["bob", 2, 3]],
  ["on equal bids both pay and neither die moves", 2, 2, ["bob", 2, 2]],
  ["a bid of more than the hero has loses and costs 1", 4, 1, ["bob", 1, 1]],
  ["a bid of nothing loses and costs 1", 2, 0, ["ann", 2, 1]],
])("H26, %s", (_, first, second, expected) => {
  const { game, secrets } = sealed(first, second);
  for (const secret of secrets) game.answer(secret);
  expect(result(game)).toEqual(expected);
});

test.each([
  ["false", secretOf(3, "thyme")],
  ["missing", ""],
])("H26: a %s reveal loses and costs 1 Might", (_, reveal) => {
  const { game, secrets } = sealed(2, 2);
  game.answer(secrets[0]);
  expect(notesOf(game.answer(reveal))).toContain("falseBid");
  expect(result(game)).toEqual(["ann", 2, 1]);
});

test("H26: the higher bid raises its die even if it was the answer, and one point is enough to bid", () => {
  const game = duel([4, 4], { might: 1 });
  const secrets = [secretOf(1, "pepper"), secretOf(2, "thyme")];
  for (const answer of ["might:ann", "might:bob", ...secrets.map(sealOf), ...secrets]) game.answer(answer);
  expect(result(game)).toEqual(["bob", 1, 2]);
});

test("H26: until both bids are sealed, the journal is the same for any bids but for the seals", () => {
  const stored = (...bids) =>
    JSON.stringify(sealed(...bids).game.journal.entries).replaceAll(/[\da-f]{64}/g, "seal");
  expect(stored(1, 3)).toBe(stored(3, 2));
});

test("H26: a reload in the middle of a bid loses nothing", () => {
  const { game, secrets } = sealed(2, 1);
  game.journal = new Journal(heroic, game.journal.start, JSON.parse(JSON.stringify(game.journal.entries)));
  for (const secret of secrets) game.answer(secret);
  expect(result(game)).toEqual(["ann", 2, 1]);
});
