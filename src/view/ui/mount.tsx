import { type ComponentChild, render } from "preact";
import type { Words } from "../language/words.ts";
import { ignoreSecondClick } from "./second-click.ts";
import { WordsContext } from "./words.ts";

/** Renders components into an element, or updates those that it holds. Returns a function that removes them. */
export function mount(element: HTMLElement, words: Words, content: ComponentChild): () => void {
  element.classList.add("scaramuccia");
  element.addEventListener("click", ignoreSecondClick, { capture: true });
  render(<WordsContext value={words}>{content}</WordsContext>, element);
  return () => render(null, element);
}

/** Appends a `<div>` that belongs to the element's own window, which may have been popped out. */
export function appendPart(element: Element, className?: string): HTMLElement {
  const part = element.appendChild(element.ownerDocument.createElement("div"));
  if (className) part.className = className;
  return part;
}
