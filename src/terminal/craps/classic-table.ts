// The guided game. The question follows from the table, so a round resumes wherever it stood.
import { listed } from "../../core/index.ts";
import { betName, dollars, outlook, STARTING_MONEY, type Position } from "../../craps/index.ts";
import { puzzled, readSlip, type Slip, type Stage } from "./classic-answers.ts";
import { classicHelp, helpLines } from "./help.ts";
import { pictureOf } from "./picture.ts";
import { plainWords, promptFor, readYesNo, type Question } from "./questions.ts";
import { completions, readRequest } from "./requests.ts";
import { tell } from "./screen.ts";
import { enterMeans, makeMove, obey, takeLine, type Session, type Turn } from "./session.ts";

/** What the table doesn't know: a bet half said, and whether a round has just ended. */
interface Guide {
  slip: Slip;
  /** How many rounds had ended when the player last chose to play on. */
  roundsSeen: number;
}

/** What the player is to be asked now. */
function stageOf({ sitting }: Session, guide: Guide): Stage {
  if (sitting.state.point !== null || sitting.position.bets.length > 0) return "roll";
  if (sitting.decisions > guide.roundsSeen) return "again";
  return guide.slip.side ? "stake" : "side";
}

/** The totals on which the player's bet would win, and lose. */
function hopes(position: Position): string {
  if (position.bets.length === 0) return "You can bet when this round ends.";
  const [wins, losses] = [1, -1].map((sign) =>
    outlook(position).flatMap(({ label, net }) => (Math.sign(net) === sign ? label : [])),
  );
  return `${listed(wins ?? [], "or")} wins; ${listed(losses ?? [], "or")} loses.`;
}

/** The prompt before a roll. */
function rollPrompt(session: Session): string {
  const { position, mayRoll, account } = session.sitting;
  const action = mayRoll
    ? "Press Enter to roll."
    : account.ready
      ? "Waiting for the shooter."
      : "Press Enter when ready.";
  return promptFor(session, action, hopes(position));
}

/** The prompt for a bet, or for the half of it that is still to be said. */
function betPrompt(session: Session, { side, stake }: Slip): string {
  const { account, state } = session.sitting;
  if (side) {
    const { minimum, maximum } = state.rules;
    const most = Math.min(account.rack, maximum ?? Infinity);
    const limits = `(${dollars(minimum)} to ${dollars(most)}, or all)`;
    return promptFor(session, `How much on ${betName({ kind: side })}?`, limits);
  }
  const chips = typeof stake === "number" ? dollars(stake) : "All";
  const opening = stake ? `${chips} on pass` : `You have ${dollars(account.rack)}. Pass`;
  return promptFor(session, `${opening} or don't pass?`, "(p or dp)");
}

/** The prompt for the stage that the round is at. */
function prompt(session: Session, guide: Guide): string {
  const stage = stageOf(session, guide);
  if (stage === "roll") return rollPrompt(session);
  if (stage !== "again") return betPrompt(session, guide.slip);
  const money = dollars(session.sitting.account.rack);
  return promptFor(session, `You have ${money}. Play again?`, "(Enter for yes, or no)");
}

/** Takes in as much of a bet as the words give, and makes it once it is whole. */
async function fillSlip(session: Session, guide: Guide, words: string): Promise<boolean> {
  const { side, stake } = readSlip(words, session.sitting.account.rack);
  if (!side && !stake?.ok && !/^[-$.\d]+\S*$/.test(words)) return false;
  guide.roundsSeen = session.sitting.decisions;
  if (stake && !stake.ok) tell(session, stake.error.message, "bad");
  const amount = stake ? stake.ok && stake.value : guide.slip.stake;
  const kind = side ?? guide.slip.side;
  guide.slip = { side: kind, stake: amount || undefined };
  if (!kind || !amount) return true;
  const isMade = await makeMove(session, { type: "bet", wagers: [{ kind, amount }] });
  guide.slip = isMade ? {} : { side: kind };
  return true;
}

/** Acts on a line that is no part of a bet: a command, or else a puzzle. */
async function command(session: Session, stage: Stage, line: string): Promise<Turn> {
  const words = plainWords(line);
  const request = readRequest(words === "" && stage === "roll" ? enterMeans(session) : line);
  // Asked for an amount, nobody means "10 20" as a bet on the ten.
  const isMisheard = stage !== "roll" && (words === "" || /^[$\d]/.test(words));
  if (request.ok && !isMisheard) return obey(session, request.value);
  const isAboutDice = !request.ok && request.error.code === "bad-dice";
  tell(session, isAboutDice ? request.error.message : puzzled(stage, words), "bad");
  return "go-on";
}

/** Acts on one line, by the stage that the round has reached by then. */
async function respond(session: Session, guide: Guide, line: string): Promise<Turn> {
  const stage = stageOf(session, guide);
  const goesOn = readYesNo(line, true);
  if (stage === "again" && goesOn.ok) {
    guide.roundsSeen = session.sitting.decisions;
    return goesOn.value ? "go-on" : "quit";
  }
  // "help pass" names a side, but is no bet on it.
  const request = readRequest(line);
  const mayBeBet = stage !== "roll" && (!request.ok || request.value.type === "bet");
  if (mayBeBet && (await fillSlip(session, guide, plainWords(line)))) return "go-on";
  return command(session, stage, line);
}

/** Ends the game of a player with less than $1. */
function endBroke(session: Session): Turn {
  const next = session.sitting.state.practice
    ? ""
    : ` Next time you can start with a fresh ${dollars(STARTING_MONEY)}.`;
  tell(session, `That is the end of the game.${next}`);
  return "quit";
}

/** Shows a newcomer how things stand, and gives the function that takes their next line. */
export function joinClassicTable(session: Session): () => Promise<Turn> {
  const { sitting, dialogue } = session;
  const guide: Guide = { slip: {}, roundsSeen: sitting.decisions };
  const question: Question = {
    prompt: () => prompt(session, guide),
    help: () => helpLines(session, classicHelp(sitting.state.rules)),
    complete: (line) => completions(line, sitting.state.rules),
  };
  const isUnderWay = stageOf(session, guide) === "roll" || sitting.state.players.length > 1;
  if (isUnderWay) dialogue.say(pictureOf(session, sitting.table.view, sitting.seat));
  return async () => {
    if (sitting.account.total === 0) return endBroke(session);
    dialogue.say([""]);
    return takeLine(session, question, (line) => respond(session, guide, line));
  };
}
