import { cardListeners } from "./card-listeners.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { findFigure, sideOf } from "../../rules/battle/forces.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import { Replay } from "../../rules/journal/replay.ts";
import { paintPlan } from "../art/plan.ts";
import { svgAddress } from "../art/portrait.ts";
import { paintTerrain } from "../art/table.ts";
import { isSeen, sidesInView } from "../battle-view.ts";
import { cardOf } from "../card/card.ts";
import { renderCard } from "../card/render-card.ts";
import type { Session } from "../session/session.ts";
import { closeOnLeaving, type Host, type HostWindow, type Seat } from "../host.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { portableStart } from "../linked-battles.ts";
import { opacityOverPicture } from "../stores/preferences.ts";

const PACE_MS = 900;

/** Steps through a battle on a small table of its own, while the real one stays as it is. */
export function replayScreen(session: Session, seat: Seat): HostWindow {
  const { host } = session;
  return {
    id: "replay",
    title: host.words.text("menu.replay"),
    width: 680,
    mount(element, close) {
      const { journal } = seat;
      const replay = new Replay(journal);
      let playing: ReturnType<typeof setInterval> | undefined;
      const pause = (): void => {
        clearInterval(playing);
        playing = undefined;
      };
      const goTo = (step: number, keepsPlaying = false): void => {
        replay.goTo(step);
        if (!keepsPlaying || replay.step === journal.entries.length) pause();
        live.refresh();
      };
      const groundOf = grounds(host, () => live.refresh());
      const html = (): string =>
        render(host.words, "screens/replay", {
          ...presentStep(host, seat, replay),
          ground: groundOf(replay.battle),
          terrain: replay.battle.picture && {
            address: terrainOf(replay.battle.table),
            opacity: opacityOverPicture(host),
          },
          playing: playing !== undefined,
        });

      const live: Live = new Live(element, html, {
        step: ({ by }) => goTo(replay.step + Number(by)),
        play() {
          if (playing === undefined) {
            playing = setInterval(() => goTo(replay.step + 1, true), PACE_MS);
            goTo(replay.step === journal.entries.length ? 0 : replay.step + 1, true);
          } else {
            goTo(replay.step);
          }
        },
        async branch() {
          close();
          await host.open(portableStart(host, seat), journal.entries.slice(0, replay.step));
        },
      });
      live.listen("input", ({ target }) => goTo((target as HTMLInputElement).valueAsNumber));
      live.listen("click", cardListeners(session).onClick);
      live.follow(host);
      const stopWatching = closeOnLeaving(host, seat, close);
      return () => {
        stopWatching();
        pause();
        live.dispose();
      };
    },
  };
}

const knownTerrain = new WeakMap<Table, string>();

function terrainOf(table: Table): string {
  const address = knownTerrain.get(table) ?? svgAddress(paintTerrain(table));
  knownTerrain.set(table, address);
  return address;
}

/** Gives the address of a battle's picture, and of its plan until that is known. */
function grounds(host: Host, found: () => void): (battle: Battle) => string {
  const pictures = new Map<string, string | undefined>();
  const plans = new WeakMap<Battle["table"], string>();
  return (battle) => {
    const source = battle.picture?.source;
    if (source !== undefined && !pictures.has(source)) {
      pictures.set(source, undefined);
      host
        .pictureUrl(source)
        .then((url) => pictures.set(source, url))
        .then(found, found);
    }
    const plan = plans.get(battle.table) ?? svgAddress(paintPlan({ ...battle, figures: [] }));
    plans.set(battle.table, plan);
    return pictures.get(source ?? "") ?? plan;
  };
}

function presentStep(host: Host, seat: Seat, { journal, battle, step }: Replay): object {
  const { words } = host;
  const entry = journal.entries[step - 1];
  const card = cardOf(journal, step - 1, sidesInView(host, seat));
  const actors = new Set(entry ? actorsOf(entry.command) : []);
  const isShown = (figure: Figure): boolean =>
    (figure.presence === "table" || figure.presence === "casualty") && isSeen(host, seat, figure);
  return {
    width: battle.table.width,
    height: battle.table.height,
    step,
    steps: journal.entries.length,
    atStart: step === 0,
    atEnd: step === journal.entries.length,
    gm: host.isGm,
    stage: words.text(`stage.${battle.stage}`, { round: battle.round }),
    card: card && renderCard(words, card),
    lines: entry ? linesOf(entry, battle, isShown) : [],
    // Every figure has a place in the list, shown or not, so that each circle stays one figure's and glides.
    figures: battle.figures.map((figure) =>
      isShown(figure)
        ? {
            ...figure.at,
            radius: figure.base / 2,
            name: words.name(figure),
            colour: sideOf(battle, figure.side).colour,
            fallen: figure.presence === "casualty",
            acts: actors.has(figure.id),
          }
        : {},
    ),
  };
}

/** The ways that figures went, and the lines from those that acted to their target. */
function linesOf({ command, events }: Entry, battle: Battle, isShown: (figure: Figure) => boolean): object[] {
  const spot = (id: string | undefined): Point | undefined => {
    const figure = findFigure(battle, id ?? "");
    return figure && isShown(figure) ? figure.at : undefined;
  };
  const line = (points: readonly Point[], aimed: boolean): object => ({
    aimed,
    points: points.map(({ x, y }) => `${x},${y}`).join(" "),
  });
  const target = command.type === "act" ? spot(command.target) : undefined;
  return [
    ...events.flatMap((event) =>
      event.type === "told" && event.path && spot(event.figure) ? line(event.path, false) : [],
    ),
    ...actorsOf(command).flatMap((id) => {
      const from = spot(id);
      return from && target ? line([from, target], true) : [];
    }),
  ];
}
