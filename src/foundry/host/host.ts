import { GAMES } from "../../games/index.ts";
import { PAINTER } from "../../games/painter.ts";
import { startWorker } from "../../games/start-worker.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import type { DamagedBattle, Host, Player, HostWindow, Seat } from "../../view/host.ts";
import type { Words } from "../../view/language/words.ts";
import { rulesFor } from "../../view/stores/rules-for-troops.ts";
import { ScreenWindow } from "./screen-window.ts";
import { discardBattle } from "../battles/discard.ts";
import { activateBattle, createBattle, openBattle, showBattle } from "../battles/open.ts";
import { bringIntoView } from "./camera.ts";
import { watch } from "../client/changes.ts";
import { actorDataFor } from "../data/troop.ts";
import { keepPicture } from "../documents/pictures.ts";
import { allDamaged, allSeats, type FoundrySeat, seatOn } from "../documents/seats.ts";
import { troopFor } from "../documents/troop-for.ts";
import { words } from "../client/language.ts";
import { readActorFlag } from "../projection/actor.ts";
import { clientStore, worldStore } from "../client/settings.ts";
import { holdsLease } from "../socket/lease.ts";

/** Implements the shared interface's `Host` on Foundry. */
export class FoundryHost implements Host {
  readonly games = GAMES;
  readonly painter = PAINTER;
  readonly startWorker = startWorker;
  readonly hotSeat = false;
  readonly worldStore = worldStore;
  readonly clientStore = clientStore;
  readonly watch = watch;
  readonly open: (start: Battle, entries?: readonly Entry[]) => Promise<FoundrySeat> = openBattle;
  readonly keep = createBattle;
  readonly keepPicture = keepPicture;
  readonly bringIntoView = bringIntoView;

  /** Profiles are the world's Actors, except those created for the figures of a battle. */
  readonly profiles: NonNullable<Host["profiles"]> = {
    list: (ruleset) =>
      game.actors.contents
        .filter((actor) => actor.visible && !readActorFlag(actor))
        .flatMap((actor) => troopFor(ruleset, actor) ?? []),
    keep: async (ruleset, troop) => {
      const { tables } = rulesFor(this, ruleset, [troop]);
      await Actor.implementation.create(actorDataFor(troop, ruleset, tables, this.words));
    },
  };

  get words(): Words {
    return words();
  }

  get isGm(): boolean {
    return game.user.isGM;
  }

  get isReferee(): boolean {
    return holdsLease();
  }

  get isPaused(): boolean {
    return game.paused;
  }

  get volume(): number {
    return game.audio.globalMute ? 0 : game.settings.get("core", "globalInterfaceVolume");
  }

  get seat(): FoundrySeat | undefined {
    // `game.scenes` does not exist until the world has loaded. There are no seats until then either.
    return this.seats.length > 0 ? seatOn(game.scenes.viewed ?? game.scenes.active) : undefined;
  }

  get seats(): readonly FoundrySeat[] {
    return allSeats();
  }

  get damaged(): readonly DamagedBattle[] {
    return allDamaged();
  }

  get players(): readonly Player[] {
    return game.users.map(({ id, name }) => ({ id, name }));
  }

  turnTo({ id }: Seat): Promise<void> {
    return showBattle(id);
  }

  bringEveryoneTo({ id }: Seat): Promise<void> {
    return activateBattle(id);
  }

  discard({ id }: Seat | DamagedBattle): Promise<void> {
    return discardBattle(id);
  }

  raiseWindow(id: string): boolean {
    return ScreenWindow.raise(id);
  }

  openWindow(screen: HostWindow): void {
    void ScreenWindow.show(screen);
  }

  pictureUrl(source: string): Promise<string> {
    return Promise.resolve(source);
  }
}
