import type { DeepPartial } from "fvtt-types/utils";
import type { VNode } from "preact";
import { GAMES } from "../../../games/index.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { Select } from "../../../view/form/choices.tsx";
import { TextInput } from "../../../view/form/inputs.tsx";
import { useSession } from "../../../view/session/context.tsx";
import { liveTables } from "../../../view/stores/house-rules.ts";
import { itemDataFor } from "../../data/item.ts";
import { entriesOf, type Piece } from "../../data/kit.ts";
import { host } from "../../host/session.ts";
import { pieceOf } from "./actor-subject.ts";
import { ItemSheetBase } from "./base.ts";
import { factsOf } from "./entry-facts.ts";
import { follow } from "./follow.ts";
import { RulesetSelect, savedText } from "./ruleset-select.tsx";
import { unlessUnreadable } from "./unreadable.ts";
import { SHEET_OPTIONS, template, ValuesPart } from "./values-part.tsx";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** The sheet of a weapon, a piece of gear or a power. It picks an entry of the rule tables and shows its numbers. */
export class KitSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, position: { width: 440 } };

  static PARTS = { values: { template: template("values") }, facts: { template: template("item") } };

  readonly #values: ValuesPart = new ValuesPart(this, () => (
    <KitValues item={this.item} disabled={!this.isEditable} onSaved={() => this.#values.refresh()} />
  ));

  private present(): object {
    return unlessUnreadable(() => {
      const found = inTables(this.item);
      if (!found) return {};
      const entry = entriesOf(found.tables, found.piece.type).get(found.piece.entry);
      return { entry: { facts: entry && factsOf(host.words, entry, found), missing: !entry } };
    });
  }

  protected override _configureRenderOptions(options: DeepPartial<ItemSheetV2.RenderOptions>): void {
    super._configureRenderOptions(options);
    this.#values.keep(options);
  }

  protected override async _prepareContext(
    options: ItemSheetV2.RenderOptions,
  ): Promise<ItemSheetV2.RenderContext> {
    if (options.isFirstRender) follow(this, () => this.present());
    return Object.assign(await super._prepareContext(options), this.present());
  }

  protected override async _onRender(...rendering: Parameters<ItemSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    this.#values.show();
  }

  protected override _onClose(options: ItemSheetV2.RenderOptions): void {
    super._onClose(options);
    this.#values.remove();
  }
}

/** Throws `Unreadable`. */
function inTables(item: Item.Implementation): { piece: Piece; ruleset: Ruleset; tables: object } | undefined {
  const piece = pieceOf(item);
  const ruleset = piece && GAMES.findRuleset(piece.ruleset);
  return ruleset && { piece, ruleset, tables: liveTables(host, ruleset) };
}

interface Props {
  readonly item: Item.Implementation;
  readonly disabled: boolean;
  readonly onSaved: () => void;
}

function KitValues({ item, disabled, onSaved }: Props): VNode | null {
  const { words } = useSession().host;
  const found = inTables(item);
  if (!found) return null;
  const { piece, ruleset, tables } = found;
  const save = (data: Item.UpdateData): Promise<void> => item.update(data).then(onSaved);
  /** The Item takes the entry's picture, and its name too unless the user has renamed it. */
  const saveEntry = (entry: string): Promise<void> => {
    const { name, img, system } = itemDataFor({ type: piece.type, entry }, ruleset, tables, words);
    const isRenamed = item.name !== itemDataFor(piece, ruleset, tables, words).name;
    return save(isRenamed ? { img, system: { entry } } : { name, img, system });
  };
  return (
    <header class="sc-sheet-head">
      <img class="sc-tile" src={item.img ?? undefined} alt="" />
      <p class="sc-sheet-kind">{game.i18n.localize(`TYPES.Item.${piece.type}`)}</p>
      <TextInput
        field={savedText("name", item.name, (name) => save({ name }))}
        label={words.text("sheet.name")}
        required
        disabled={disabled}
      />
      <div class="sc-controls">
        <RulesetSelect
          label={words.text("item.FIELDS.ruleset.label")}
          ruleset={ruleset}
          disabled={disabled || item.isOwned}
          save={(id) => save({ system: { ruleset: id } })}
        />
        <Select
          field={savedText("entry", piece.entry, saveEntry)}
          label={words.text("item.FIELDS.entry.label")}
          choices={[...entriesOf(tables, piece.type)].map(([value, { name }]) => ({
            value,
            label: words.name(name),
          }))}
          disabled={disabled}
        />
      </div>
    </header>
  );
}
