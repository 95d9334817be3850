import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { GAMES } from "../../src/games/index.ts";
import { AVERAGE_DIE, D10, D6 } from "../../src/rules/dice/die.ts";
import {
  catalogue,
  COLONIAL_ROWS,
  csv,
  entry,
  profile,
  universalVtt,
  WARDEN,
  zipped,
} from "../formats/made-up.ts";
import { played } from "../formats/played.ts";
import { run, token } from "../foundry/evening.ts";
import { openSheet } from "../foundry/sheet.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, confirm, drop, paste } from "./importing.ts";
import { Reader } from "./legibility.ts";

const WINDOW = ":is(dialog.window, .scaramuccia-screen)";
const SCREEN = ":is(dialog.window, .scaramuccia-screen .window-content)";
const LAPTOP = { width: 1366, height: 768 };
/** Axe finds the same in any language, so it reads only one. */
const LANGUAGES = [
  { language: "it", thorough: true },
  { language: "es", thorough: false },
];

const FAULTY = `<button></button>
  <p style="width: 9px; height: 9px; overflow: hidden; white-space: nowrap">2.5 {blank}</p>
  <p style="width: 30px; overflow-wrap: anywhere">Movimiento</p>
  <p style="color: #fff">Unseen in the light</p>
  <p style="color: #222">Unseen in the dark</p>`;

const press = (page, action, id) =>
  page
    .locator(`[name="${action}"]${id ? `[value="${id}"]` : ""}`)
    .first()
    .dispatchEvent("click");

function isInSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}

async function closeScreen(page) {
  const frame = page.locator(WINDOW);
  await frame.locator('.window-bar .sc-close, .window-header [data-action="close"]').dispatchEvent("click");
  await frame.waitFor({ state: "detached" });
}

/** Reads the open screen under each of its tabs, and under each tab of those. */
async function readTabs(reader, name, [action, ...inner] = ["showRuleset", "showTable", "openTab"]) {
  if (!action) return reader.read(name, SCREEN);
  const tabs = reader.page.locator(`${WINDOW} [name="${action}"]`);
  const ids = await tabs.evaluateAll((all) => all.map(({ value, dataset }) => dataset.id ?? value));
  if (ids.length === 0) return readTabs(reader, name, inner);
  for (const id of ids) {
    await press(reader.page, action, id);
    await readTabs(reader, `${name} ${id}`, inner);
  }
}

async function readScreen(reader, id) {
  const { page } = reader;
  await page.locator(`.sc-menu [value="${id}"]`).dispatchEvent("click");
  await page.locator(`${SCREEN} :is(p, label, h3)`).first().waitFor({ state: "attached" });
  await readTabs(reader, id);
  await closeScreen(page);
}

async function turnToScenario(gm, id) {
  await gm.openScreen("scenarios");
  await gm.page.locator(`[name="openScenario"][value="${id}"]`).click();
  await expect.poll(async () => (await gm.battle()).name).toBe(GAMES.openScenario(id).name);
  await gm.page.locator(WINDOW).waitFor({ state: "detached" });
}

async function readColonialPlay(gm, reader) {
  const { page } = gm;
  await reader.read("set-up");
  await gm.loadDice([AVERAGE_DIE, 4]);
  await gm.press("begin");
  await gm.showAll();
  await gm.drag("patrol-4", { x: 45, y: 34 });
  await reader.read("a refused move", ".sc-notice");

  await press(page, "selectIdle");
  await gm.pointAt("impi-5");
  await page.locator(".sc-tip .sc-odds").first().waitFor();
  await reader.read("odds");
  await press(page, "take", "aimedFire");
  await reader.read("targets", ".sc-selection");
  await press(page, "cancel");

  // Three light wounds, a death and the tests for it make a volley long enough to fold.
  await gm.loadDice(...Array(6).fill([D10, 9]), [D10, 9], [D10, 0], ...Array(12).fill([D6, 2]));
  await gm.accepted(() => gm.click("impi-5"));
  await page.locator(".sc-log .sc-tally").first().waitFor();
  await reader.read("a volley");
}

async function readHeroicPlay(gm, reader) {
  const { page } = gm;
  await turnToScenario(gm, "ford");
  await gm.openScreen("setUp");
  await press(page, "openTab", "game");
  await gm.accepted(() => page.locator('select[name="dice"]').selectOption("typed"));
  await closeScreen(page);
  await gm.press("begin");
  await reader.read("real dice", ".sc-question");
  for (const face of ["1", "6"]) {
    await page.locator(".sc-question input").fill(face);
    await gm.accepted(() => page.locator(".sc-question input").press("Enter"));
  }
  await press(page, "selectFigure", "band-3");
  await page.locator(".sc-selection summary").click();
  await page.locator(".sc-side").last().scrollIntoViewIfNeeded();
  expect((await page.locator(".sc-question").boundingBox()).y).toBeGreaterThanOrEqual(0);
  await reader.read("a question and a hero");
  await gm.press("answer", "pass");
  await expect.poll(() => gm.page.locator('[name="takeTurn"]').evaluate(isInSight)).toBe(true);
  await reader.read("a hero's move");
}

async function readImports(gm, reader) {
  const files = {
    "bad.csv": csv(COLONIAL_ROWS).replace("musket", "laser"),
    "army.csv": csv(COLONIAL_ROWS),
    "yard.dd2vtt": universalVtt(),
    "marches.catz": zipped({ "marches.cat": catalogue([entry(profile("March Warden", WARDEN))]) }),
  };
  for (const [name, content] of Object.entries(files)) {
    await drop(gm, name, content);
    await reader.read(name, SCREEN);
  }
  await confirm(gm);
  await paste(gm, "(Reeve: Shield)\n  (3x March Warden: Spear)");
  await confirm(gm);
  await gm.page.locator('.sc-profiles [aria-invalid="true"]').first().waitFor();
  await reader.read("missing profiles", SCREEN);
  await drop(gm, "battle.json", writeBattleFile(played("ford", 60)));
  await reader.read("a saved battle", SCREEN);
  await accept(gm);
}

async function readAftermath(gm, reader) {
  const { page } = gm;
  await gm.openScreen("replay");
  await page.locator(".sc-replay input").press("End");
  await reader.read("a replay and a long log");
  await closeScreen(page);

  await gm.openScreen("simulator");
  await page.locator('.sc-simulator [name="battles"]').fill("1");
  await page.locator('[name="startTest"]').click();
  await page.locator('[name="saveReport"]:enabled').waitFor();
  await reader.read("findings", SCREEN);
  const [report] = await Promise.all([page.waitForEvent("download"), press(page, "saveReport")]);
  const paper = new Reader(await page.context().newPage(), reader.thorough);
  await paper.page.setContent(readFileSync(await report.path(), "utf8"));
  await paper.read("the report", "html");
  await paper.page.close();
  reader.faults.push(...paper.faults);
  await closeScreen(page);

  await gm.openScreen("setUp");
  await gm.press("finish");
  await reader.read("the summary", ".sc-summary");
}

/** What only the practice table has. */
async function readTablesOwn({ page }, reader) {
  await page.locator("#controls").click();
  await reader.read("controls", SCREEN);
  await closeScreen(page);
}

/** What only Foundry has: the chat, the sheets, the rule books and the self-check. */
async function readFoundrysOwn({ page, tab }, reader) {
  await page.locator("#sidebar .tabs").getByText("chat").click();
  await reader.read("the chat", ".chat-log .sc-card");
  await page.evaluate(() => ui.combat.activate());

  const documents = [`${token("patrol-1")}.actor`];
  for (const rules of ["colonial", "heroic"]) {
    const uuids = await run(
      tab,
      `const packs = ["figures", "kit"].map((kind) => game.packs.get("scaramuccia.${rules}-" + kind));
      const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const oneOfEachType = new Map(all.map((each) => [each.type, each])).values();
      const copy = (each) => each.constructor.create({ ...each.toObject(), _id: undefined });
      return (await Promise.all(Array.from(oneOfEachType, copy))).map(({ uuid }) => uuid);`,
    );
    documents.push(...uuids.map((uuid) => `(await fromUuid("${uuid}"))`));
  }
  expect(documents.length).toBeGreaterThan(10);
  for (const document of documents) {
    await openSheet(tab, document);
    await reader.read(`the sheet of ${await run(tab, `return ${document}.name;`)}`, ".sc-sheet");
  }
  const book = '(await game.packs.get("scaramuccia.rules").getDocuments())[0]';
  await openSheet(tab, book);
  await reader.read("a rule book", "[data-rules-page]");
  const uuid = await run(
    tab,
    `return (await JournalEntry.create(${book}.toObject())).pages.contents[0].uuid;`,
  );
  await openSheet(tab, `(await fromUuid("${uuid}"))`);
  await reader.read("the choice of a page's topic", ".journal-entry-page .standard-form");
  await run(tab, `await (await fromUuid("${uuid}")).sheet.close();`);

  await page.dispatchEvent('[data-key="scaramuccia.selfCheck"]', "click");
  await reader.read("the self-check", SCREEN);
  await closeScreen(page);
}

describe.each(LANGUAGES)("at 1366 x 768 in $language, all can be read", ({ language, thorough }) => {
  describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
    const play = useHost(host);
    const tour = (battle, visit) =>
      play(battle, { language }, async ({ gm }) => {
        await gm.page.setViewportSize(LAPTOP);
        const reader = new Reader(gm.page, thorough);
        await visit(gm, reader);
        expect(reader.faults).toEqual([]);
      });

    test("a first visit", () =>
      tour(undefined, async (gm, reader) => {
        const { page, tab } = gm;
        if (tab) {
          await run(
            tab,
            `await Scene.create({ name: "Mine", active: true, grid: { distance: 5, units: "ft" } });`,
          );
          await page.locator('[name="startOnScene"]').first().click();
          await page.locator(`${SCREEN} form`).waitFor();
          await reader.read("first steps, and the width of a scene");
        } else {
          await page.locator("[name=begin]").click();
          await page.locator(".coach").waitFor();
          await reader.read("the coach");
          await page.evaluate(() => void indexedDB.deleteDatabase("scaramuccia"));
          await page.reload();
          await reader.read("the welcome", SCREEN);

          const address = page.url();
          await gm.store({ "battle/damaged": { version: 1, start: {} } }, address);
          await page.goto(address);
          await reader.read("a damaged battle", SCREEN);
        }

        // The checks do see a fault where there is one.
        const planted = new Reader(page, true);
        await page.locator(SCREEN).evaluate((part, html) => void (part.innerHTML = html), FAULTY);
        await planted.read("planted", SCREEN);
        for (const fault of [
          "overflows",
          "cut short",
          "broken word",
          "untranslated",
          "decimal point",
          "button-name",
        ])
          expect(planted.faults.join()).toContain(fault);
        expect(planted.faults.filter((fault) => /contrast.*Unseen/.test(fault))).toEqual([
          expect.stringMatching(/dark, .*in the dark/),
          ...(tab ? [expect.stringMatching(/light, .*in the light/)] : []),
        ]);
      }));

    test("the panel, the tips, the cards and every screen", { timeout: 600_000 }, () =>
      tour(GAMES.openScenario("patrol"), async (gm, reader) => {
        await readColonialPlay(gm, reader);
        await (gm.tab ? readFoundrysOwn : readTablesOwn)(gm, reader);
        const screens = await gm.page
          .locator(".sc-menu [name=openScreen]")
          .evaluateAll((all) => all.map(({ value }) => value));
        expect(screens.length).toBeGreaterThanOrEqual(10);
        for (const screen of screens) await readScreen(reader, screen);

        await turnToScenario(gm, "veldtMap");
        await readScreen(reader, "campaign");
        await gm.press("begin");
        await reader.read("eight sides on a campaign map");
        await readHeroicPlay(gm, reader);
        await readImports(gm, reader);
        await readAftermath(gm, reader);
      }),
    );
  });
});
