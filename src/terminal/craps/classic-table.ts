// The guided game. The question follows from the table, so a round resumes wherever it stood.
import { listed } from "../../core/index.ts";
import { betName, dollars, outlook, STARTING_MONEY, type Position } from "../../craps/index.ts";
import { hintFor, readPartialBet, type PartialBet, type RoundStep } from "./classic-answers.ts";
import { classicHelp, helpLines } from "./help.ts";
import { pictureOf } from "./picture.ts";
import { plainWords, promptFor, readYesNo, type TerminalQuestion } from "./questions.ts";
import { completions, readRequest } from "./requests.ts";
import { tell } from "./screen.ts";
import {
  enterMeans,
  makeMove,
  runCommand,
  takeLine,
  type TerminalGame,
  type AfterLine,
} from "./game.ts";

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
function decidingTotals(position: Position): string {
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
  if (side) {
    const { minimum, maximum } = state.rules;
    const most = Math.min(account.rack, maximum ?? Infinity);
    const limits = `(${dollars(minimum)} to ${dollars(most)}, or all)`;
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
async function command(game: TerminalGame, step: RoundStep, line: string): Promise<AfterLine> {
  const words = plainWords(line);
  const request = readRequest(words === "" && step === "roll" ? enterMeans(game) : line);
  // Asked for an amount, nobody means "10 20" as a bet on the ten.
  const isMisheard = step !== "roll" && (words === "" || /^[$\d]/.test(words));
  if (request.ok && !isMisheard) return runCommand(game, request.value);
  const isAboutDice = !request.ok && request.error.code === "bad-dice";
  tell(game, isAboutDice ? request.error.message : hintFor(step, words), "bad");
  return "go-on";
}

/** Acts on one line, by the stage that the round has reached by then. */
async function respond(game: TerminalGame, round: GuidedRound, line: string): Promise<AfterLine> {
  const step = stepOf(game, round);
  const goesOn = readYesNo(line, true);
  if (step === "again" && goesOn.ok) {
    round.roundsSeen = game.seated.decisions;
    return goesOn.value ? "go-on" : "quit";
  }
  // "help pass" names a side, but is no bet on it.
  const request = readRequest(line);
  const mayBeBet = step !== "roll" && (!request.ok || request.value.type === "bet");
  if (mayBeBet && (await addToBet(game, round, plainWords(line)))) return "go-on";
  return command(game, step, line);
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
