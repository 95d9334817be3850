/**
 * A club's first evening, played with the mouse. The stand-in and a licensed Foundry run this same script, so it uses
 * only the page, Foundry's documented API and our public one, and no step counts on what the dice show.
 */
import assert from "node:assert/strict";

export const [GM, ...PLAYERS] = ["Gamemaster", "Ann", "Bob"];
const WIDTH = 120;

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
      const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.dimensions;
      const scale = Math.min((innerWidth - 560) / sceneWidth, (innerHeight - 200) / sceneHeight);
      canvas.pan({ x: sceneX + sceneWidth / 2 + 130 / scale, y: sceneY + sceneHeight / 2, scale });
      globalThis.entered = [];
      Hooks.on("scaramuccia.entry", (entry) => globalThis.entered.push(entry));
    });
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

/** Uploads a picture of 1,920 by 1,280 pixels, and gives its path. */
function uploadScan({ page }) {
  return page.evaluate(async () => {
    const picture = new OffscreenCanvas(1920, 1280);
    const pen = picture.getContext("2d");
    pen.fillStyle = "#b9b184";
    pen.fillRect(0, 0, 1920, 1280);
    pen.strokeRect(160, 160, 1600, 960);
    const file = new File([await picture.convertToBlob()], "scan.png", { type: "image/png" });
    const files = foundry.applications.apps.FilePicker.implementation;
    return (await files.upload("data", `worlds/${game.world.id}`, file, {}, { notify: false })).path;
  });
}

/** As Foundry's own dialog would, with every default left alone. */
export function makeSceneByApi({ page }, name, src) {
  return page.evaluate(
    async ([name, src]) => {
      const picture =
        game.release.generation < 14
          ? { background: { src } }
          : { levels: [{ _id: "defaultLevel0000", name, background: { src } }] };
      await (await Scene.implementation.create({ name, width: 1920, height: 1280, ...picture })).view();
    },
    [name, src],
  );
}

async function dropSquad(gm, side, counts, at, player) {
  const form = gm.page.locator('[data-submit="muster"]');
  await form.locator('[name="side"]').selectOption(side);
  for (const field of await form.locator('[name^="troop-"]').all()) {
    const count = String(counts[(await field.getAttribute("name")).slice("troop-".length)] ?? "");
    if (count !== (await field.inputValue())) await field.fill(count);
  }
  await form.locator('[type="submit"]').click();
  await gm.entering(() => gm.click(at));
  await gm.entering(() => gm.page.locator('[data-change="assign"]').last().selectOption({ label: player }));
}

/** Gives the first answer to each question, by whoever is asked. */
async function answerAll(seats) {
  for (let asked; (asked = (await seats[0].battle()).question);) {
    const button = `[data-action="answer"][data-step="${asked.step}"]`;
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
  const play = (title, run) => step(title, seats, run);

  await play(
    "A new, paused world shows its GM how to start, and offers no battle on the splash scene",
    async () => {
      await gm.page.locator('.sc-foundry-tracker [data-action="firstBattle"]').waitFor();
      assert.equal(await gm.page.locator('[data-action="startOnScene"]').count(), 0);
      assert.equal(await gm.page.evaluate(() => game.paused), true);
    },
  );

  await play("The GM makes a scene from a scan, gives its width and starts a battle", async () => {
    await makeScene(gm, "Club table", await uploadScan(gm));
    await gm.openTab("combat");
    await gm.press('[data-action="startOnScene"][data-ruleset="colonial"]');
    const width = gm.page.locator('[data-submit="calibrate"] [name="width"]');
    assert.equal(await width.inputValue(), "180");
    await width.fill(String(WIDTH));
    await gm.press('[data-submit="calibrate"] [type="submit"]');
    await gm.sitDown();
    const across = await gm.page.evaluate(
      () => canvas.dimensions.sceneWidth / canvas.dimensions.distancePixels,
    );
    assert.equal(Math.round(across), WIDTH);
  });

  await play("The GM drops three squads, gives them to two players and begins", async () => {
    await dropSquad(gm, "side1", { private: 3, lieutenant: 1 }, { x: 30, y: 30 }, "Ann");
    await dropSquad(gm, "side2", { warrior: 1, induna: 1 }, { x: 46, y: 30 }, "Bob");
    await dropSquad(gm, "side2", { warrior: 5, induna: 1 }, { x: 50, y: 66 }, "Bob");
    await gm.entering(() => gm.press('.sc-set-up [data-action="begin"]'));
  });

  const [ann, bob] = [new Seat(await join("Ann")), new Seat(await join("Bob"))];
  Object.assign(seats, { ann, bob });

  await play("Two players join, and are told of the pause until the GM lifts it", async () => {
    for (const player of [ann, bob]) await player.sitDown();
    await ann.page.locator(".sc-foundry-paused").waitFor();
    await gm.press('[data-action="resume"]');
    await ann.page.locator(".sc-foundry-paused").waitFor({ state: "detached" });
  });

  await play("A player boxes her squad and drags it, as one command", async () => {
    const { at } = await ann.figure("squad1-1");
    await ann.drag({ x: 20, y: 20 }, { x: 36, y: 40 });
    const { command } = await ann.entering(() => ann.drag("squad1-1", { x: at.x + 5, y: at.y }));
    assert.equal(command.moves?.length, 4);
    await bob.until((x) => Math.abs(scaramuccia.figure("squad1-1").at.x - x) < 0.3, at.x + 5);
    await ann.entering(() => ann.press('[data-action="takeTurn"][data-id="endMove"]'));
    await bob.entering(() => bob.press('[data-action="takeTurn"][data-id="endMove"]'));
  });

  await play("She shoots, and everyone gets the card", async () => {
    await ann.click("squad1-3");
    const { command, rolls } = await ann.entering(() => ann.click("squad3-1"));
    assert.deepEqual([command.action, rolls.length > 0], ["fire", true]);
    await answerAll([ann, bob]);
    await bob.until(() => game.messages.contents.some(({ rolls }) => rolls.length > 0));
    await ann.entering(() => ann.press('[data-action="takeTurn"][data-id="endMove"]'));
    await answerAll([ann, bob]);
  });

  await play(
    "The other player charges, and a question outlasts the reload of whoever must answer it",
    async () => {
      await bob.until(() => scaramuccia.battle().due.includes("side2"));
      await bob.entering(() => bob.drag("squad2-1", "squad1-2"));
      await bob.entering(() => bob.press('[data-action="takeTurn"][data-id="endMove"]'));
      const { question } = await bob.battle();
      assert.notEqual(question, null);
      await reload(ann.page);
      await ann.sitDown();
      await ann.entering(() => ann.press(`[data-action="answer"][data-step="${question.step}"]`));
      await answerAll([ann, bob]);
    },
  );

  await play("After the GM's reload all three have the same battle, and play goes on", async () => {
    await reload(gm.page);
    await gm.sitDown();
    const stateOf = async (seat) =>
      (await seat.battle()).figures.map(({ id, at, markers }) => [id, at, markers]);
    for (const player of [ann, bob]) assert.deepEqual(await stateOf(player), await stateOf(gm));
    await ann.entering(() => ann.press('[data-action="takeTurn"][data-id="endMove"]'));
  });
  return seats;
}
