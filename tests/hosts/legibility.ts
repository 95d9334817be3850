/** What keeps someone from reading a page: faults that axe finds, text that is cut off, and words or numbers in the wrong language. */
import axe from "axe-core";

const OURS = ".scaramuccia";

/**
 * Gathers the faults of all that a page shows in turn. Axe is slow, so it runs only for a `thorough` reader, only
 * where there is a kind of element that it has not yet seen, and for contrast alone in Foundry's second theme.
 */
export class Reader {
  faults = [];
  #seen = new Set();

  constructor(page, thorough) {
    Object.assign(this, { page, thorough });
  }

  /** Waits for `scope`, and reads it with every part unfolded. */
  async read(name, scope = OURS) {
    const { page } = this;
    await page.locator(scope).filter({ visible: true }).first().waitFor();
    const faults = await faultsInText(page, scope);
    const folded = await page.evaluateHandle((within) => {
      const parts = [...document.querySelectorAll(`${within} details:not([open])`)];
      for (const part of parts) part.open = true;
      return parts;
    }, scope);
    faults.push(...(await faultsInText(page, scope)));
    if (this.thorough && (await this.#showsSomethingNew(scope)))
      faults.push(...(await faultsInThemes(page, scope)));
    await folded.evaluate((parts) => parts.forEach((part) => (part.open = false)));
    this.faults.push(...[...new Set(faults)].map((fault) => `${name}: ${fault}`));
  }

  async #showsSomethingNew(scope) {
    const kinds = await this.page.evaluate((within) => {
      const kindOf = (element) => `${element.tagName} ${element.className} ${element.getAttributeNames()}`;
      const shown = [...document.querySelectorAll(`${within} *`)].filter((each) => each.checkVisibility());
      return [...new Set(shown.map((each) => `${kindOf(each.parentElement)} > ${kindOf(each)}`))];
    }, scope);
    const before = this.#seen.size;
    for (const kind of kinds) this.#seen.add(`${scope} ${kind}`);
    return this.#seen.size > before;
  }
}

/** The practice table has one theme, and a Foundry page names its own on the body. */
async function faultsInThemes(page, scope) {
  await page.evaluate(`window.axe || void eval(${JSON.stringify(axe.source)})`);
  return page.evaluate(async (within) => {
    const faultsIn = async (theme, options) => {
      const { violations } = await window.axe.run(within, { resultTypes: ["violations"], ...options });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html.slice(0, 160)}`));
    };
    const { classList, style } = document.body;
    // Axe takes a body of no height to clip all that is placed over it, and would judge the contrast of none.
    style.minHeight = "100vh";
    const faults = await faultsIn("dark");
    if (classList.replace("theme-dark", "theme-light")) {
      faults.push(...(await faultsIn("light", { runOnly: ["color-contrast", "link-in-text-block"] })));
      classList.replace("theme-light", "theme-dark");
    }
    return faults;
  }, scope);
}

/** For a language that writes a decimal comma. */
function faultsInText(page, scope) {
  return page.evaluate((within) => {
    // A rule table with a column for each statistic is made to scroll.
    const WIDE_TABLE = ".sc-grid";
    const shown = [...document.querySelectorAll(`${within}, ${within} *`)].filter(
      (element) => element instanceof HTMLElement && element.checkVisibility(),
    );
    const isCutOff = (element) =>
      element.clientWidth > 1 &&
      element.scrollWidth > element.clientWidth + 1 &&
      !element.matches(`input, textarea, ${WIDE_TABLE}`);
    const isCutShort = (element) =>
      element.clientHeight > 1 &&
      element.scrollHeight > element.clientHeight + 2 &&
      ["hidden", "clip"].includes(getComputedStyle(element).overflowY);
    const isOffScreen = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return (left < -1 || right > innerWidth + 1) && !element.closest(WIDE_TABLE);
    };
    const breaksAWord = (element) =>
      [...element.childNodes].some(
        (node) =>
          node instanceof Text &&
          [...node.data.matchAll(/\p{L}{6,}/gu)].some(({ index, 0: word }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const [first, ...rest] = range.getClientRects();
            return rest.some(({ top }) => top > first.top + first.height / 2);
          }),
      );
    const textOf = (element) =>
      element.matches("input[inputmode=decimal]")
        ? element.value
        : [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join(" ");
    return shown.flatMap((element) =>
      [
        isCutOff(element) && "overflows",
        isCutShort(element) && "cut short",
        breaksAWord(element) && "broken word",
        isOffScreen(element) && "off the screen",
        /SCARAMUCCIA\.|@\w+\.\w|\{\w+\}/.test(textOf(element)) && "untranslated",
        /(?<![\w.])\d+\.\d{1,2}(?![\d.])/.test(textOf(element)) && "decimal point",
      ]
        .filter(Boolean)
        .map((fault) => `${fault}: ${element.outerHTML.replace(/\s+/g, " ").slice(0, 160)}`),
    );
  }, scope);
}
