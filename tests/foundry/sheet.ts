/** Helpers shared by the tests of sheets and packs. */
import { expect } from "vitest";
import axe from "axe-core";
import { run } from "./evening.ts";

/** Returns code that evaluates to a document in one of our packs, found by its English name. */
export function packed(pack, name) {
  return `(await game.packs.get("scaramuccia.${pack}").getDocuments()).find(({ _source }) => _source.name === "${name}")`;
}

/** Copies a pack's document into the world, and returns code that evaluates to the copy. */
export async function imported(tab, pack, name) {
  const uuid = await run(
    tab,
    `const original = ${packed(pack, name)};
    const { _id, ...source } = original.toObject();
    return (await original.constructor.create(source)).uuid;`,
  );
  return `(await fromUuid("${uuid}"))`;
}

/** Closes any other sheet, and opens that of the document to which `code` evaluates. */
export async function openSheet(tab, code) {
  const id = await run(
    tab,
    `for (const app of [...foundry.applications.instances.values()]) if (app.document) await app.close();
    return (await ${code}.sheet.render({ force: true })).id;`,
  );
  return tab.page.locator(`[id="${id}"]`);
}

export async function type(sheet, label, text) {
  const field = sheet.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Tab");
}

/** Drops the document to which `code` evaluates, with the drag data that Foundry's directories use. */
export async function drop(tab, sheet, code) {
  const dataTransfer = await tab.page.evaluateHandle(`(async () => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(${code}.toDragData()));
    return transfer;
  })()`);
  await sheet.dispatchEvent("drop", { dataTransfer });
}

/** What JavaScript prints for a value that is missing. */
export const NO_VALUE = /\b(NaN|undefined|null|Infinity)\b|\[object|∞/;

/** A sheet's text, with what its fields hold. */
export function shownOn(sheet) {
  return sheet.evaluate((element) =>
    [element.innerText, ...[...element.querySelectorAll("input, textarea")].map(({ value }) => value)].join(
      "\n",
    ),
  );
}

/** Checks that all text on a sheet is translated and accessible to screen readers. */
export async function expectLegible(tab, sheet) {
  expect(await sheet.evaluate((element) => element.textContent)).not.toMatch(/SCARAMUCCIA\.|TYPES\.|@\w+\./);
  expect(await shownOn(sheet)).not.toMatch(NO_VALUE);
  await tab.page.evaluate(`window.axe ?? eval(${JSON.stringify(axe.source)})`);
  const faults = await run(
    tab,
    `const { violations } = await axe.run(".sc-sheet");
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html));`,
  );
  expect(faults).toEqual([]);
}
