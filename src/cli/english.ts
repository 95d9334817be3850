import english from "../../lang/en.json";
import { wordsFrom } from "../view/language/words.ts";

export const ENGLISH = wordsFrom("en", english);
