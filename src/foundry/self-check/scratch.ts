import { readJournal } from "../../formats/battles/journal.ts";
import { GAMES } from "../../games/index.ts";
import type { Command } from "../../rules/commands/command.ts";
import type { Figure, FigureId } from "../../rules/battle/figure.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import { cardId, SCRATCH_ID } from "../data/ids.ts";
import { discardBattle, discardActors } from "../battles/discard.ts";
import { createRecord, showBattle } from "../battles/open.ts";
import { viewScene } from "../documents/view-scene.ts";
import { findSeat, type FoundrySeat } from "../documents/seats.ts";
import { words } from "../client/language.ts";
import { onOwnScene } from "../projection/battle-documents.ts";
import { ownSceneId } from "../projection/scene.ts";
import { embeddedId } from "../projection/scene-battle.ts";
import { scratchBattle } from "./scratch-battle.ts";
import { check, required } from "./step.ts";

/** The temporary battle that the self-check uses. Its scene is never activated, so players are not taken to it. */
export class Scratch {
  readonly id = SCRATCH_ID;
  readonly #previousScene = game.scenes.viewed;

  get isBuilt(): boolean {
    return findSeat(this.id)?.scene !== undefined;
  }

  get seat(): FoundrySeat {
    return required("JournalEntry", findSeat(this.id));
  }

  get scene(): Scene.Stored {
    return required("Scene", this.seat.scene);
  }

  figure(id: FigureId): Figure {
    return figureOf(this.seat.journal.battle, id);
  }

  token(id: FigureId): TokenDocument.Implementation {
    return required(`Token ${id}`, this.scene.tokens.get(embeddedId(id)));
  }

  async build(): Promise<void> {
    await this.discard();
    const journal = readJournal(GAMES, scratchBattle(), []);
    await createRecord(onOwnScene(this.id, journal, words()), journal);
    await showBattle(this.id);
    await this.waitForReferee();
  }

  /** Resolves once the command is accepted and all its documents are written. */
  async play(command: Command): Promise<void> {
    check(`refusal of ${command.type}`, (await this.seat.send(command))?.code ?? null, null);
    await this.waitForReferee();
  }

  /** Sends an invalid command and waits for its refusal, which comes only after the referee's queue has emptied. */
  async waitForReferee(): Promise<void> {
    await findSeat(this.id)?.send({ type: "face", figures: [], facing: 0 });
  }

  async restoreView(): Promise<void> {
    const previous = game.scenes.get(this.#previousScene?.id ?? "") ?? game.scenes.active;
    if (previous && game.scenes.viewed?.id === ownSceneId(this.id)) await viewScene(previous);
  }

  async discard(): Promise<void> {
    const entries = findSeat(this.id)?.journal.entries ?? [];
    const cards = entries.map((entry) => cardId(this.id, entry)).filter((id) => game.messages.has(id));
    if (cards.length > 0) await ChatMessage.implementation.deleteDocuments(cards);
    await discardBattle(this.id);
    await discardActors(this.id);
  }
}
