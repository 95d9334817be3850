import { LANGUAGES, Words } from "../../view/language/words.ts";

let known: Words | undefined;

/**
 * Returns this user's translations. In a language that we lack, numbers and lists use English, as Foundry's text
 * does.
 */
export function words(): Words {
  const language = LANGUAGES.find((each) => each === game.i18n.lang) ?? "en";
  if (known?.language !== language) {
    known = new Words(language, (key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined));
  }
  return known;
}

/** Escapes the text, because notifications are HTML and may contain names typed by users. */
export function warn(text: string, options?: { permanent: boolean }): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), options);
}
