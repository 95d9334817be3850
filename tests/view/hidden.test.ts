import fc from "fast-check";
import { expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { paintThumbnail } from "../../src/view/art/plan.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { Panel } from "../../src/view/panel/panel.tsx";
import { presentTip } from "../../src/view/tip/present.ts";
import { battleOf, Game } from "../rules/game.ts";
import { htmlOf, sessionAt } from "./memory-host.ts";

/** All that the panel, the tip, the cards and the computer make of a battle, for red's player. */
function shownToRed(game) {
  const session = sessionAt(game.journal, { id: "rita", gm: false, squads: ["red"] });
  session.selection.set(["ann"]);
  const tips = ["bob", "lurker"].map((id) => {
    session.hover.figure.value = id;
    return presentTip(session);
  });
  for (const to of [{ x: 28, y: 20 }, { x: 60, y: 60 }, game.figure("bob").at]) {
    session.pointer.dragTo([{ figure: "ann", through: [to] }]);
    tips.push(presentTip(session));
  }
  const { battle, ruleset } = session.view;
  const computers = {
    ...game.battle,
    squads: game.battle.squads.map((each) => ({ ...each, computer: true })),
  };
  return {
    tips,
    panel: htmlOf(session, Panel),
    canvas: [battle.figures, ruleset.movement.zones(battle, game.figure("ann")), paintThumbnail(battle)],
    cards: [...game.journal.entries.keys()].map((place) => cardOf(GAMES, game.journal, place, ["red"])),
    computer: new Opponent(GAMES.get(ruleset.id), new Journal(ruleset, computers), {
      pick: seededPick(1),
    }).next(),
  };
}

test.each([
  [colonial, "private", [3]],
  [heroic, "archer", [6, 1]],
])("moving a hidden enemy changes nothing that the other side is shown: %#", (ruleset, troop, dice) => {
  const squads = {
    red: { ann: [troop, 20, 20], amy: [troop, 20, 26] },
    blue: { bob: [troop, 120, 20], lurker: [troop, 190, 190, { hidden: true }] },
  };
  const withLurkerAt = (at) => {
    const game = new Game(ruleset, battleOf(ruleset, squads));
    game.send({ type: "begin" }, ruleset === heroic ? dice : []);
    game.send({ type: "place", places: [{ figure: "lurker", at }] });
    return game;
  };
  const usual = shownToRed(withLurkerAt({ x: 180, y: 190 }));
  expect(usual.tips[0]?.title ?? usual.tips[2].title).toBeTruthy();
  const anywhere = fc.record({
    x: fc.integer({ min: 30, max: 115 }),
    y: fc.oneof(fc.constant(20), fc.integer({ min: 5, max: 70 })),
  });
  fc.assert(
    fc.property(anywhere, (at) => {
      const game = withLurkerAt(at);
      fc.pre(game.figure("lurker").hidden);
      expect(shownToRed(game)).toEqual(usual);
    }),
    { seed: 12, numRuns: 60 },
  );
});
