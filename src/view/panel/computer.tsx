/** The panel's controls for the computer. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isComputersTurn } from "../../opponent/computer-squads.ts";
import { deployment } from "../../opponent/deployment.ts";
import { hasOpponent } from "../../opponent/game.ts";
import type { Squad } from "../../rules/battle/battle.ts";
import { isWaitingAfterUndo } from "../../rules/journal/journal.ts";
import { hurry, isHurried, lastReason } from "../computer/driver.ts";
import { PanelOffer } from "../parts/panel-offer.tsx";
import { useBattle } from "../session/use-battle.ts";
import { IconButton } from "../ui/button.tsx";

/** The switch that hands squads to the computer and takes them back, for a user who commands them all. */
export function HandOver({ squads, name }: { squads: readonly Squad[]; name: string }): VNode | null {
  const { session, seat, battle, game, words } = useBattle();
  const isOn = squads.every(({ computer }) => computer);
  const isOwn = seat.sender.gm || squads.every(({ id }) => seat.sender.squads.includes(id));
  if (!isOwn || battle.stage === "over" || !(isOn || hasOpponent(game))) return null;
  return (
    <IconButton
      name="handOver"
      class="sc-hand-over"
      label={words.text(isOn ? "computer.takeSquad" : "computer.handSquad", { name })}
      pressed={isOn}
      onClick={() =>
        session.sender.send({ type: "assign", squads: squads.map(({ id }) => id), computer: !isOn })
      }
    >
      <svg
        viewBox="0 0 16 16"
        aria-hidden="true"
        fill="none"
        stroke="currentColor"
        stroke-width="1.4"
        stroke-linecap="round"
      >
        <rect x="1.5" y="2.5" width="13" height="8.5" rx="1.2" fill={isOn ? "currentColor" : "none"} />
        <path d="M8 11v2.5M5 13.8h6" />
      </svg>
    </IconButton>
  );
}

/** Has the computer deploy, hurry or go on. */
export function Computer(): VNode | null {
  const { session, seat, words, say } = useBattle();
  const { host, sender } = session;
  const { journal } = seat;
  if (journal.battle.stage === "setUp") return seat.sender.gm ? <Deploy /> : null;
  if (!isComputersTurn(journal.ruleset, journal.battle)) return null;
  if (!isWaitingAfterUndo(journal)) {
    if (!host.isReferee || host.isPaused || isHurried(seat)) return null;
    const reason = lastReason(session, seat);
    return (
      <PanelOffer
        name="hurry"
        about={reason && say(reason)}
        label={words.text("computer.hurry")}
        onClick={() => hurry(seat)}
      />
    );
  }
  const squads = journal.battle.squads
    .filter(({ id, computer }) => computer && (seat.sender.gm || seat.sender.squads.includes(id)))
    .map(({ id }) => id);
  if (squads.length === 0) return null;
  return (
    <PanelOffer
      name="resumeComputer"
      main
      about={words.text("computer.paused")}
      label={words.text("computer.resume")}
      onClick={() => sender.send({ type: "assign", squads, computer: true })}
    />
  );
}

function Deploy(): VNode | null {
  const { session, seat, game, words } = useBattle();
  const { battle } = seat.journal;
  const places = useMemo(() => deployment(game, battle), [game, battle]);
  if (places.length === 0) return null;
  return (
    <PanelOffer
      name="deploy"
      label={words.text("computer.deploy")}
      onClick={() => session.sender.send({ type: "place", places })}
    />
  );
}
