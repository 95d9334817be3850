import type { VNode } from "preact";
import { type Outcome, useAttempt } from "../ui/attempt.ts";
import { type ButtonProps, ConfirmButton } from "../ui/button.tsx";
import { Fault } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";

/** Deletes something for good, at the second click. */
export function DiscardButton({
  discard,
  label,
  ...props
}: ButtonProps & { discard: () => Outcome; label?: string }): VNode {
  const words = useWords();
  const [fault, attempt] = useAttempt();
  return (
    <>
      <ConfirmButton
        {...props}
        question={words.text("scenarios.discardForGood")}
        onClick={() => attempt(discard)}
      >
        {label ?? words.text("scenarios.discard")}
      </ConfirmButton>
      <Fault of={fault} />
    </>
  );
}
