/** The set-up screen, on either host. */

/** One of its controls, by its name and, for a button that has one, its value. */
export const control = ({ page }, name, value) =>
  page.locator(`.sc-set-up :not(form)[name="${name}"]${value ? `[value="${value}"]` : ""}`);

export const press = (gm, name, value) => control(gm, name, value).click();

export const openTab = (gm, id) => press(gm, "openTab", id);

/** Types into a field and leaves it. */
export async function enter(field, text) {
  await field.fill(String(text));
  await field.press("Tab");
}

/** Sets down a squad, such as `{ private: 5 }`, and returns its id. */
export async function dropSquad(gm, side, counts, at) {
  await gm.page.locator('form[name="muster"] [name="side"]').selectOption(side);
  for (const [troop, count] of Object.entries(counts))
    await control(gm, `troop-${troop}`).fill(String(count));
  await press(gm, "muster");
  await gm.accepted(() => gm.click(at));
  return (await gm.battle()).squads.at(-1).id;
}
