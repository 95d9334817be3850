import { ruleBooks, RULES_PAGE_VERSION, rulesPage } from "../packs/rule-books.ts";
import { host } from "../session.ts";
import { type CommonFields, type Text, textField } from "./fields.ts";

import TypeDataModel = foundry.abstract.TypeDataModel;

type RulesPageFields = Pick<CommonFields, "version"> & { topic: Text };

/** A page of the rules reference. It stores only its topic: its words and numbers are worked out for each reader. */
export class RulesPageModel extends TypeDataModel<RulesPageFields, JournalEntryPage.Implementation> {
  static override defineSchema(): RulesPageFields {
    const version = {
      required: true,
      nullable: false,
      integer: true,
      initial: RULES_PAGE_VERSION as number,
    } as const;
    return { version: new foundry.data.fields.NumberField(version), topic: textField() };
  }

  override prepareBaseData(): void {
    const page = this.parent;
    page.name = rulesPage(host.words, this.topic)?.name ?? page.name;
    // A journal entry has no data model of its own, so its pages name it.
    const book = ruleBooks(host.words).find(({ id }) => id === page.parent?.id);
    if (book && page.parent?.pack) page.parent.name = book.name;
  }
}
