/** Foundry's own pause, keys and volume govern our battles too. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { act, battleOf, move } from "../rules/game.ts";
import {
  click,
  entering,
  entriesIn,
  GENERATIONS,
  look,
  noticeIn,
  openBattle,
  pointAt,
  run,
  send,
  startEvening,
  storedScene,
  storedToken,
  token,
} from "./evening.ts";

const SQUADS = {
  red: { a: ["private", 10, 10], b: ["private", 10, 20], c: ["private", 10, 30] },
  blue: { foe: ["warrior", 30, 10], far: ["warrior", 90, 50] },
};
/** Longer than the computer waits before a move, in milliseconds. */
const COMPUTERS_DELAY = 2000;

describe.each(GENERATIONS)("on v%i", (generation) => {
  let world, gm, ann;

  beforeAll(async () => {
    world = await startEvening(generation);
    [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann")];
  });
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  async function newBattle() {
    await openBattle(world, gm, battleOf(colonial, SQUADS), { players: { red: "Ann" }, dice: [] });
    await look(ann, [20, 20]);
  }
  const count = async () => (await entriesIn(gm)).length;

  describe("the pause", () => {
    async function pause(paused) {
      await run(gm, `game.togglePause(${paused}, { broadcast: true })`);
      await world.settled();
    }
    beforeAll(async () => {
      await newBattle();
      const door = `await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, 0, 80, 0], door: 1 }])`;
      await run(gm, door);
      await world.settled();
      await pause(true);
    });
    afterAll(() => pause(false));

    test.each([
      ["a shot", () => click(ann, [30, 10])],
      [
        "a move by keys",
        () => ann.page.keyboard.press("ArrowRight").then(() => ann.page.keyboard.press("Enter")),
      ],
      ["a button", () => ann.page.click('[name="takeTurn"][value="endMove"]')],
    ])("refuses a player %s, and says why", async (_, gesture) => {
      const before = await count();
      await run(ann, "internals.session.selection.set([]); internals.session.cancel()");
      await click(ann, [10, 10]);
      expect(await noticeIn(ann)).toBe("");
      await gesture();
      await expect.poll(() => noticeIn(ann)).toContain("The game is paused");
      expect(await count()).toBe(before);
    });

    test("puts back a token that a player turns, and a door that she opens, and tells her why", async () => {
      ann.notifications.length = 0;
      await run(ann, `await ${token("a")}.update({ rotation: 90 })`);
      await run(ann, "await game.scenes.active.walls.contents[0].update({ ds: 1 })");
      await world.settled();
      expect([storedToken(world, "a").rotation, storedScene(world).walls[0].ds]).toEqual([0, 0]);
      expect(ann.notifications.map(({ message }) => message)).toEqual([
        expect.stringContaining("paused"),
        expect.stringContaining("door"),
      ]);
    });

    test("leaves the GM free, and holds the computer until it ends", async () => {
      expect(await send(gm, move("a", [[12, 10]]))).toBeUndefined();
      expect(await send(gm, { type: "assign", squads: ["red"], computer: true })).toBeUndefined();
      const before = await count();
      await gm.page.waitForTimeout(COMPUTERS_DELAY);
      expect(await count()).toBe(before);
      const tracker = await gm.page.locator(".sc-panel").textContent();
      expect([tracker.includes("when the pause ends"), tracker.includes("Hurry")]).toEqual([true, false]);
      await pause(false);
      await expect.poll(count).toBeGreaterThan(before);
      await send(gm, { type: "assign", squads: ["red"], computer: false });
    });
  });

  describe("keys", () => {
    beforeAll(newBattle);

    test("T targets the token under the pointer, and M takes up the tape", async () => {
      await pointAt(ann, [30, 10]);
      await ann.page.keyboard.press("t");
      const state = `return [${token("foe")}.object.isTargeted, internals.session.pointer.tool !== undefined]`;
      expect(await run(ann, state)).toEqual([true, false]);
      await ann.page.keyboard.press("m");
      expect(await run(ann, state)).toEqual([true, true]);
      await ann.page.keyboard.press("Escape");
    });

    test("ours share with Foundry's only those that carry figures", async () => {
      const shared = await run(
        ann,
        `const keysOf = (scope) => [...game.keybindings.actions.keys()]
          .filter((id) => id.startsWith(scope + "."))
          .flatMap((id) => game.keybindings.get(...id.split(".")).map(({ key }) => key));
        return keysOf("scaramuccia").filter((key) => keysOf("core").includes(key));`,
      );
      expect(shared.join(" ")).toBe("ArrowLeft ArrowRight ArrowUp ArrowDown Space Backspace Escape");
    });
  });

  test("our sounds follow Foundry's volume for the interface, and its mute", async () => {
    await run(
      ann,
      `globalThis.heard = [];
      const { connect } = AudioNode.prototype;
      const { setValueAtTime } = AudioParam.prototype;
      AudioParam.prototype.setValueAtTime = function (value, time) {
        this.first = value;
        return setValueAtTime.call(this, value, time);
      };
      GainNode.prototype.connect = function (to) {
        heard.push(this.gain.first);
        return connect.call(this, to);
      };`,
    );
    async function loudnessOfAShot(code) {
      await newBattle();
      await run(ann, `heard.length = 0; ${code}`);
      await click(ann, [10, 10]);
      await gm.loadDice([10, 1]);
      await entering(world, ann, () => send(ann, act("fire", "a", "foe")));
      return run(ann, "return heard[0] ?? 0");
    }
    const volume = (level) => `await game.settings.set("core", "globalInterfaceVolume", ${level});`;

    const full = await loudnessOfAShot(volume(1));
    expect(full).toBeGreaterThan(0);
    expect(await loudnessOfAShot(volume(0.25))).toBeCloseTo(full / 4, 6);
    expect(await loudnessOfAShot(volume(0))).toBe(0);
    expect(await loudnessOfAShot(`${volume(1)} game.audio.globalMute = true;`)).toBe(0);
  });
});
