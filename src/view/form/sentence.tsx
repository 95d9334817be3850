import { type ComponentChild, Fragment, type VNode } from "preact";
import { useWords } from "../ui/words.ts";

const MARK = "\u0000";

/** The text with this key in `lang/`, with a control in each blank, in the order that the language needs. */
export function Sentence({
  text,
  blanks,
}: {
  text: string;
  blanks: Readonly<Record<string, ComponentChild>>;
}): VNode {
  const marked = Object.fromEntries(Object.keys(blanks).map((name) => [name, MARK + name + MARK]));
  const pieces = useWords().text(text, marked).split(MARK);
  return (
    <>
      {pieces.map((piece, place) =>
        place % 2 === 1 ? (
          <Fragment key={piece}>{blanks[piece]}</Fragment>
        ) : (
          piece.trim() && <span>{piece.trim()}</span>
        ),
      )}
    </>
  );
}
