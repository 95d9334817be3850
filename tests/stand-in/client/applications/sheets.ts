import type { Data } from "../../plain.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { JournalEntry } from "../documents/journal.ts";
import { fromUuid } from "../documents/uuids.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../interface/notifications.ts";
import { i18n } from "../localization.ts";
import { escapeHTML, expandObject, getProperty } from "../objects.ts";
import { strict } from "../strict.ts";
import { ApplicationV2, type Options, type RenderOptions } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import type { FormDataExtended } from "./inputs.ts";
import { html } from "./markup.ts";

export const TextEditor = strict("TextEditor", {
  get implementation(): object {
    return TextEditor;
  },
  enrichHTML: (content?: string): Promise<string> => Promise.resolve(content ?? ""),
  getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
    } catch {
      return {};
    }
  },
});

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    form: {
      handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended) {
        return this.isEditable
          ? this._processSubmitData(event, form, this._prepareSubmitData(event, form, data))
          : undefined;
      },
    },
  };

  override _initializeApplicationOptions(given: Data): Options {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  get isVisible(): boolean {
    return (
      this.document.inCompendium ||
      this.document.testUserPermission(game.user, this.options.viewPermission as number)
    );
  }
  get isEditable(): boolean {
    return (
      !this.document.inCompendium &&
      this.document.testUserPermission(game.user, this.options.editPermission as number)
    );
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return type ? `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }

  override _canRender({ force }: RenderOptions): boolean {
    if (!this.isVisible && force)
      notifications.warn(`You do not have permission to view this ${this.document.documentName}.`);
    return this.isVisible;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.isEditable) return;
    for (const control of this.element.querySelectorAll(
      ".window-content :is(input, select, textarea, button)",
    ))
      control.setAttribute("disabled", "");
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => void this._onDrop(event));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!this.isEditable || !Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = (await fromUuid(data.uuid as string)) as Document | null;
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped);
    if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped);
  }

  async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    return item.parent === this.actor
      ? null
      : ((await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null);
  }

  _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return Promise.resolve(null);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}

export class JournalEntryPageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet", "journal-entry-page"], mode: "edit" };

  get page(): Document {
    return this.document;
  }
  get isView(): boolean {
    return this.options.mode === "view";
  }
}

export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(JournalEntryPageSheet) {
  static EDIT_PARTS = {};
  static VIEW_PARTS = {};

  _configureRenderParts(): Data {
    return {
      ...(this.constructor as typeof JournalEntryPageHandlebarsSheet)[
        this.options.mode === "view" ? "VIEW_PARTS" : "EDIT_PARTS"
      ],
    };
  }
}

/** Shows each page in turn; a page of the system's own type is drawn by its sheet, in view mode. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["journal-entry"],
    viewPermission: 2,
    position: { width: 720, height: 700 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pages: HTMLElement[] = [];
    for (const page of (this.document as JournalEntry).pages.filter(({ permission }) => permission >= 2)) {
      const article = html(
        `<article class="journal-entry-page" data-page-id="${page.id}"><h1>${escapeHTML(page.name)}</h1></article>`,
      );
      if (page.type === "text")
        article.insertAdjacentHTML("beforeend", String(getProperty(page, "text.content")));
      else {
        const options = {
          id: "{id}-view",
          tag: "div",
          document: page,
          mode: "view",
          window: { frame: false, positioned: false },
        };
        article.append(
          (await new (page.sheet.constructor as typeof ApplicationV2)(options).render({ force: true }))
            .element,
        );
      }
      pages.push(article);
    }
    return pages;
  }

  override _replaceHTML(pages: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...pages);
  }
}
