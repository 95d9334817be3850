import { renderCard } from "../../view/card/render-card.ts";
import { cardListeners } from "../../view/screens/card-listeners.ts";
import { cardIn } from "../dice/card-message.ts";
import { host, session } from "../host/session.ts";

/** Each client renders a card in its own language. Only the referee posts cards, so one from a player is ignored. */
export function renderChatMessage(message: ChatMessage.Implementation, html: HTMLElement): void {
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
