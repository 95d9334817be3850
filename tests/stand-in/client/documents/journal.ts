import { ArrayField, SchemaField, type Schema } from "../data/compound-fields.ts";
import { HTMLField } from "../data/simple-fields.ts";
import type { WorldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import {
  EmbeddedCollectionField,
  filed,
  id,
  identity,
  image,
  oneOf,
  opaque,
  ownership,
  text,
  title,
  toggle,
  typed,
  whole,
} from "./fields.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: WorldCollection;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      pages: new EmbeddedCollectionField("JournalEntryPage"),
      categories: new ArrayField(opaque()),
    };
  }
  override get visible(): boolean {
    return this.permission >= 2;
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("JournalEntryPage", "text"),
      name: title(),
      title: new SchemaField({ show: toggle(true), level: whole(1, { min: 1, max: 6 }) }),
      text: new SchemaField({ content: new HTMLField(), markdown: text(), format: oneOf([1, 2], 1) }),
      image: opaque(),
      video: opaque(),
      src: image(),
      category: id(),
      sort: whole(),
      ownership: ownership(-1),
      _stats: opaque(),
    };
  }
}
