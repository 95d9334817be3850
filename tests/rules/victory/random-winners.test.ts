import { describe, expect, test } from "vitest";
import { BOTH } from "../both-games.ts";
import { MOMENTS, triples, wronglyWon } from "./small-battles.ts";

describe.each(BOTH)("in the $id game", (game) => {
  test.each(Object.keys(MOMENTS))(
    "every small battle has the winners that the rule gives, at: %s",
    (moment) => {
      expect(wronglyWon(game, moment, triples([-1, 1, 2]))).toEqual([]);
    },
  );
});
