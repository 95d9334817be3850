import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { spelling } from "../../formats/armies/spelling.ts";
import { useWords } from "./words.ts";

/** A shorter list needs no search. */
const MANY = 6;

interface Search {
  /** The field to type in, if the list is long enough for one. */
  readonly box: VNode | undefined;
  /** Whether each typed word is in one of these texts, whatever its case and accents. */
  readonly matches: (...texts: readonly string[]) => boolean;
}

export function useSearch(listLength: number): Search {
  const label = useWords().text("common.search");
  const typed = useSignal("");
  const wanted = typed.value.split(" ").map(spelling);
  const box = (
    <input
      type="search"
      name="search"
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      value={typed.value}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
    />
  );
  return {
    box: listLength >= MANY || typed.value !== "" ? box : undefined,
    matches: (...texts) => wanted.every((word) => texts.some((text) => spelling(text).includes(word))),
  };
}
