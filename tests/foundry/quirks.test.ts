/** Ways of Foundry that its types or its users report, and that the system must stand. */
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf, move } from "../rules/game.ts";
import { openScreen } from "../table/practice-table.ts";
import {
  click,
  drag,
  entriesIn,
  figureIn,
  look,
  noticeIn,
  openBattle,
  run,
  send,
  startEvening,
  token,
} from "./evening.ts";

const skirmish = () =>
  battleOf(colonial, { red: { a: ["private", 10, 10] }, blue: { foe: ["private", 25, 10] } });

let world, gm, ann;

beforeAll(async () => {
  world = await startEvening(14, { hosted: true });
  [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann")];
});
afterEach(async () => {
  await world.settled();
  expect(world.errors()).toEqual([]);
});
afterAll(() => world.close());

async function play() {
  await openBattle(world, gm, skirmish(), { players: { red: "Ann" }, dice: [] });
  await look(ann, [18, 12]);
}

test("a battle that comes into view opens a collapsed sidebar", async () => {
  await run(ann, "ui.sidebar.expanded = false;");
  await play();
  expect(await run(ann, "return ui.sidebar.expanded;")).toBe(true);
});

test("a slip of the mouse on a target fires at it, and does not drag the shooter", async () => {
  await play();
  await click(ann, [10, 10]);
  const before = (await entriesIn(ann)).length;
  await gm.loadDice([10, 1]);
  await run(ann, `${token("foe")}.object._onDragLeftStart = () => reportError(new Error("A drag began."));`);
  await drag(ann, [25, 10], [25, 13]);
  await expect.poll(async () => (await entriesIn(ann)).length).toBe(before + 1);
  expect((await figureIn(ann, "a")).at).toEqual({ x: 10, y: 10 });
});

test("the squares that a drag crosses are no waypoints of its preview", async () => {
  await play();
  const through = await run(
    ann,
    `const { object, _source: { x, y } } = ${token("a")};
    const base = { ...object.document._source, action: "walk" };
    const foundPath = [[0, 0, false], [40, 40, true], [120, 40, false]]
      .map(([across, down, intermediate]) => ({ ...base, x: x + across, y: y + down, intermediate }));
    object.ruler.refresh({ plannedMovement: { [game.user.id]: { foundPath, unreachableWaypoints: [] } } });
    await Promise.resolve();
    const { command } = internals.session.pointer.drag;
    object._onDragEnd();
    return command.moves[0].through;`,
  );
  expect(through).toEqual([{ x: 13, y: 11 }]);
});

test("a battle goes on without errors while everyone looks at another", async () => {
  await openBattle(world, gm, skirmish());
  const first = await run(gm, "return internals.host.seat.id;");
  await play();
  await run(gm, `await internals.host.seats.find(({ id }) => id === "${first}").send({ type: "begin" });`);
  await world.settled();
  expect(world.stored.Combat.find(({ system }) => system.battle === first).system.stage).toBe("playing");
});

test("Foundry's styles for bare elements do not reach ours", async () => {
  const looks = () =>
    ann.page.evaluate(() =>
      [...document.querySelectorAll(".sc-foundry-tracker :is(button, h2, p, li)")].flatMap((element) =>
        [null, "::before"].map((part) => {
          const { content, textShadow, maxWidth } = getComputedStyle(element, part);
          return [content, textShadow, maxWidth];
        }),
      ),
    );
  await play();
  const before = await looks();
  await ann.page.addStyleTag({
    content: `@layer elements { button, h2, p, li { text-shadow: 0 0 4px red; max-width: 9px; &::before { content: "x" } } }`,
  });
  expect(before.length).toBeGreaterThan(10);
  expect(await looks()).toEqual(before);
});

test.each([0.1, 0])(
  "with a padding of %d, a drag past the edge is refused, not clipped into a move",
  async (padding) => {
    const squads = { red: { a: ["private", 4, 10] }, blue: { foe: ["private", 25, 10] } };
    await openBattle(world, gm, battleOf(colonial, squads), { players: { red: "Ann" }, dice: [] });
    await run(gm, `await game.scenes.active.update({ padding: ${padding} })`);
    await world.settled();
    await look(ann, [4, 10]);
    await drag(ann, [4, 10], [-3, 10]);
    await expect.poll(() => noticeIn(ann)).toContain("table");
    expect((await figureIn(ann, "a")).at).toEqual({ x: 4, y: 10 });
  },
);

test("a token goes by its figure's corners, and takes nobody's camera with it", async () => {
  await play();
  await click(ann, [10, 10]);
  await look(ann, [150, 100]);
  await run(
    ann,
    `Hooks.once("moveToken", (_, { origin, passed }) =>
    (globalThis.went = passed.waypoints.map(({ x, y }) => [x - origin.x, y - origin.y])));`,
  );
  const camera = () => run(ann, "return [canvas.stage.pivot.x, canvas.stage.pivot.y]");
  const before = await camera();
  await send(
    gm,
    move("a", [
      [10, 14],
      [13, 14],
    ]),
  );
  await world.settled();
  expect(await run(ann, "return went")).toEqual([
    [0, 160],
    [120, 160],
  ]);
  expect(await camera()).toEqual(before);
});

test("the simulator's workers start where the system is served from another origin", async () => {
  await play();
  await openScreen(gm.page, "simulator");
  await gm.page.locator('#scaramuccia-simulator [name="battles"]').fill("2");
  await gm.page.click('#scaramuccia-simulator [type="submit"]');
  await expect.poll(() => gm.page.locator("#scaramuccia-simulator .sc-findings").count()).toBe(1);
  await gm.page.keyboard.press("Escape");
});

test.each([
  ["Actor", "figure", "art"],
  ["Item", "weapon", "entry"],
  ["JournalEntryPage", "rules", "topic"],
  ["Combat", "battle", "phase"],
])(
  "a field of %s that a later version renames is migrated before Foundry drops it",
  async (name, type, field) => {
    const code = `
    const model = CONFIG.${name}.dataModels.${type};
    const rename = ({ old, ...rest }) => ({ ...rest, ${field}: old });
    class Later extends model { static FORMAT = new model.FORMAT.constructor("actor", undefined, [rename]); }
    const cleaned = (source) => Later.cleanData(Later.migrateData(source)).${field};
    return [cleaned({ version: 1, old: "kept" }), cleaned({ ${field}: "partial" }), cleaned({ version: 9, ${field}: "newer" })];`;
    expect(await run(gm, code)).toEqual(["kept", "partial", "newer"]);
  },
);
