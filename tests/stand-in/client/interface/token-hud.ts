import type { Data } from "../../plain.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { Token } from "../canvas/token.ts";
import type { Document } from "../documents/document.ts";
import { CONFIG } from "../game.ts";
import { i18n } from "../localization.ts";
import { escapeHTML } from "../objects.ts";
import { unmodelled } from "../strict.ts";

export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
    actions: { effect: () => unmodelled("toggling a status effect, which writes an ActiveEffect") },
  };
  object?: Token;

  get document(): Document | undefined {
    return this.object?.document;
  }
  get actor(): Document | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render({
      force: true,
      position: { left: token.x, top: token.y, width: token.w, height: token.h },
    });
  }

  _getStatusEffectChoices(): Record<string, Data> {
    const choices = CONFIG.statusEffects
      .filter(({ hud }) => hud !== false)
      .map(({ id, name, img }) => {
        const isActive = this.object?.document.hasStatusEffect(id);
        return [
          id,
          { id, title: i18n.localize(name), src: img, isActive, cssClass: isActive ? "active" : "" },
        ] as const;
      });
    return Object.fromEntries(choices);
  }

  override _prepareContext(): Promise<Data> {
    return Promise.resolve({ statusEffects: this._getStatusEffectChoices() });
  }

  override _renderHTML({ statusEffects }: Data): Promise<string> {
    const icons = Object.values(statusEffects as Record<string, Data>).map(
      ({ id, src, title, cssClass }) =>
        `<img class="effect-control ${String(cssClass)}" src="${escapeHTML(src)}" alt="${escapeHTML(title)}" data-action="effect" data-status-id="${escapeHTML(id)}">`,
    );
    return Promise.resolve(
      `<div class="col left"></div><div class="col middle"></div><div class="col right"><div class="palette status-effects">${icons.join("")}</div></div>`,
    );
  }

  override _replaceHTML(markup: string, content: HTMLElement): void {
    content.innerHTML = markup;
  }
  override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")?.append(element);
  }
}
