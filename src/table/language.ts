import { type Language, LANGUAGES, type Words, wordsFrom } from "../view/language/words.ts";

const FILES = import.meta.glob<object>("../../lang/*.json", { import: "default" });

/** The language in the address, else the one last chosen, else the browser's. */
export function chosenLanguage(kept: unknown): Language {
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    kept,
    ...navigator.languages.map((tag) => tag.slice(0, 2)),
  ];
  return wishes.flatMap((wish) => LANGUAGES.filter((language) => language === wish))[0] ?? "en";
}

export async function loadWords(language: Language): Promise<Words> {
  return wordsFrom(language, (await FILES[`../../lang/${language}.json`]?.()) ?? {});
}

/** A language's name in that language. */
export function nameOf(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
