import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { awaitedFrom, whenAwaited } from "../../src/view/turn-alert.ts";

const PATROL = GAMES.openScenario("patrol");
const GM = { id: "gm", gm: true, squads: [] };
const ANN = { id: "ann", gm: false, squads: ["patrol"] };

/** Ann has the British, and the Zulu are the GM's unless the computer has them. */
function seat(sender, due, { asked, computer = false } = {}) {
  const squads = PATROL.squads.map((squad) =>
    squad.id === "patrol" ? { ...squad, player: "ann" } : { ...squad, computer },
  );
  const pending = asked ? { question: { kind: "choice", figure: asked } } : null;
  const battle = { ...PATROL, stage: "playing", squads, pending };
  return {
    sender,
    journal: { battle, ruleset: { ...GAMES.findRuleset("colonial"), due: () => ({ sides: [due] }) } },
  };
}

describe("whom the battle waits for", () => {
  test("a player is called for their own move, and the GM only for a squad that nobody else has", () => {
    expect([ANN, GM].map((user) => awaitedFrom(seat(user, "british")))).toEqual(["move", undefined]);
    expect([ANN, GM].map((user) => awaitedFrom(seat(user, "zulu")))).toEqual([undefined, "move"]);
    expect(awaitedFrom(seat(GM, "zulu", { computer: true }))).toBeUndefined();
  });

  test("a question calls whoever has the figure, whosever move it is", () => {
    const asked = "patrol-4";
    expect([ANN, GM].map((user) => awaitedFrom(seat(user, "zulu", { asked })))).toEqual([
      "answer",
      undefined,
    ]);
  });

  test("a player is told once each time that play comes round", () => {
    const calls = [];
    let changed;
    const host = { watch: (listener) => (changed = listener) };
    whenAwaited(host, (call) => calls.push(call));
    for (const due of ["zulu", "british", "british", "zulu", "british"]) {
      host.seat = seat(ANN, due);
      changed();
    }
    expect(calls).toEqual(["move", "move"]);
  });
});
