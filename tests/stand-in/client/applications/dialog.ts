import type { Data } from "../../plain.ts";
import { i18n } from "../localization.ts";
import { escapeHTML } from "../objects.ts";
import { ApplicationV2 } from "./application.ts";
import { attributes, FormDataExtended } from "./inputs.ts";
import { html } from "./markup.ts";

interface Choice {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Question extends Data {
  buttons?: Partial<Choice>[];
  ok?: Partial<Choice>;
  yes?: Partial<Choice>;
  no?: Partial<Choice>;
  content?: string | HTMLElement;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose, render, close, submit, ...options }: Question): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result: unknown) {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: Question = {}): Promise<unknown> {
    const both = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons: [...both, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: Question = {}): Promise<unknown> {
    return this.wait({
      ...options,
      buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }, ...buttons],
    });
  }

  static input({ ok, ...options }: Question = {}): Promise<unknown> {
    return this.prompt({
      ...options,
      ok: {
        callback: (_event, button) => new FormDataExtended(button.form as HTMLFormElement).object,
        ...ok,
      },
    });
  }

  get #choices(): Choice[] {
    return (this.options.buttons ?? []) as Choice[];
  }

  override _renderHTML(): Promise<HTMLElement> {
    if (this.#choices.length === 0) throw new Error("You must define at least one entry in config.buttons");
    const { content = "" } = this.options as Question;
    const buttons = this.#choices.map(
      (choice) =>
        `<button ${attributes({ "data-action": choice.action, autofocus: choice.default })}>${escapeHTML(i18n.localize(choice.label))}</button>`,
    );
    const form =
      html(`<form class="dialog-form standard-form"><div class="dialog-content">${typeof content === "string" ? content : content.innerHTML}</div>
      <footer class="form-footer">${buttons.join("")}</footer></form>`);
    form.addEventListener(
      "submit",
      (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event),
    );
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onFirstRender(): Promise<void> {
    (this.element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
    return Promise.resolve();
  }

  async _onSubmit(button: HTMLButtonElement, event: Event): Promise<void> {
    event.preventDefault();
    const choice = this.#choices.find(({ action }) => action === button.dataset.action);
    const result = (await choice?.callback?.(event, button, this)) ?? choice?.action;
    await (this.options as Question).submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
