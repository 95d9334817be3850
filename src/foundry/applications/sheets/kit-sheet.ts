import { GAMES } from "../../../games/index.ts";
import { liveTables } from "../../../view/stores/house-rules.ts";
import { itemDataFor } from "../../data/item.ts";
import { entriesOf } from "../../data/kit.ts";
import { inSystem } from "../../data/paths.ts";
import { host } from "../../host/session.ts";
import { pieceOf } from "./actor-subject.ts";
import { ItemSheetBase } from "./base.ts";
import { isControl } from "./controls.ts";
import { factsOf } from "./entry-facts.ts";
import { follow } from "./follow.ts";
import { rulesetsOffered } from "./present-troop.ts";
import { unlessUnreadable } from "./unreadable.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** The sheet of a weapon, a piece of gear or a power. It picks an entry of the rule tables and shows its numbers. */
export class KitSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["sc-sheet-frame"],
    position: { width: 440 },
    form: { handler: KitSheet.onChange, submitOnChange: true },
  };

  static PARTS = {
    sheet: {
      template: inSystem("templates/foundry/sheets/item.hbs"),
      templates: [inSystem("templates/options.hbs")],
    },
  };

  private present(): object {
    return unlessUnreadable(() => this.presentPiece());
  }

  private presentPiece(): object {
    const { words } = host;
    const piece = pieceOf(this.item);
    const ruleset = piece && GAMES.findRuleset(piece.ruleset);
    if (!ruleset) return {};
    const tables = liveTables(host, ruleset);
    const entries = entriesOf(tables, piece.type);
    const entry = entries.get(piece.entry);
    return {
      name: this.item.name,
      img: this.item.img,
      kind: `TYPES.Item.${piece.type}`,
      rulesets: rulesetsOffered(words, ruleset),
      entries: [...entries].map(([id, { name }]) => ({
        id,
        label: words.name(name),
        chosen: id === piece.entry,
      })),
      facts: entry && factsOf(words, entry, tables),
      missing: !entry,
    };
  }

  protected override async _prepareContext(
    options: ItemSheetV2.RenderOptions,
  ): Promise<ItemSheetV2.RenderContext> {
    if (options.isFirstRender) follow(this, () => this.present());
    return Object.assign(await super._prepareContext(options), this.present());
  }

  private static async onChange(this: KitSheet, { target }: Event): Promise<void> {
    if (!isControl(target)) return;
    const value = target.value.trim();
    if (!value) await this.render();
    else if (target.name === "name") await this.item.update({ name: value });
    else if (target.name === "ruleset") await this.item.update({ system: { ruleset: value } });
    else await this.become(value);
  }

  /** It takes the entry's picture, and its name too unless the user has given it one. */
  private async become(entry: string): Promise<void> {
    const piece = pieceOf(this.item);
    const ruleset = piece && GAMES.findRuleset(piece.ruleset);
    if (!ruleset) return;
    const tables = liveTables(host, ruleset);
    const { name, img, system } = itemDataFor({ type: piece.type, entry }, ruleset, tables, host.words);
    const isRenamed = this.item.name !== itemDataFor(piece, ruleset, tables, host.words).name;
    await this.item.update(isRenamed ? { img, system: { entry } } : { name, img, system });
  }
}
