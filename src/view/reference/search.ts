/** Returns the text in lower case and without accents, for comparing. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether a text has every word of a query, or a synonym of it. `alike` has groups of synonyms, separated by `;`. */
export function answers(text: string, query: string, alike = ""): boolean {
  const groups = folded(alike)
    .split(";")
    .map((group) => group.trim().split(" "));
  const likeWords = (word: string): string[] =>
    groups
      .filter((group) => group.some((each) => each === word || (each.length > 3 && word.startsWith(each))))
      .flat();
  const searched = folded(text);
  return folded(query)
    .split(/\s+/)
    .every(
      (word) =>
        searched.includes(word) || likeWords(word).some((like) => like !== "" && searched.includes(like)),
    );
}
