/**
 * A club's first evening, played with the mouse. The stand-in and a licensed Foundry run this same script, so it uses
 * only the page, Foundry's documented API and our public one, and no step counts on what the dice show.
 */
import assert from "node:assert/strict";

export const [GM, ...PLAYERS] = ["Gamemaster", "Ann", "Bob"];
/** At the offered width, the smallest token that Foundry allows on this scan is three bases wide. */
const SCAN = { width: 1200, height: 800 };
const OFFERED_WIDTH = 180;
/** How far inside the edge of a base a click falls, in centimetres. */
const MARGIN = 0.15;
/** The gap between two bases of a rank, in centimetres. A drop is rounded to a pixel of the scan, which is 0.15. */
const CLOSE_ORDER = 0.25;

/** One user's page. */
class Seat {
  constructor(page) {
    this.page = page;
  }

  battle() {
    return this.page.evaluate(() => scaramuccia.battle());
  }

  until(isSo, given) {
    return this.page.waitForFunction(isSo, given, { polling: 50 });
  }

  async figure(id) {
    return this.page.evaluate((it) => scaramuccia.figure(it), id);
  }

  /** Waits for the battle's scene, brings the table into view, and starts a list of the commands that are entered. */
  async sitDown() {
    await this.until(
      () => globalThis.game?.ready && canvas.ready && scaramuccia.battle()?.scene === canvas.scene.id,
    );
    await this.page.locator(".sc-foundry-tracker .sc-tracker").waitFor();
    await this.page.evaluate(() => {
      globalThis.entered = [];
      Hooks.on("scaramuccia.entry", (entry) => globalThis.entered.push(entry));
    });
    await this.look({ x: 90, y: 60 }, OFFERED_WIDTH);
  }

  /** Shows `across` centimetres round a point, clear of the sidebar. */
  look(at, across) {
    return this.page.evaluate(
      ([at, across]) => {
        const { sceneX, sceneY, distancePixels } = canvas.dimensions;
        const scale = (innerWidth - 560) / (across * distancePixels);
        const [x, y] = [sceneX + at.x * distancePixels, sceneY + at.y * distancePixels];
        canvas.pan({ x: x + 130 / scale, y, scale });
      },
      [at, across],
    );
  }

  /** A point just inside a figure's base, on the side of its nearest neighbour, who must be in close order. */
  async edgeOf(id) {
    const { figures } = await this.battle();
    const { at, base } = figures.find((each) => each.id === id);
    const [{ x, y, apart }] = figures
      .filter((each) => each.id !== id)
      .map((each) => ({ ...each.at, apart: Math.hypot(each.at.x - at.x, each.at.y - at.y) }))
      .sort((a, b) => a.apart - b.apart);
    assert.ok(apart < base + 2 * CLOSE_ORDER, `${id} is not in close order`);
    const share = (base / 2 - MARGIN) / apart;
    return { x: at.x + (x - at.x) * share, y: at.y + (y - at.y) * share };
  }

  async clickEdgeOf(id) {
    const edge = await this.edgeOf(id);
    await this.look(edge, 50);
    await this.click(edge);
  }

  /** `where` is a figure's id, or a point in centimetres. */
  async pointAt(where) {
    const point = typeof where === "string" ? (await this.figure(where)).at : where;
    const { x, y } = await this.page.evaluate((at) => {
      const { sceneX, sceneY, distancePixels } = canvas.dimensions;
      const client = canvas.clientCoordinatesFromCanvas({
        x: sceneX + at.x * distancePixels,
        y: sceneY + at.y * distancePixels,
      });
      return { x: client.x, y: client.y };
    }, point);
    await this.page.mouse.move(x, y, { steps: 4 });
  }

  async click(where) {
    await this.pointAt(where);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async drag(from, to) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  press(selector) {
    return this.page.locator(selector).first().click();
  }

  /** Gives the first entry that follows a gesture. */
  async entering(gesture) {
    const before = await this.page.evaluate(() => globalThis.entered.length);
    await gesture();
    return (await this.until((place) => globalThis.entered[place], before)).jsonValue();
  }

  async openTab(tab) {
    if (!(await this.page.locator(`#${tab}.active`).isVisible()))
      await this.press(`#sidebar [data-action="tab"][data-tab="${tab}"]`);
  }
}

/** Gives the path of the picture. */
function uploadScan({ page }) {
  return page.evaluate(async ({ width, height }) => {
    const picture = new OffscreenCanvas(width, height);
    const pen = picture.getContext("2d");
    pen.fillStyle = "#b9b184";
    pen.fillRect(0, 0, width, height);
    pen.strokeRect(100, 100, width - 200, height - 200);
    const file = new File([await picture.convertToBlob()], "scan.png", { type: "image/png" });
    const files = foundry.applications.apps.FilePicker.implementation;
    return (await files.upload("data", `worlds/${game.world.id}`, file, {}, { notify: false })).path;
  }, SCAN);
}

/** As Foundry's own dialog would, with every default left alone. */
export function makeSceneByApi({ page }, name, src) {
  return page.evaluate(
    async ([name, src, size]) => {
      const picture =
        game.release.generation < 14
          ? { background: { src } }
          : { levels: [{ _id: "defaultLevel0000", name, background: { src } }] };
      await (await Scene.implementation.create({ name, ...size, ...picture })).view();
    },
    [name, src, SCAN],
  );
}

/** Returns the ids of the squad's figures. */
async function dropSquad(gm, side, counts, at, player) {
  const before = (await gm.battle()).figures.length;
  const form = gm.page.locator('form[name="muster"]');
  await form.locator('[name="side"]').selectOption(side);
  for (const field of await form.locator('[name^="troop-"]').all()) {
    const count = String(counts[(await field.getAttribute("name")).slice("troop-".length)] ?? "");
    if (count !== (await field.inputValue())) await field.fill(count);
  }
  await form.locator('[type="submit"]').click();
  await gm.entering(() => gm.click(at));
  await gm.entering(() =>
    gm.page.locator('.sc-set-up [name="player"]').last().selectOption({ label: player }),
  );
  return (await gm.battle()).figures.slice(before).map(({ id }) => id);
}

/** Drags each figure up to the one before it. */
async function closeUp(gm, rank) {
  for (const [index, id] of rank.slice(1).entries()) {
    const [{ at: last }, { at, base }] = [await gm.figure(rank[index]), await gm.figure(id)];
    const share = (base + CLOSE_ORDER) / Math.hypot(at.x - last.x, at.y - last.y);
    await gm.look(at, 45);
    await gm.entering(() =>
      gm.drag(id, { x: last.x + (at.x - last.x) * share, y: last.y + (at.y - last.y) * share }),
    );
  }
}

/** Gives the first answer to each question, by whoever is asked. */
async function answerAll(seats) {
  for (let asked; (asked = (await seats[0].battle()).question);) {
    const button = `[data-step="${asked.step}"] [name="answer"]`;
    const seat = await Promise.any(
      seats.map((each) =>
        each.page
          .locator(button)
          .first()
          .waitFor()
          .then(() => each),
      ),
    );
    await seats[0].entering(() => seat.press(button));
  }
}

/**
 * `club.join(name)` gives a user's page once it is ready, and `club.reload(page)` loads it again.
 * `club.step(title, pages, run)` runs one step. `club.makeScene` may take the place of `makeSceneByApi`.
 */
export async function playEvening({ join, reload, step, makeScene = makeSceneByApi }) {
  const gm = new Seat(await join(GM));
  const seats = { gm };
  let rank, chargers, targets;
  const play = (title, run) => step(title, seats, run);

  await play(
    "A new, paused world shows its GM how to start, and offers no battle on the splash scene",
    async () => {
      await gm.page.locator('.sc-foundry-tracker [name="firstBattle"]').waitFor();
      assert.equal(await gm.page.locator('[name="startOnScene"]').count(), 0);
      assert.equal(await gm.page.evaluate(() => game.paused), true);
    },
  );

  await play("The GM makes a scene from a scan, takes the offered width and starts a battle", async () => {
    await makeScene(gm, "Club table", await uploadScan(gm));
    await gm.openTab("combat");
    await gm.press('[name="startOnScene"][value="colonial"]');
    const width = gm.page.locator('[name="sceneWidth"] [name="width"]');
    assert.equal(parseFloat(await width.inputValue()), OFFERED_WIDTH);
    await gm.press('[name="sceneWidth"] [type="submit"]');
    await gm.sitDown();
    const { sceneWidth, distancePixels } = await gm.page.evaluate(() => ({ ...canvas.dimensions }));
    assert.deepEqual([sceneWidth, Math.round(sceneWidth / distancePixels)], [SCAN.width, OFFERED_WIDTH]);
  });

  await play(
    "The GM drops three squads, gives them to two players, closes their ranks and begins",
    async () => {
      rank = await dropSquad(gm, "side1", { private: 3, lieutenant: 1 }, { x: 30, y: 30 }, "Ann");
      chargers = await dropSquad(gm, "side2", { warrior: 1, induna: 1 }, { x: 46, y: 30 }, "Bob");
      targets = await dropSquad(gm, "side2", { warrior: 5, induna: 1 }, { x: 50, y: 66 }, "Bob");
      await closeUp(gm, rank);
      await closeUp(gm, targets.slice(0, 2));
      await gm.entering(() => gm.press(".sc-set-up [name=begin]"));
    },
  );

  const [ann, bob] = [new Seat(await join("Ann")), new Seat(await join("Bob"))];
  Object.assign(seats, { ann, bob });

  await play("Two players join, and are told of the pause until the GM lifts it", async () => {
    for (const player of [ann, bob]) await player.sitDown();
    await ann.page.locator(".sc-foundry-paused").waitFor();
    await ann.page.locator(".user-config").waitFor({ state: "detached" });
    await gm.press('[name="resume"]');
    await ann.page.locator(".sc-foundry-paused").waitFor({ state: "detached" });
  });

  await play(
    "In close order, a click near the edge of a base picks that figure and no neighbour",
    async () => {
      for (const id of rank) {
        await ann.clickEdgeOf(id);
        const picked = await ann.page.evaluate(() =>
          canvas.tokens.controlled.map(({ document }) => document.flags.scaramuccia.figure),
        );
        assert.deepEqual(picked, [id]);
      }
    },
  );

  await play("A player boxes her squad and drags it, as one command", async () => {
    const { at } = await ann.figure(rank[0]);
    await ann.look(at, 60);
    await ann.drag({ x: 20, y: 20 }, { x: 36, y: 40 });
    const { command } = await ann.entering(() => ann.drag(rank[0], { x: at.x + 5, y: at.y }));
    assert.equal(command.moves?.length, 4);
    await bob.until(([id, x]) => Math.abs(scaramuccia.figure(id).at.x - x) < 0.3, [rank[0], at.x + 5]);
    await ann.entering(() => ann.press('[name="takeTurn"][value="endMove"]'));
    await bob.entering(() => bob.press('[name="takeTurn"][value="endMove"]'));
  });

  await play("She shoots one of a rank by the edge of its base, and everyone gets the card", async () => {
    await ann.clickEdgeOf(rank[0]);
    const { command, rolls } = await ann.entering(() => ann.clickEdgeOf(targets[0]));
    assert.deepEqual(
      [command.action, command.figures, command.target, rolls.length > 0],
      ["fire", [rank[0]], targets[0], true],
    );
    await answerAll([ann, bob]);
    await bob.until(() => game.messages.contents.some(({ rolls }) => rolls.length > 0));
    await ann.entering(() => ann.press('[name="takeTurn"][value="endMove"]'));
    await answerAll([ann, bob]);
  });

  await play(
    "The other player charges, and a question outlasts the reload of whoever must answer it",
    async () => {
      await bob.until(() => scaramuccia.battle().due.includes("side2"));
      await bob.entering(() => bob.drag(chargers[0], rank[1]));
      await bob.entering(() => bob.press('[name="takeTurn"][value="endMove"]'));
      const { question } = await bob.battle();
      assert.notEqual(question, null);
      await reload(ann.page);
      await ann.sitDown();
      await ann.entering(() => ann.press(`[data-step="${question.step}"] [name="answer"]`));
      await answerAll([ann, bob]);
    },
  );

  await play("After the GM's reload all three have the same battle, and play goes on", async () => {
    await reload(gm.page);
    await gm.sitDown();
    const stateOf = async (seat) =>
      (await seat.battle()).figures.map(({ id, at, markers }) => [id, at, markers]);
    for (const player of [ann, bob]) assert.deepEqual(await stateOf(player), await stateOf(gm));
    await ann.entering(() => ann.press('[name="takeTurn"][value="endMove"]'));
  });
  return seats;
}
