/** Drives the forms whose controls name a path, as a user would. */

export function formOn(visit) {
  const { page } = visit;
  const control = (path, tag = "") => page.locator(`${tag}[data-path$="${path}"]:visible`).first();
  return {
    async type(path, text) {
      await control(path, ":is(input, textarea)").fill(String(text));
      await control(path, ":is(input, textarea)").press("Tab");
    },
    /** Picks the first option whose label begins so. */
    async pick(path, label) {
      const select = control(path, "select");
      await select.selectOption(
        await select
          .locator("option", { hasText: new RegExp(`^\\s*${label}`) })
          .first()
          .getAttribute("value"),
      );
    },
    press: (name) => page.getByRole("button", { name }).filter({ visible: true }).first().click(),
    act: (action, id) =>
      page
        .locator(`[data-action="${action}"]${id ? `[data-id$="${id}"]` : ""}:visible`)
        .last()
        .click(),
  };
}

/** Hands every squad to the computer, and hurries it to a result. */
export async function playToTheEnd(gm) {
  const handOver = gm.page.locator('.sc-squad [name="handOver"][aria-pressed="false"]');
  while ((await handOver.count()) > 0) await gm.accepted(() => handOver.first().click());
  await gm.page.locator('[name="hurry"]').dispatchEvent("click");
  await gm.page.locator(".sc-summary").waitFor({ timeout: 200_000 });
  return gm.battle();
}
