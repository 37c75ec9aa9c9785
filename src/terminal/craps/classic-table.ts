// The guided game. The question follows from the table, so a round resumes wherever it stood.
import { listed, quoted, refuse, type Result } from "../../core/index.ts";
import {
  betName,
  dollars,
  outlook,
  likelyMeant,
  parseAmount,
  parseDollars,
  STARTING_MONEY,
  type BetPosition,
  type TableWager,
} from "../../craps/index.ts";
import {
  enterMeans,
  makeMove,
  runCommand,
  takeLine,
  type AfterLine,
  type TerminalGame,
} from "./game.ts";
import { classicHelp, helpLines } from "./help.ts";
import { pictureOf } from "./picture.ts";
import { completions, readCommand } from "./commands.ts";
import { plainWords, promptFor, readYesNo, tell, type TerminalQuestion } from "./screen.ts";

/** What the guided game is asking for. */
type RoundStep = "side" | "stake" | "roll" | "again";

type LineBetKind = "pass" | "dont-pass";
type StakeAmount = TableWager["amount"];

/** As much of a bet as has been said. */
interface PartialBet {
  readonly side?: LineBetKind | undefined;
  readonly stake?: StakeAmount | undefined;
}

const CLASSIC_WORDS = [
  "pass",
  "don't pass",
  "roll",
  "back",
  "undo",
  "rules",
  "history",
  "table",
  "help",
  "quit",
];
const SIDE =
  /(?:^|(?<= ))(?:(don'?t(?:[ -]?pass)?|do not pass|dp|d)|pass|p)(?: (?:line|bar))?(?= |,|$|\$|\d)/;
const BACK = /^(?:b|back|go back|cancel|undo|u|never ?mind)$/;
const FILLERS = /\b(?:bet|on|the|for|please)\b|^,|,$/g;

/** A stake that the rack covers. */
function readStake(text: string, rack: number): Result<StakeAmount> {
  const amount = parseAmount(text);
  if (!amount.ok || typeof amount.value !== "number" || amount.value <= rack) return amount;
  return refuse("not-enough", `You have only ${dollars(rack)}. Bet that or less, or type "all".`);
}

/** The side and the stake that some words give, and what is wrong with the stake, if anything. */
export function readPartialBet(
  words: string,
  rack: number,
): { side?: LineBetKind; stake?: Result<StakeAmount> } {
  const unquoted = words.replaceAll('"', "");
  const named = SIDE.exec(unquoted);
  const rest = unquoted.replace(SIDE, "").replace(FILLERS, "").trim();
  return {
    ...(named && { side: named[1] ? "dont-pass" : "pass" }),
    ...(rest !== "" && { stake: readStake(rest, rack) }),
  };
}

/** What a question wanted, for words that were no answer to it and no command. */
export function hintFor(step: RoundStep, words: string): string {
  const guess = likelyMeant(words, CLASSIC_WORDS);
  if (guess && guess !== words)
    return `${quoted(words)} means nothing here. Did you mean "${guess}"?`;
  if (step === "again") return "Please answer yes or no.";
  if (step === "roll") return 'Press Enter to roll, or type "help".';
  const amount = parseDollars(words);
  if (!amount.ok && (step === "stake" || /^[-$.\d]/.test(words))) return amount.error.message;
  return `Type "pass" or "don't pass" (or "p" or "dp").`;
}

/** What the table doesn't know: a bet half said, and whether a round has just ended. */
interface GuidedRound {
  partialBet: PartialBet;
  /** How many rounds had ended when the player last chose to play on. */
  roundsSeen: number;
}

/** What the player is to be asked now. */
function stepOf({ seated }: TerminalGame, round: GuidedRound): RoundStep {
  if (seated.state.point !== null || seated.position.bets.length > 0) return "roll";
  if (seated.decisions > round.roundsSeen) return "again";
  return round.partialBet.side ? "stake" : "side";
}

/** The totals on which the player's bet would win, and lose. */
function decidingTotals(position: BetPosition): string {
  if (position.bets.length === 0) return "You can bet when this round ends.";
  const [wins, losses] = [1, -1].map((sign) =>
    outlook(position).flatMap(({ label, net }) => (Math.sign(net) === sign ? label : [])),
  );
  return `${listed(wins ?? [], "or")} wins; ${listed(losses ?? [], "or")} loses.`;
}

/** The prompt before a roll. */
function rollPrompt(game: TerminalGame): string {
  const { position, mayRoll, account } = game.seated;
  const action = mayRoll
    ? "Press Enter to roll."
    : account.ready
      ? "Waiting for the shooter."
      : "Press Enter when ready.";
  return promptFor(game, action, decidingTotals(position));
}

/** The prompt for a bet, or for the half of it that is still to be said. */
function betPrompt(game: TerminalGame, { side, stake }: PartialBet): string {
  const { account, state } = game.seated;
  const { minimum, maximum } = state.rules;
  if (account.rack < minimum) {
    const short = `${dollars(account.rack)} is under this table's ${dollars(minimum)} minimum.`;
    return promptFor(game, short, '(type "fresh", or "table casino")');
  }
  if (side) {
    const most = Math.min(account.rack, maximum ?? Infinity);
    const limits = `(${dollars(minimum)} to ${dollars(most)}, or all) "back" changes side.`;
    return promptFor(game, `How much on ${betName({ kind: side })}?`, limits);
  }
  const chips = typeof stake === "number" ? dollars(stake) : "All";
  const opening = stake ? `${chips} on pass` : `You have ${dollars(account.rack)}. Pass`;
  return promptFor(game, `${opening} or don't pass?`, "(p or dp)");
}

/** The prompt for the stage that the round is at. */
function prompt(game: TerminalGame, round: GuidedRound): string {
  const step = stepOf(game, round);
  if (step === "roll") return rollPrompt(game);
  if (step !== "again") return betPrompt(game, round.partialBet);
  const money = dollars(game.seated.account.rack);
  return promptFor(game, `You have ${money}. Play again?`, "(Enter for yes, or no)");
}

/** Takes in as much of a bet as the words give, and makes it once it is whole. */
async function addToBet(game: TerminalGame, round: GuidedRound, words: string): Promise<boolean> {
  const { side, stake } = readPartialBet(words, game.seated.account.rack);
  if (!side && !stake?.ok && !/^[-$.\d]+\S*$/.test(words)) return false;
  round.roundsSeen = game.seated.decisions;
  if (stake && !stake.ok) tell(game, stake.error.message, "bad");
  const amount = stake ? stake.ok && stake.value : round.partialBet.stake;
  const kind = side ?? round.partialBet.side;
  round.partialBet = { side: kind, stake: amount || undefined };
  if (!kind || !amount) return true;
  const isMade = await makeMove(game, { type: "bet", wagers: [{ kind, amount }] });
  round.partialBet = isMade ? {} : { side: kind };
  return true;
}

/** Acts on a line that is no part of a bet: a command, or else a puzzle. */
async function runTyped(game: TerminalGame, step: RoundStep, line: string): Promise<AfterLine> {
  const words = plainWords(line);
  const command = readCommand(
    words === "" && step === "roll" ? enterMeans(game) : line,
    game.seated.state.rules,
  );
  // Asked for an amount, nobody means "10 20" as a bet on the ten.
  const isMisheard = step !== "roll" && (words === "" || /^[$\d]/.test(words));
  if (command.ok && !isMisheard) return runCommand(game, command.value);
  const isAboutDice = !command.ok && command.error.code === "bad-dice";
  tell(game, isAboutDice ? command.error.message : hintFor(step, words), "bad");
  return "go-on";
}

/** Forgets the half of a bet that has been said. */
function goBack(game: TerminalGame, round: GuidedRound): AfterLine {
  const { side, stake } = round.partialBet;
  if (!side && !stake) tell(game, 'There is nothing to go back to. Type "quit" to leave.');
  round.partialBet = {};
  return "go-on";
}

/** Acts on one line, by the stage that the round has reached by then. */
async function respond(game: TerminalGame, round: GuidedRound, line: string): Promise<AfterLine> {
  const step = stepOf(game, round);
  if (step === "roll") round.partialBet = {};
  const goesOn = readYesNo(line, true);
  if (step === "again" && goesOn.ok) {
    round.roundsSeen = game.seated.decisions;
    return goesOn.value ? "go-on" : "quit";
  }
  if (step !== "roll" && BACK.test(plainWords(line))) return goBack(game, round);
  // "help pass" names a side, but is no bet on it.
  const command = readCommand(line, game.seated.state.rules);
  const mayBeBet = step !== "roll" && (!command.ok || command.value.type === "bet");
  if (mayBeBet && (await addToBet(game, round, plainWords(line)))) return "go-on";
  return runTyped(game, step, line);
}

/** Ends the game of a player with less than $1. */
function endBroke(game: TerminalGame): AfterLine {
  const next = game.seated.state.practice
    ? ""
    : ` Next time you can start with a fresh ${dollars(STARTING_MONEY)}.`;
  tell(game, `That is the end of the game.${next}`);
  return "quit";
}

/** Shows a newcomer how things stand, and gives the function that takes their next line. */
export function joinClassicTable(game: TerminalGame): () => Promise<AfterLine> {
  const { seated, dialogue } = game;
  const round: GuidedRound = { partialBet: {}, roundsSeen: seated.decisions };
  const question: TerminalQuestion = {
    prompt: () => prompt(game, round),
    help: () => helpLines(game, classicHelp(seated.state.rules)),
    complete: (line) => completions(line, seated.state.rules),
  };
  const isUnderWay = stepOf(game, round) === "roll" || seated.state.players.length > 1;
  if (isUnderWay) dialogue.say(pictureOf(game, seated.table.view, seated.seat));
  return async () => {
    if (seated.account.total === 0) return endBroke(game);
    dialogue.say([""]);
    return takeLine(game, question, (line) => respond(game, round, line));
  };
}
