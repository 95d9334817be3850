import type { VNode } from "preact";
import { namesOf } from "../language/words.ts";
import { useSession } from "../session/context.tsx";
import { Button, CloseButton } from "../ui/button.tsx";

/** Above the table: why the last gesture was refused, and what could be done instead, or a question before a removal. */
export function Notice(): VNode {
  const { notices, pointer, battle, host } = useSession();
  const notice = notices.current;
  const names = battle && namesOf(battle);
  return (
    <div class="sc-notice-holder" role="alert">
      {notice && (
        <div class="sc-notice">
          <p>{host.words.say(notice.message, names)}</p>
          {notice.offers.map((offer, place) => (
            <Button name="accept" value={place} main={place === 0} onClick={() => pointer.accept(offer)}>
              {host.words.say(offer.label, names)}
            </Button>
          ))}
          {notice.question ? (
            <>
              <Button name="confirm" main onClick={() => notice.question?.answer(true)}>
                {host.words.say(notice.question.yes)}
              </Button>
              <Button name="dismiss" onClick={() => notices.dismiss()}>
                {host.words.text("common.cancel")}
              </Button>
            </>
          ) : (
            <CloseButton name="dismiss" onClick={() => notices.dismiss()} />
          )}
        </div>
      )}
    </div>
  );
}
