/** The gestures of the import screen. */

export async function drop({ page }, name, content) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0))], name));
      document
        .querySelector("canvas")
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.locator(".sc-import :is(h3, b)").getByText(name).waitFor();
}

export const confirm = ({ page }) => page.locator(".sc-import [type=submit]").click();

export async function accept(visit) {
  await confirm(visit);
  await visit.page.locator(".sc-import").waitFor({ state: "detached" });
}

export async function paste({ page }, text) {
  await page.locator(".sc-import textarea").fill(text);
  await page.locator('[name="readPaste"]').click();
  await page.locator(".sc-import form").waitFor();
}
