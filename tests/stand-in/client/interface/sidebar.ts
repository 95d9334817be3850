import type { Data } from "../../plain.ts";
import { ApplicationV2, type RenderOptions } from "../applications/application.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import { button, html } from "../applications/markup.ts";
import { worldCollection } from "../documents/collections.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { game, ui } from "../game.ts";
import { i18n } from "../localization.ts";
import { createScene } from "./create-scene.ts";

/** Each tab, and the documents whose changes redraw it. */
const TABS: Record<string, string[]> = {
  chat: ["ChatMessage"],
  combat: ["Combat", "Combatant"],
  scenes: ["Scene"],
  actors: ["Actor"],
  items: ["Item"],
  journal: ["JournalEntry"],
  settings: [],
};

export function refreshSidebar(documentName: string): void {
  for (const [tab, names] of Object.entries(TABS))
    if (names.includes(documentName) && tab in ui) void ui[tab]?.render();
}

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
  };
  override tabGroups = { primary: "chat" };
  /** Only a flag: the stand-in always shows its sidebar. */
  expanded = false;

  override _renderHTML(): Promise<string> {
    const names = Object.keys(TABS);
    const tabs = names.map(
      (name) => `<button data-action="tab" data-group="primary" data-tab="${name}">${name}</button>`,
    );
    return Promise.resolve(
      `<nav class="tabs">${tabs.join("")}</nav>${names.map((name) => `<template id="${name}"></template>`).join("")}`,
    );
  }

  override _replaceHTML(markup: string, content: HTMLElement, { isFirstRender }: RenderOptions): void {
    if (isFirstRender) content.innerHTML = markup;
  }

  expand(): void {
    this.expanded = true;
  }
}

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  readonly isPopout = false;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  override get id(): string {
    return this.tabName;
  }
  get active(): boolean {
    return ui.sidebar?.tabGroups.primary === this.tabName;
  }
  activate(): void {
    ui.sidebar?.changeTab(this.tabName, "primary");
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    Object.assign(frame.dataset, { group: "primary", tab: this.tabName });
    frame.classList.add(`${this.tabName}-sidebar`);
    frame.classList.toggle("active", this.active);
    return frame;
  }

  override _replaceHTML(children: unknown, content: HTMLElement): void {
    content.replaceChildren(...(children as HTMLElement[]));
  }
}

const LATEST_MESSAGES = 100;

/** A card is drawn again only when its own message changes. */
export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  readonly #cards = new Map<string, { source: string; card: HTMLElement }>();
  readonly #log = html(`<ol class="chat-log plain themed theme-light"></ol>`);

  override async _renderHTML(): Promise<HTMLElement[]> {
    const messages = game.messages.filter((message) => message.visible).slice(-LATEST_MESSAGES);
    for (const [id, { card }] of this.#cards) {
      if (messages.some((message) => message.id === id)) continue;
      card.remove();
      this.#cards.delete(id);
    }
    for (const message of messages) {
      const source = JSON.stringify(message._source);
      const known = this.#cards.get(message.id);
      if (known?.source === source) continue;
      const card = await message.renderHTML();
      if (known) known.card.replaceWith(card);
      else this.#log.append(card);
      this.#cards.set(message.id, { source, card });
    }
    return [this.#log];
  }

  override _replaceHTML(_children: unknown, content: HTMLElement): void {
    if (!content.contains(this.#log)) content.append(this.#log);
  }

  async updateMessage({ id }: Document): Promise<void> {
    Object.assign(this.#cards.get(id) ?? {}, { source: "" });
    await this.render();
  }

  scrollBottom(): void {
    this.element.scrollTo({ top: 0 });
  }
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static PARTS = Object.fromEntries(
    ["header", "tracker", "footer"].map((part) => [
      part,
      { template: `templates/sidebar/tabs/combat/${part}.hbs` },
    ]),
  );

  get viewed(): Combat | null {
    return game.combats.viewed;
  }
  get combats(): Combat[] {
    return game.combats.combats;
  }

  async _preparePartContext(part: string, context: Data, options: RenderOptions): Promise<Data> {
    if (part === "tracker") await this._prepareTrackerContext(context, options);
    else if (part === "header" || part === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<unknown> {
    return Promise.resolve(
      Object.assign(context, { combat: this.viewed, hasCombat: this.viewed !== null, user: game.user }),
    );
  }

  _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<unknown> {
    return Promise.resolve(
      Object.assign(context, { turns: this.viewed?.turns.map(({ id, name }) => ({ id, name })) }),
    );
  }
}

class DocumentDirectory extends AbstractSidebarTab {
  override _renderHTML(): Promise<HTMLElement[]> {
    const entries = worldCollection(TABS[this.tabName]?.[0] ?? "")
      .filter((entry) => entry.visible)
      .map((entry) => {
        const open = (): unknown =>
          entry.documentName === "Scene" ? (entry as Scene).view() : entry.sheet.render({ force: true });
        const item = html(
          `<li class="directory-item entry" draggable="true" data-entry-id="${entry.id}"></li>`,
        );
        item.append(entry.name);
        item.addEventListener("click", open);
        item.addEventListener("dragstart", (event) =>
          event.dataTransfer?.setData("text/plain", JSON.stringify(entry.toDragData())),
        );
        return item;
      });
    const list = html(`<ol class="directory-list plain"></ol>`);
    list.append(...entries);
    const header = html(
      `<header class="directory-header"><div class="header-actions action-buttons flexrow"></div></header>`,
    );
    return Promise.resolve([header, list, html(`<footer class="directory-footer action-buttons"></footer>`)]);
  }
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";

  override async _renderHTML(): Promise<HTMLElement[]> {
    const parts = await super._renderHTML();
    if (game.user.isGM) parts[0]?.firstElementChild?.append(button("Create Scene", createScene));
    return parts;
  }
}
export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
}
export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
}
export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
}

/** Lists the settings menus directly. */
export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  override _renderHTML(): Promise<HTMLElement[]> {
    const menus = [...game.settings.menus].filter(([, menu]) => !menu.restricted || game.user.isGM);
    return Promise.resolve(
      menus.map(([key, menu]) =>
        button(i18n.localize(menu.label), () => new menu.type().render({ force: true }), { key }),
      ),
    );
  }
}
