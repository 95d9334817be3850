import { expect, test } from "vitest";
import { answer, expectRefusal, scaramuccia } from "./bin.ts";

const odds = (line) => ["odds", ...line.split(" ")];

test.each([
  ["duel --dice 2 --fight 3 --vs-dice 1 --vs-fight 3", "win", 143 / 216],
  ["strikes --attacks 2 --strength 3 --defence 5 --wounds 1 --fate 0 --trapped", "slain", 1 - (2 / 3) ** 4],
  ["strikes --attacks 2 --strength 3 --defence 3 --wounds 2 --fate 1", "slain", 1 / 8],
  ["strikes --attacks 9 --strength 1 --defence 9 --wounds 1 --fate 0", "slain", 0],
  ["cast --value 4 --dice 1 --resist-dice 1", "success", 12 / 36],
  ["courage --courage 3", "pass", 21 / 36],
])("odds %s", (line, key, chance) => {
  expect(answer(odds(line))).toEqual({ [key]: expect.closeTo(chance, 10) });
});

test("without --json the odds are for people", () => {
  expect(scaramuccia(odds("duel --dice 1 --fight 4 --vs-dice 1 --vs-fight 3")).stdout).toMatch(
    /Wins the duel +58/,
  );
});

test.each([
  ["duel --dice 0 --fight 3 --vs-dice 1 --vs-fight 3", "--dice"],
  ["strikes --attacks 1 --strength 11 --defence 3 --wounds 1 --fate 0", "--strength"],
  ["cast --value 7 --dice 1 --resist-dice 0", "--value"],
  ["courage", "--courage"],
])("odds %s is refused", (line, cause) => {
  expectRefusal(scaramuccia(odds(line)), cause);
});
