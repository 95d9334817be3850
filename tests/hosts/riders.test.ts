import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { AVERAGE_DIE, D6, D10 } from "../../src/rules/dice/die.ts";
import { gap } from "../../src/rules/geometry/base.ts";
import { area, battleOf, notesOf, rollsOf, table } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const crag = area(52, 8, 56, 16, { ground: "impassable", look: "crag" });
const SET_UP = battleOf(
  colonial,
  {
    red: {
      lancer: ["lancer", 6, 40],
      officer: ["lieutenant", 12, 32],
      rifle: ["private", 44, 12],
      groom: ["private", 6, 22],
      horse: ["horse", 10, 22],
    },
    blue: {
      chief: ["induna", 70, 4],
      a: ["warrior", 60, 11],
      b: ["warrior", 60, 14.5],
      c: ["warrior", 63.5, 12],
    },
    green: { sentry: ["guard", 22, 43.8], elephant: ["elephant", 44, 29] },
  },
  {
    table: table({ width: 75, height: 50, areas: [crag] }),
    sides: { green: { team: "blue", colour: "#15805a" }, blue: { colour: "#1f6f9c" } },
  },
);

/** The lancer comes on at a trot, so that it may gallop. */
const BATTLE = {
  ...SET_UP,
  figures: SET_UP.figures.map((figure) =>
    figure.id === "lancer" ? { ...figure, condition: { ...figure.condition, pace: "trot" } } : figure,
  ),
};
const outcomes = (entry) => rollsOf(entry).map(({ reason, outcome }) => `${reason} ${outcome}`);

describe.each(HOSTS)("riders, elephants and the mass charge on $name", (host) => {
  const play = useHost(host);

  test("a gallop with a lance pass, a shot at an elephant, mounting by a drag, and a mass charge round a crag", () =>
    play(BATTLE, { squads: ["red"] }, async ({ gm, player }) => {
      await gm.loadDice([AVERAGE_DIE, 4]);
      await gm.press("begin");

      // Riding east, the right hand is to the south, where the sentry stands 0.55 cm off.
      await player.click("lancer");
      await player.page.locator('[name="gait"][value="gallop"]').click();
      await player.loadDice([D10, 5], [D6, 4], [D6, 3], [D10, 3]);
      const pass = await player.accepted(() => player.drag("lancer", { x: 36, y: 40 }));
      expect(outcomes(pass)).toContain("woundEffect killed");
      expect((await player.figure("sentry")).presence).toBe("casualty");
      expect((await player.figure("lancer")).at.x).toBeCloseTo(36, 0);
      expect(await player.markers("lancer")).toContain("ran");

      // At 11.75 cm a rifle needs a 5, with +2 for an elephant. A location of 7 is the animal, whose hide adds 3.
      await player.click("rifle");
      await player.pointAt("elephant");
      await expect.poll(() => player.text(".sc-tip")).toMatch(/\+2[^]*70%/);
      await player.loadDice([D10, 3], [D10, 7], [D10, 7]);
      const shot = await player.accepted(() => player.click("elephant"));
      expect(outcomes(shot)).toEqual(["toHit hit", "hitLocation theElephant", "woundEffect noEffect"]);

      await player.accepted(() => player.drag("groom", "horse"));
      expect(await player.figure("horse")).toMatchObject({ presence: "joined", joinedTo: "groom" });

      await player.loadDice([AVERAGE_DIE, 2]);
      await player.press("takeTurn", "endMove");

      // The first click only shows the charge.
      await gm.click("chief");
      const before = await gm.battle();
      await gm.page.locator('[name="take"][value="massCharge"]').click();
      await gm.page.locator(".sc-readied .sc-forecast").waitFor();
      expect(await gm.battle()).toEqual(before);
      await gm.loadDice([D6, 1], [D6, 1], [D6, 1], [D6, 1]);
      const charge = await gm.accepted(() => gm.page.locator(".sc-readied .sc-main").click());
      expect(notesOf(charge).filter((note) => note === "charges")).toHaveLength(3);
      const { figures } = await player.battle();
      const rifle = figures.find(({ id }) => id === "rifle");
      expect(figures.filter((figure) => figure.side === "blue" && gap(figure, rifle) <= 0.05)).toHaveLength(
        3,
      );
    }));
});
