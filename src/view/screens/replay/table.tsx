import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure } from "../../../rules/battle/figure.ts";
import { findFigure, sideOf } from "../../../rules/battle/forces.ts";
import { thingsSeenBy } from "../../../rules/battle/knowledge.ts";
import { actorsOf } from "../../../rules/commands/admission.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Entry } from "../../../rules/journal/journal.ts";
import { paintThumbnail } from "../../art/plan.ts";
import { svgDataUrl } from "../../art/portrait.ts";
import { paintTerrain } from "../../art/table.ts";
import { paintThing } from "../../art/things.ts";
import { useSession } from "../../session/context.tsx";
import { opacityOverPicture } from "../../stores/preferences.ts";

interface Props {
  readonly battle: Battle;
  /** The entry that has just been played. */
  readonly entry: Entry | undefined;
  readonly label: string;
}

/** A battle at one step of its replay, without the figures that this user may not see. */
export function ReplayTable({ battle, entry, label }: Props): VNode {
  const session = useSession();
  const actors = entry ? actorsOf(entry.command) : [];
  // A figure that is hidden now may have been moved into place while it was still in plain sight.
  const isSeenNow = ({ id }: Figure): boolean => {
    const now = session.seat && findFigure(session.seat.journal.battle, id);
    return !now || session.sees(now);
  };
  const shown = battle.figures.filter(
    (figure) =>
      (figure.presence === "table" || figure.presence === "casualty") &&
      session.sees(figure) &&
      isSeenNow(figure),
  );
  const things = thingsSeenBy(battle, session.view?.sides ?? []).filter(({ heldBy }) => {
    const holder = findFigure(battle, heldBy ?? "");
    return !holder || isSeenNow(holder);
  });
  return (
    <svg
      class="sc-map"
      viewBox={`0 0 ${battle.table.width} ${battle.table.height}`}
      role="img"
      aria-label={label}
    >
      <Ground battle={battle} />
      <g>
        {things.map(({ id, name, kind, state, at, facing, base }) => (
          <image
            key={id}
            class="sc-thing"
            href={svgDataUrl(paintThing(kind, state))}
            x={-base / 2}
            y={-base / 2}
            width={base}
            height={base}
            style={{ transform: `translate(${at.x}px, ${at.y}px) rotate(${facing}deg)` }}
          >
            <title>{session.host.words.name(name)}</title>
          </image>
        ))}
      </g>
      {entry && <Lines entry={entry} shown={shown} />}
      <g>
        {shown.map((figure) => (
          <circle
            key={figure.id}
            cx={figure.at.x}
            cy={figure.at.y}
            r={figure.base / 2}
            fill={sideOf(battle, figure.side).colour}
            class={figure.presence === "casualty" ? "sc-fallen" : actors.includes(figure.id) ? "sc-acts" : ""}
          >
            <title>{session.host.words.name(figure)}</title>
          </circle>
        ))}
      </g>
    </svg>
  );
}

/** The table's picture with the terrain over it, or its plan if there is no picture or it has not loaded yet. */
function Ground({ battle }: { battle: Battle }): VNode {
  const { host } = useSession();
  const { table } = battle;
  const source = battle.picture?.source;
  const loaded = useSignal<{ source: string; url: string }>();
  useLayoutEffect(() => {
    if (source === undefined) return;
    host.pictureUrl(source).then(
      (url) => (loaded.value = { source, url }),
      () => undefined,
    );
  }, [source]);

  const picture = loaded.value?.source === source ? loaded.value?.url : undefined;
  const drawing = useMemo(
    () => svgDataUrl(picture ? paintTerrain(table) : paintThumbnail({ ...battle, figures: [], things: [] })),
    [table, picture],
  );
  const size = { width: table.width, height: table.height, preserveAspectRatio: "none" };
  return (
    <g>
      {picture && <image href={picture} {...size} />}
      <image href={drawing} opacity={picture ? opacityOverPicture(host) : 1} {...size} />
    </g>
  );
}

/** The paths that figures took, and a line from each figure that acted to its target. */
function Lines({ entry: { command, events }, shown }: { entry: Entry; shown: readonly Figure[] }): VNode {
  const placeOf = (id: string | undefined): Point | undefined => shown.find((figure) => figure.id === id)?.at;
  const joined = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");
  const target = command.type === "act" ? placeOf(command.target) : undefined;
  return (
    <g>
      {events.map(
        (event) =>
          event.type === "told" &&
          event.path &&
          placeOf(event.figure) && <polyline points={joined(event.path)} />,
      )}
      {actorsOf(command)
        .map(placeOf)
        .map((from) => from && target && <polyline class="sc-aimed" points={joined([from, target])} />)}
    </g>
  );
}
