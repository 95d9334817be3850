import type { VNode } from "preact";
import { z } from "zod";
import { sideAnswering } from "../../opponent/computer-squads.ts";
import { figureOf, sideOf } from "../../rules/battle/forces.ts";
import { answerTo } from "../../rules/commands/command.ts";
import { mayAnswer } from "../../rules/commands/sender.ts";
import type { Question as Asked } from "../../rules/dice/question.ts";
import { isWaitingAfterUndo } from "../../rules/journal/journal.ts";
import { namesOf } from "../language/words.ts";
import { revelation, sealBid } from "../session/bids.ts";
import { useBattle } from "../session/use-battle.ts";
import { Form, useForm } from "../form/form.tsx";
import { TextInput } from "../form/inputs.tsx";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";
import { SpotChoice } from "./spot-choice.tsx";

/** The question that the battle waits for, with its answers if it is this user's to give. */
export function Question(): VNode | null {
  const { session, seat, words } = useBattle();
  const { battle } = seat.journal;
  if (!battle.pending) return null;
  const { question, step } = battle.pending;
  const figure = question.figure === undefined ? undefined : figureOf(battle, question.figure);
  const isAsked = mayAnswer(battle, seat.sender, question);
  // Even what a hidden figure is asked could say where it is.
  const isSecret = figure !== undefined && !session.sees(figure);
  const sideId = figure?.side ?? question.side;
  const side = sideId === undefined || isSecret ? undefined : sideOf(battle, sideId);
  const who = [side, isSecret ? undefined : figure].flatMap((each) => (each ? words.name(each) : []));
  const isOthers =
    !isAsked ||
    (revelation(session.host, seat) !== undefined && !isWaitingAfterUndo(seat.journal)) ||
    sideAnswering(battle, question) !== undefined;
  return (
    <section
      key={step}
      class="sc-question"
      data-step={step}
      aria-label={words.text("question.title")}
      style={side && { "--sc-side": side.colour }}
      tabIndex={-1}
    >
      {who.length > 0 && <p class="sc-kicker">{who.join(" · ")}</p>}
      <p class="sc-prompt" role="status">
        {!isSecret && words.say(question.prompt, namesOf(battle))}
      </p>
      {isOthers ? (
        <Aside>{words.text("question.waiting")}</Aside>
      ) : (
        <Answers question={question} step={step} />
      )}
    </section>
  );
}

function Answers({ question, step }: { question: Asked; step: number }): VNode {
  const { session, seat, words } = useBattle();
  const names = namesOf(seat.journal.battle);
  const answer = (text: string): Promise<boolean> => session.sender.send(answerTo({ step }, text));
  switch (question.kind) {
    case "choice":
      if (question.options.some(({ at }) => at)) return <SpotChoice question={question} onAnswer={answer} />;
      return (
        <Buttons>
          {question.options.map(({ id, label, figures, odds = [] }) => (
            <Button
              key={id}
              name="answer"
              value={id}
              main={id === question.suggested}
              onClick={() => answer(id)}
              {...session.hover.highlights(figures)}
            >
              {words.say(label, names)}
              {odds.length > 0 && (
                <small>
                  {odds
                    .map(({ of, chance }) => `${words.text(`chance.${of}`)} ${words.percent(chance)}`)
                    .join(" · ")}
                </small>
              )}
            </Button>
          ))}
        </Buttons>
      );
    case "seal":
      return (
        <Buttons>
          {Array.from({ length: question.most - question.least + 1 }, (_, more) => question.least + more).map(
            (bid) => (
              <Button
                key={bid}
                name="bid"
                value={bid}
                onClick={() => session.attempt(async () => answer(await sealBid(session.host, bid)))}
              >
                {words.text("question.bid", { bid })}
              </Button>
            ),
          )}
        </Buttons>
      );
    case "dice":
      return <TypedDice label={words.say(question.prompt, names)} onAnswer={answer} />;
    case "reveal": {
      const reveal = revelation(session.host, seat);
      return reveal ? (
        <Button name="reveal" main onClick={() => session.sender.send(reveal)}>
          {words.text("question.reveal")}
        </Button>
      ) : (
        <>
          <Aside>{words.text("question.unrevealed")}</Aside>
          <Button name="forfeit" onClick={() => answer("")}>
            {words.text("question.forfeit")}
          </Button>
        </>
      );
    }
  }
}

const facesSchema = z.string().min(1).max(200);

function TypedDice({ label, onAnswer }: { label: string; onAnswer: (faces: string) => unknown }): VNode {
  const { words } = useBattle();
  const [field, faces] = useForm(facesSchema, "");
  return (
    <Form name="typeDice" class="sc-line" onSubmit={() => faces.value !== "" && onAnswer(faces.value)}>
      <TextInput field={field} name="faces" label={label} placeholder="" keys="numeric" />
      <Button name="enter" type="submit" main>
        {words.text("question.enter")}
      </Button>
    </Form>
  );
}
