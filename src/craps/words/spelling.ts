import { closest } from "../../core/index.ts";

/** Everyday words that are a letter or two from one of the table's, and are no slip for it. */
const EVERYDAY_WORDS = new Set(
  `able about across act add after age ago aim air all alone along also always any are around ask
  away bad bag bank bar base been before best better bid bill bit black block book boot both box boy
  break bring bug bus busy but bye call came can care case chance change cheap check chip class clean
  close coat code cold color colour comes coming cool copy core corn cost couch could count cover
  crash crazy cream cross day dead deal dealer dice does done door double draw drop each early easy
  eat eighty either else even evens event ever every fair feel fell felt few fewer fight file fill
  filled final find fine first fish fit fix flat flesh folk for forty found four free french friend
  from front full fun give gone good half hand hang happy has have head heard held hell hello her
  here herd hey high him his hit hold home hope horse host hot hour how inch indeed insist instead
  into just keep lady large last late later law lazy least left less let like line lock long lose
  loss lost lot low luck mad made make man many map may mean mix more move much name near need never
  new next nice night none nope not now odd offer okay old once one only onto open other our out
  outright over own paid pair park parlor parlour part party past path pause pay peace people piece
  plain plan plane plate play played player plays plus point present pretty price prize pull push
  quick quiet quite rather read reader real really rest ride right role room round rule run said sat
  save say see seen seventy shall she shell sick sign since sit sixty size slow smart smell smile
  some son soon sorry spell split stall start stay still stop such sure take taken tale talk tea tell
  than thank thanks that their them then there these they thing think this those threw through time
  tip today told too top toss total true try turn twenty twice two under unit until upon use very
  wait walk want was way well went were what when where which while who whole why will win with won
  word work world worse would yes yet you your`.split(/\s+/),
);

/** Shorter words are a letter away from too many others. */
const SHORTEST_SLIP = 3;

/** The known word that a slip of the fingers meant. A slip seldom loses the word's first letter. */
export function likelyMeant(typed: string, known: readonly string[]): string | undefined {
  if (known.includes(typed)) return typed;
  const stems = [typed, typed.replace(/(?:s|ed|ing)$/, "")];
  if (stems.some((stem) => EVERYDAY_WORDS.has(stem) && !known.includes(stem))) return undefined;
  if (typed.length < SHORTEST_SLIP) return undefined;
  const [first = "", second = ""] = typed;
  return closest(
    typed,
    known.filter((word) => word.startsWith(first) || word.startsWith(second + first)),
  );
}
