/** Hands every squad to the computer, and hurries it to a result. */
export async function playToTheEnd(gm) {
  const handOver = gm.page.locator('.sc-squad [name="handOver"][aria-pressed="false"]');
  while ((await handOver.count()) > 0) await gm.accepted(() => handOver.first().click());
  await gm.page.locator('[name="hurry"]').dispatchEvent("click");
  await gm.page.locator(".sc-summary").waitFor({ timeout: 200_000 });
  return gm.battle();
}
