import type { AnyMutableObject } from "fvtt-types/utils";
import { ruleBooks, rulesPage, STORED_RULES_PAGE } from "./rule-books.ts";
import { words } from "../client/language.ts";
import { type Text, textField, type Version, versionField } from "./fields.ts";

import TypeDataModel = foundry.abstract.TypeDataModel;

type RulesPageFields = { version: Version; topic: Text };

/** A page of the rules reference. It stores only its topic, and its text is generated for each reader. */
export class RulesPageModel extends TypeDataModel<RulesPageFields, JournalEntryPage.Implementation> {
  static readonly FORMAT = STORED_RULES_PAGE;

  /** Foundry drops the fields that a schema lacks, so older data must be upgraded before that. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(this.FORMAT.upgradeInPlace(source));
  }

  static override defineSchema(): RulesPageFields {
    return { version: versionField(this.FORMAT), topic: textField() };
  }

  override prepareBaseData(): void {
    const page = this.parent;
    page.name = rulesPage(words(), this.topic)?.name ?? page.name;
    // A JournalEntry has no data model, so its pages translate its name.
    const book = ruleBooks(words()).find(({ id }) => id === page.parent?.id);
    if (book && page.parent?.pack) page.parent.name = book.name;
  }
}
