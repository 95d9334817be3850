/** Text as it is compared: without case or accents. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether a text holds every word that was asked for, or one like it. `alike` has groups of words, parted by `;`. */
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
