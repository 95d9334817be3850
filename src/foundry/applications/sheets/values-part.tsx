import type { VNode } from "preact";
import { mountIn } from "../../../view/session/context.tsx";
import { Guard } from "../../../view/ui/guard.tsx";
import { inSystem } from "../../data/paths.ts";
import { session } from "../../host/session.ts";

export const template = (name: string): string => inSystem(`templates/foundry/sheets/${name}.hbs`);

/** The options of a sheet that has a `values` part. */
export const SHEET_OPTIONS = {
  classes: ["sc-sheet-frame"],
  window: { contentClasses: ["scaramuccia", "sc-sheet"] },
  // Each control saves its own value. Enter may still submit the form, and Foundry must then write nothing.
  form: { handler: (): Promise<void> => Promise.resolve() },
};

/**
 * The part of a sheet that holds the form layer's controls. Foundry renders its element only once, and Preact
 * updates it from then on, so that a change to the document costs neither the focus nor what is being typed.
 */
export class ValuesPart {
  #unmount: (() => void) | undefined;

  constructor(
    private readonly sheet: { readonly rendered: boolean; readonly element: HTMLElement },
    private readonly content: () => VNode,
  ) {}

  /** For `_configureRenderOptions`: leaves this part out of every render but the first. */
  keep(options: { isFirstRender?: boolean | undefined; parts?: (string | undefined)[] | undefined }): void {
    if (!options.isFirstRender) options.parts = options.parts?.filter((part) => part !== "values");
  }

  /** For `_onRender`. */
  show(): void {
    const element = this.sheet.element.querySelector<HTMLElement>('[data-application-part="values"]');
    if (element) this.#unmount = mountIn(session, element, <Guard>{this.content()}</Guard>);
  }

  /** Shows a value that has just been saved, without waiting for Foundry's render. */
  refresh(): void {
    if (this.sheet.rendered) this.show();
  }

  /** For `_onClose`. */
  remove(): void {
    this.#unmount?.();
    this.#unmount = undefined;
  }
}
