import { describe, expect, test } from "vitest";
import { wall } from "../rules/game.ts";
import { man, skirmish } from "../rules/heroic/skirmish.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

/** A fence runs across the table, and Al stands between Ann and it. */
const { battle } = skirmish(
  "move",
  { red: { ann: [man(), 45, 50], al: [man(), 48, 50] }, blue: { bob: [man(), 150, 150] } },
  { walls: [wall([52, 0], [52, 200], { kind: "low", height: 2 })] },
);

describe.each(HOSTS.slice(0, 2))("a figure's region on $name", (host) => {
  const play = useHost(host);

  test("takes a drop beyond a jump by a way round a friend, and names the jump first", () =>
    play(battle, {}, async ({ gm }) => {
      await gm.hold("ann", { x: 56, y: 50 });
      await expect.poll(() => gm.text(".sc-tip")).toMatch(/jump/i);
      await gm.accepted(() => gm.page.mouse.up());
      expect((await gm.figure("ann")).at.x).toBeGreaterThan(50);
    }));
});
