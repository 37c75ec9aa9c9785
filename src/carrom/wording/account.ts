// An event that takes several sentences to tell, and how English runs them into one.
import { capitalised } from "../../core/index.ts";
import type { Phrase, Words } from "../../words/index.ts";

export type Account = readonly [happened: Phrase, follows: readonly Phrase[]];

export function isAccount(words: Words): words is Account {
  return Array.isArray(words) && Array.isArray(words[1]);
}

/** In English, a sentence about another player starts with their name, whose case is theirs. */
function startsWithName({ params }: Phrase): boolean {
  return params?.["who"] === "other" || params?.["who"] === "others";
}

function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** "The striker went in: a due is owed, and Ann's turn ends." `say` must speak English. */
export function joinedInEnglish(words: Words, say: (words: Words) => string): string {
  if (!isAccount(words)) return say(words);
  const clause = (sentence: Phrase, recase: (text: string) => string): string => {
    const text = say(sentence).replace(/\.$/, "");
    return startsWithName(sentence) ? text : recase(text);
  };
  const [happened, follows] = words;
  const opening = clause(happened, capitalised);
  const clauses = follows.map((sentence) => clause(sentence, uncapitalised));
  const last = clauses.pop();
  if (last === undefined) return `${opening}.`;
  return `${opening}: ${clauses.length > 0 ? `${clauses.join(", ")}, and ` : ""}${last}.`;
}
