import { renderCard } from "../../view/card/render-card.ts";
import { cardListeners } from "../../view/screens/card-listeners.ts";
import { session, host } from "../session.ts";
import { AverageDie } from "./average-die.ts";
import { cardIn } from "./card-message.ts";
import { registerDiceSoNice } from "./dice-so-nice.ts";
import { ROLLS } from "./rolls.ts";

export function registerDice(): void {
  CONFIG.Dice.rolls.push(...ROLLS);
  CONFIG.Dice.terms[AverageDie.DENOMINATION] = AverageDie;
  registerDiceSoNice();
  Hooks.on("renderChatMessageHTML", showCard);
}

/** Each client draws a card in its own language. Only the referee makes cards, so a player's is a forgery. */
function showCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (!message.isContentVisible || message.author?.isGM === false) return;
  const card = cardIn(message);
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!card || !content) return;
  content.innerHTML = renderCard(host.words, card);
  const { onClick, onPointerOver, onFocusIn, onPointerLeave } = cardListeners(session);
  content.addEventListener("click", onClick);
  content.addEventListener("pointerover", onPointerOver);
  content.addEventListener("focusin", onFocusIn);
  content.addEventListener("pointerleave", onPointerLeave);
}
