import { describe, expect, it } from "vitest";
import english from "../../lang/en.json";
import italian from "../../lang/it.json";
import { GAMES } from "../../src/games/index.ts";
import { LONGEST_BATTLE } from "../../src/opponent/simulator/self-play.ts";
import { simulate } from "../../src/opponent/simulator/run.ts";
import { serve } from "../../src/opponent/simulator/serve.ts";
import { confidence, meanOf } from "../../src/opponent/simulator/tally.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { reportOf } from "../../src/view/screens/simulator/report.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { battleOf, wall } from "../rules/game.ts";

const SQUADS = { red: { ann: ["private", 20, 20] }, blue: { bob: ["private", 38, 20] } };
const RUN = { start: battleOf(colonial, SQUADS, { name: "<b>Duel</b>" }), battles: 12, seed: 3 };

/** Threads that answer late, and each at a speed of its own. */
function threads(count) {
  const open = new Set();
  return {
    count,
    open(onReply) {
      const [answer, delay] = [serve(GAMES, onReply), 3 * (count - open.size)];
      const thread = {
        send: (request) => setTimeout(() => answer(request), delay),
        close: () => open.delete(thread),
      };
      open.add(thread);
      return thread;
    },
    left: () => open.size,
  };
}

describe("a run", () => {
  it("gives the same tally on one thread and on five, and another for another seed", async () => {
    const tally = await simulate(RUN, threads(1));
    expect(await simulate(RUN, threads(5))).toEqual(tally);
    expect((await simulate({ ...RUN, seed: 4 }, threads(5))).digest).not.toBe(tally.digest);
  });

  it("counts every battle once, and every figure that fell", async () => {
    const { wins, draws, lengths, losses, fallen } = await simulate(RUN, threads(2));
    const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);
    expect([wins.red + wins.blue + draws, total(lengths), total(losses.red)]).toEqual([12, 12, 12]);
    expect(losses.red[1]).toBe(wins.blue);
    expect(total(fallen.red)).toBeGreaterThan(0);
    expect(total(fallen.red)).toBeLessThanOrEqual(losses.red[1]);
  });

  it("stops with the battles that it has, and closes its threads", async () => {
    const [stop, used] = [new AbortController(), threads(3)];
    const onProgress = ({ battles }) => battles === 4 && stop.abort();
    const tally = await simulate({ ...RUN, battles: 1000 }, used, { signal: stop.signal, onProgress });
    expect([tally.battles, used.left()]).toEqual([4, 0]);
  });

  it("fails with the reason when a battle cannot be played", async () => {
    const start = { ...RUN.start, ruleset: "chess" };
    await expect(simulate({ ...RUN, start }, threads(2))).rejects.toThrow('no ruleset "chess"');
  });

  it("ends a battle that has no limit, and whose sides can never meet", async () => {
    const start = battleOf(colonial, SQUADS, { walls: [wall([30, 0], [30, 200])] });
    const tally = await simulate({ start, battles: 1, seed: 1 }, threads(1));
    expect([tally.draws, meanOf(tally.lengths)]).toEqual([1, LONGEST_BATTLE]);
  });
});

it.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [9, 10, 0.5958, 0.9821],
])("Wilson's interval for %i of %i runs from %f to %f", (wins, battles, low, high) => {
  expect(confidence(wins, battles)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

it("the report is in the user's language, keeps names as text and fetches nothing", async () => {
  const tally = await simulate(RUN, threads(1));
  const page = reportOf(wordsFrom("en", english), RUN, tally);
  expect(page).toContain("balance under computer play");
  expect(page).toContain("&lt;b&gt;Duel");
  expect(page).not.toMatch(/<script|<link|(src|href)="(?!data:)|SCARAMUCCIA\./);
  expect(reportOf(wordsFrom("it", italian), RUN, tally)).toMatch(/lang="it"[^]*Chi vince/);
});
