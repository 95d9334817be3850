import { WORLD_COLLECTIONS } from "../../hierarchy.ts";
import type { Data } from "../../plain.ts";
import { Collection } from "../collection.ts";
import { game, getDocumentClass } from "../game.ts";
import { unmodelled } from "../strict.ts";
import type { Combat } from "./combat.ts";
import type { Compendium } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends Document = Document> extends Collection<T> {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, T[]> {
    return Object.fromEntries(
      this.documentClass.TYPES.map((type) => [type, this.filter((entry) => entry.type === type)]),
    );
  }

  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, folder, sort, ownership, ...data } = document.toObject();
    return {
      ...data,
      ...(keepId && { _id }),
      _stats: { ...(data._stats as Data), compendiumSource: document.uuid },
    };
  }

  async importFromCompendium(
    pack: Compendium,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document ${id}.`);
    return this.documentClass.create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id, so every client picks the same user. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return this.find((scene) => scene.isView);
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

export function worldCollection(documentName: string): WorldCollection {
  const name = WORLD_COLLECTIONS[documentName] ?? unmodelled(`a world collection of ${documentName}`);
  return Reflect.get(game, name) as WorldCollection;
}
