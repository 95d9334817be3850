import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { D6 } from "../../src/rules/dice/die.ts";
import { rollsOf } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const [CAPTAIN, WARLORD] = ["watch-3", "band-3"];
const PLACES = { [CAPTAIN]: { x: 37.74, y: 30 }, [WARLORD]: { x: 41.7, y: 24 } };

/** The captain already stands at the fence, and the warlord has crossed the stream. */
const FORD = GAMES.openScenario("ford");
const AT_THE_FENCE = {
  ...FORD,
  figures: FORD.figures.map((figure) => ({ ...figure, at: PLACES[figure.id] ?? figure.at })),
};

const dice = (...faces) => faces.map((face) => [D6, face]);
const bid = (visit, points) =>
  visit.accepted(() => visit.page.locator(`[name="bid"][value="${points}"]`).first().click());

/** The player has the raiders and the GM the wardens. */
async function assault({ gm, player }) {
  await gm.loadDice(...dice(1, 6));
  await gm.press("begin");
  await gm.press("answer", "pass");

  // H7: a move through the captain's zone is refused, though it ends outside.
  await player.drag(WARLORD, { x: 41.7, y: 26 }, { x: 41.7, y: 36 });
  await expect.poll(() => player.text(".sc-notice")).toMatch(/from Captain; only a charge/);
  expect((await player.figure(WARLORD)).at).toEqual(PLACES[WARLORD]);

  // H30: dropped on the captain, the warlord stops against his own side of the fence.
  await player.accepted(() => player.drag(WARLORD, CAPTAIN));
  expect((await player.figure(WARLORD)).at.x).toBeCloseTo(40.25, 1);
  expect(await player.markers(WARLORD)).toContain("engaged");

  for (const action of ["finishMoving", "finishShooting"]) {
    await player.press("takeTurn", action);
    await gm.press("takeTurn", action);
  }
  await gm.press("answer", "pass");
  await player.press("answer", "pass");

  // H26: best dice of 4 and 5, and bids of 2 and 1.
  await gm.loadDice(...dice(4, 1, 5, 1));
  await player.press("takeTurn", "fightTheRest");
  await player.press("answer", `might:${WARLORD}`);
  await gm.press("answer", `might:${CAPTAIN}`);
  await bid(player, 2);
  const { entries } = await gm.journal();
  expect(entries.at(-1).command.answer).toMatch(/^[\da-f]{64}$/);
  expect(await gm.markers(WARLORD)).toContain("might 3");

  // H31, H32: the fence stops the one wound, and the winner backs away.
  await gm.loadDice(...dice(5, 3, 1, 6, 1));
  await bid(gm, 1);
  await expect.poll(async () => (await gm.battle()).round).toBe(2);
  const rolls = (await gm.journal()).entries.flatMap((entry) => rollsOf(entry, "barrier"));
  expect(rolls.map(({ outcome }) => outcome)).toEqual(["stopped"]);
  expect(await gm.markers(CAPTAIN)).toEqual(["might 1", "will 1", "fate 1"]);
  expect(await gm.markers(WARLORD)).toEqual(["might 1", "will 1", "fate 1"]);
  expect((await gm.figure(WARLORD)).at.x).toBeCloseTo(42.25, 0);
}

describe.each(HOSTS)("the ford on $name", (host) => {
  const play = useHost(host);

  test("a whole turn, with a refused move, a fight across the fence and a secret bid", async () => {
    await play(AT_THE_FENCE, { squads: ["band", "stalkers"] }, assault);
  }, 480_000);
});
