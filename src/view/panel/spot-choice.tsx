import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { figureOf, squadOf } from "../../rules/battle/forces.ts";
import type { Choice } from "../../rules/dice/question.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { Arrival, inReserve, type Newcomer } from "../../rules/scenario/arrival.ts";
import type { Tool } from "../session/pointer/tool.ts";
import { type AtBattle, useBattle } from "../session/use-battle.ts";
import { spotPicker } from "../tools/spot-picker.ts";
import { awaitedFrom } from "../turn-alert.ts";
import { Button, Buttons, IconButton } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";

interface Props {
  readonly question: Choice;
  readonly onAnswer: (id: string) => unknown;
}

/** The answers to where reserves come on: by pointing at the table, or by stepping along the edge with buttons. */
export function SpotChoice(props: Props): VNode {
  const here = useBattle();
  const { session, seat, words } = here;
  const { pointer } = session;
  const [{ spots, shown, newcomers, waiting, tool }] = useState(() => pickingOf(here, props));
  const { options } = props.question;
  const option = options[shown.value];
  const show = (place: number): void => {
    shown.value = place;
    pointer.useTool(tool);
    session.host.bringIntoView(spots.slice(place, place + 1));
  };
  useLayoutEffect(() => {
    // A GM may answer for a player, but keeps the pointer until they choose to.
    if (awaitedFrom(seat) === "answer") show(shown.value);
    return () => {
      if (pointer.tool === tool) pointer.useTool(undefined);
    };
  }, []);

  const stepper = (name: "back" | "on", place: number): VNode => {
    const [from, to] = [spots[0], spots.at(-1)];
    const towards = from?.x === to?.x ? { back: "north", on: "south" } : { back: "west", on: "east" };
    const signs = from?.x === to?.x ? { back: "↑", on: "↓" } : { back: "←", on: "→" };
    return (
      <IconButton
        name="spot"
        value={name}
        label={words.text(`edge.${towards[name]}`)}
        data-repeats
        aria-disabled={!spots[place]}
        onClick={() => spots[place] && show(place)}
      >
        {signs[name]}
      </IconButton>
    );
  };
  const left = waiting - newcomers.value.length;
  return (
    <>
      <p role="status">
        {option && words.say(option.label)} {left > 0 && words.text("question.noRoom", { count: left })}
      </p>
      <Buttons>
        {stepper("back", shown.value - 1)}
        {stepper("on", shown.value + 1)}
        <Button name="answer" value={option?.id} main onClick={() => option && props.onAnswer(option.id)}>
          {words.text("question.comeOn")}
        </Button>
      </Buttons>
      {pointer.tool === tool ? (
        <Aside>{words.text("question.pointHint")}</Aside>
      ) : (
        <Button name="pointAtSpot" onClick={() => show(shown.value)}>
          {words.text("question.point")}
        </Button>
      )}
    </>
  );
}

interface Picking {
  readonly spots: readonly Point[];
  readonly shown: Signal<number>;
  readonly newcomers: ReadonlySignal<readonly Newcomer[]>;
  readonly waiting: number;
  readonly tool: Tool;
}

function pickingOf({ seat, words }: AtBattle, { question, onAnswer }: Props): Picking {
  const { ruleset, battle } = seat.journal;
  const { options, suggested, figure = "" } = question;
  const squad = squadOf(battle, figureOf(battle, figure).squad);
  const arrival = squad.arrivesBy && new Arrival(ruleset, battle, squad.id, squad.arrivesBy);
  const spots = options.flatMap(({ at }) => at ?? []);
  const shown = signal(options.findIndex(({ id }) => id === suggested));
  const answer = (): string => options[shown.value]?.id ?? suggested;
  const newcomers = computed(() => arrival?.places(Number(answer())) ?? []);
  const tool = spotPicker({
    spots,
    shown,
    hint: () => words.text("question.clickSpot"),
    preview: () => newcomers.value.flatMap((each) => (each.load ? [each, each.load] : [each])),
    pick: () => onAnswer(answer()),
  });
  return { spots, shown, newcomers, waiting: inReserve(battle, squad.id).length, tool };
}
