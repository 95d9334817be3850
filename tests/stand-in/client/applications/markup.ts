import { escapeHTML } from "../objects.ts";

/** Parses markup that has exactly one root element. */
export function html(markup: string, name = "The markup"): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = markup;
  if (template.content.childElementCount !== 1) throw new Error(`${name} must render a single HTML element.`);
  return document.adoptNode(template.content.firstElementChild as HTMLElement);
}

export function button(
  label: string,
  onClick: (event: MouseEvent) => unknown,
  data: Record<string, string> = {},
): HTMLElement {
  const element = html(`<button type="button">${escapeHTML(label)}</button>`);
  Object.assign(element.dataset, data);
  element.addEventListener("click", onClick);
  return element;
}
