import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Words } from "../language/words.ts";

export const WordsContext = createContext<Words | undefined>(undefined);

/** The words of this user's language. */
export function useWords(): Words {
  const words = useContext(WordsContext);
  if (!words) throw new TypeError("A component was rendered without `mount`.");
  return words;
}
