/** What keeps someone from reading a page: faults that axe finds, text that is cut off, and words or numbers in the wrong language. */
import axe from "axe-core";

const OURS = ".scaramuccia";

export async function faultsForScreenReaders(page, scope = OURS) {
  await page.evaluate(`window.axe || void eval(${JSON.stringify(axe.source)})`);
  return page.evaluate(async (within) => {
    const { violations } = await window.axe.run(within, { resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }, scope);
}

/** For a language that writes a decimal comma. */
export function faultsInText(page, scope = OURS) {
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
    const isOffScreen = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return (left < -1 || right > innerWidth + 1) && !element.closest(WIDE_TABLE);
    };
    const textOf = (element) =>
      element.matches("input[inputmode=decimal]")
        ? element.value
        : [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join(" ");
    return shown.flatMap((element) =>
      [
        isCutOff(element) && "overflows",
        isOffScreen(element) && "off the screen",
        /SCARAMUCCIA\.|@\w+\.\w|\{\w+\}/.test(textOf(element)) && "untranslated",
        /(?<![\w.])\d+\.\d{1,2}(?![\d.])/.test(textOf(element)) && "decimal point",
      ]
        .filter(Boolean)
        .map((fault) => `${fault}: ${element.outerHTML.replace(/\s+/g, " ").slice(0, 160)}`),
    );
  }, scope);
}
