/** The New table form, on either host. */

export const field = ({ page }, name) => page.locator(`form[name="table"] [name="${name}"]`);

export const choosePicture = (gm, name, buffer) =>
  field(gm, "picture").setInputFiles({ name, mimeType: "", buffer });

/** Presses the form's button, and returns the battle once the form has closed. */
export async function createTable(gm) {
  await gm.page.locator('form[name="table"] [type="submit"]').click();
  await gm.page.locator('form[name="table"]').waitFor({ state: "detached" });
  return gm.battle();
}

/** In Foundry it lies over the menu. */
export const closeSetUp = ({ page }) =>
  page
    .locator('[data-screen="setUp"] .window-bar .sc-close, #scaramuccia-setUp [data-action="close"]')
    .click();

/** The bytes that the host keeps as the table's picture. */
export async function storedPicture(gm) {
  const { source } = (await gm.battle()).picture;
  const address = await gm.page.evaluate(async (source) => {
    const fromStore = (found) => {
      indexedDB.open("scaramuccia").onsuccess = ({ target }) => {
        const reading = target.result.transaction("kept").objectStore("kept").get(`picture/${source}`);
        reading.onsuccess = () => found(reading.result);
      };
    };
    const file = globalThis.game ? await (await fetch(source)).blob() : await new Promise(fromStore);
    return new Promise((read) =>
      Object.assign(new FileReader(), { onload: ({ target }) => read(target.result) }).readAsDataURL(file),
    );
  }, source);
  return Buffer.from(address.split(",")[1], "base64");
}
