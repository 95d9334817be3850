import { LANGUAGES, Words } from "../../view/language/words.ts";

let known: Words | undefined;

/** This user's words. Foundry falls back on English for a language that we lack, and so do our numbers and lists. */
export function words(): Words {
  const language = LANGUAGES.find((each) => each === game.i18n.lang) ?? "en";
  if (known?.language !== language) {
    known = new Words(language, (key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined));
  }
  return known;
}

/** Notifications are HTML, and names come from users. */
export function warn(text: string, options?: { permanent: boolean }): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), options);
}
