import type { DeepPartial } from "fvtt-types/utils";
import { mountTopic } from "../../../view/reference/page.ts";
import { inSystem } from "../../data/paths.ts";
import { ruleBooks, rulesPage, STORED_RULES_PAGE } from "../../data/rule-books.ts";
import { host } from "../../host/session.ts";

import PageSheet = foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet;

/** Shows a topic of the rules in the reader's language, with the numbers of the tables in force. */
export class RulesPageSheet extends PageSheet {
  static VIEW_PARTS = { content: { template: inSystem("templates/foundry/sheets/rules-page.hbs") } };
  static EDIT_PARTS = { content: { template: inSystem("templates/foundry/sheets/rules-page-edit.hbs") } };

  #unmount: (() => void) | undefined;

  override get isEditable(): boolean {
    return super.isEditable && !STORED_RULES_PAGE.isNewer(this.document._source.system);
  }

  private get topic(): string {
    return STORED_RULES_PAGE.readIfValid(this.document._source.system)?.topic ?? "";
  }

  protected override async _prepareContext(
    options: DeepPartial<PageSheet.RenderOptions> & { isFirstRender: boolean },
  ): Promise<PageSheet.RenderContext> {
    const books = ruleBooks(host.words).map(({ name, pages }) => ({
      name,
      pages: pages.map(({ key, name }) => ({ id: key, label: name, chosen: key === this.topic })),
    }));
    return Object.assign(await super._prepareContext(options), { books });
  }

  protected override async _onRender(
    context: DeepPartial<PageSheet.RenderContext>,
    options: DeepPartial<PageSheet.RenderOptions>,
  ): Promise<void> {
    await super._onRender(context, options);
    this.#unmount?.();
    const element = this.element.querySelector<HTMLElement>("[data-rules-page]");
    const page = rulesPage(host.words, this.topic);
    this.#unmount = element && page ? mountTopic(element, host, page.ruleset, page.topic) : undefined;
  }
}
