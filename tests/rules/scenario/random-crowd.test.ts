import { describe, expect, test } from "vitest";
import { BOTH } from "../both-games.ts";
import { apart, pairsOf, reservesIn } from "./called.ts";

describe.each(BOTH)("in the $id game, reserves come on", (game) => {
  const { small, called, help } = reservesIn(game);

  test("two hundred at once on a crowded table, none on another", () => {
    const grid = (name, top) =>
      Object.fromEntries(
        Array.from({ length: 100 }, (_, n) => [
          name + n,
          [small, 5 + 10 * (n % 20), top + 8 * Math.floor(n / 20)],
        ]),
      );
    const story = called(200, { size: [200, 160], red: grid("r", 3), blue: grid("b", 120) });
    story.goOn();
    expect(help(story)).toHaveLength(200);
    const standing = story.battle.figures.filter(({ presence }) => presence === "table");
    expect(pairsOf(standing).filter(([a, b]) => apart(a, b) < -1e-6)).toEqual([]);
  });
});
