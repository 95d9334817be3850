import { effect, signal, untracked } from "@preact/signals";
import morphdom from "morphdom";
import type { Session } from "../session/session.ts";
import type { Host } from "../host.ts";
import { ignoreSecondClick } from "../ui/second-click.ts";

/** Takes the element's `data-*` attributes. */
export type Reaction = (data: DOMStringMap, element: HTMLElement, event: Event) => unknown;

const ATTRIBUTE_OF = { click: "action", change: "change", submit: "submit" } as const;

/**
 * An element that shows some HTML and reacts to its controls: `data-action`, `data-change` and `data-submit`
 * name the reaction. A refresh alters only what differs, so focus, scroll and half-typed text survive it.
 */
export class Live {
  readonly #listening = new AbortController();
  #shown: string | undefined;

  constructor(
    readonly element: HTMLElement,
    private readonly html: () => string,
    reactions: Readonly<Record<string, Reaction>> = {},
  ) {
    element.classList.add("scaramuccia");
    element.addEventListener("click", ignoreSecondClick, { capture: true, signal: this.#listening.signal });
    for (const [type, attribute] of Object.entries(ATTRIBUTE_OF)) {
      this.listen(type, (event) => {
        const control = (event.target as Element).closest<HTMLElement>(`[data-${attribute}]`);
        const reaction = control && element.contains(control) && reactions[control.dataset[attribute] ?? ""];
        if (!reaction) return;
        // Foundry's applications act on `data-action` too.
        event.stopPropagation();
        if (type === "submit") event.preventDefault();
        reaction(control.dataset, control, event);
      });
    }
    this.refresh();
  }

  listen(type: string, listener: (event: Event) => void): void {
    this.element.addEventListener(type, listener, { signal: this.#listening.signal });
  }

  /** Takes a file that is dropped on it. Its HTML needs the class `sc-takes-files`, or the import screen opens too. */
  takeFiles(take: (file: File) => unknown): void {
    this.listen("dragover", (event) => event.preventDefault());
    this.listen("drop", (event) => {
      const file = (event as DragEvent).dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    });
  }

  follow(source: Host | Session): this {
    const stop =
      "watch" in source
        ? source.watch(() => this.refresh())
        : effect(() => {
            const followed = [
              refreshes.value,
              source.host,
              source.selection.ids,
              source.notices.current,
              source.pointer.tool,
            ];
            if (followed.length > 0) untracked(() => this.refresh());
          });
    this.#listening.signal.addEventListener("abort", stop);
    return this;
  }

  refresh(): void {
    const html = this.html();
    if (html === this.#shown) return;
    this.#shown = html;
    const wanted = this.element.ownerDocument.createElement("div");
    wanted.innerHTML = html;
    // With no option marked, a browser shows the first, but morphdom shows none.
    for (const first of wanted.querySelectorAll("select:not(:has([selected])) > option:first-child"))
      first.setAttribute("selected", "");
    morphdom(this.element, wanted, { childrenOnly: true, onBeforeElUpdated: keepWhatTheUserDid });
  }

  dispose(): void {
    this.#listening.abort();
  }
}

const refreshes = signal(0);

export function refreshLive(): void {
  refreshes.value = refreshes.peek() + 1;
}

function keepWhatTheUserDid(shown: HTMLElement, wanted: HTMLElement): boolean {
  if (shown.tagName === "DETAILS") wanted.toggleAttribute("open", shown.hasAttribute("open"));
  if (shown.tabIndex < 0 && shown.hasAttribute("tabindex")) wanted.tabIndex = -1;
  if (holdsUnsentInput(shown, wanted)) return false;
  return (
    !shown.isEqualNode(wanted) ||
    shown.querySelector("input, select") !== null ||
    shown.matches("input, select")
  );
}

/** A field is left alone while it is typed in or its form is unsent, unless what it should show has changed. */
function holdsUnsentInput(shown: HTMLElement, wanted: HTMLElement): boolean {
  const typing = "input:focus:not([type=checkbox], [type=radio]), textarea:focus";
  return shown.matches(`${typing}, [data-submit] :is(input, select, textarea)`) && shown.isEqualNode(wanted);
}
