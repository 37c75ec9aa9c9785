// Any table but classic: one prompt, and commands as players say them.
import { unwrap } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import { helpOn } from "./help.ts";
import { pictureOf } from "./picture.ts";
import { askLine, type Question } from "./questions.ts";
import { completions, readRequest } from "./requests.ts";
import { paragraph, tell } from "./screen.ts";
import { enterMeans, obey, succeeded, type Session, type Turn } from "./session.ts";

const FIRST_STEPS =
  'Say a bet, such as "pass 10" or "place 6 8 12". Enter rolls, Tab completes, and "help" has the rest.';
const OUT_OF_MONEY = 'To play on, type "top-up 100", or "fresh" to start again.';

/** The point, the rack and, among friends, what Enter will do. */
function prompt({ sitting, style }: Session): string {
  const { point, players } = sitting.state;
  const { rack, ready } = sitting.account;
  const part = sitting.mayRoll ? "your dice" : ready ? "ready" : "Enter when ready";
  const facts = [
    point === null ? "Come-out" : `Point ${point}`,
    `rack ${dollars(rack)}`,
    ...(players.length > 1 ? [part] : []),
  ];
  return `${style.strong(facts.join(", "))} > `;
}

/** The one question that this table asks. */
function question(session: Session): Question {
  const { rules } = session.sitting.state;
  return {
    prompt: () => prompt(session),
    help: () => unwrap(helpOn("", rules)).flatMap((text) => paragraph(session, text)),
    complete: (line) => completions(line, rules),
  };
}

/** Shows a newcomer the table, and gives the function that takes their next line. */
export function joinFullTable(session: Session): () => Promise<Turn> {
  const { sitting, dialogue } = session;
  tell(session, FIRST_STEPS, "quiet");
  dialogue.say(pictureOf(session, sitting.table.view, sitting.seat));
  return async () => {
    if (sitting.account.total === 0) tell(session, OUT_OF_MONEY, "accent");
    const line = await askLine(session, question(session));
    if (line === undefined) return "quit";
    const request = readRequest(line.trim() === "" ? enterMeans(session) : line);
    return succeeded(session, request) ? obey(session, unwrap(request)) : "go-on";
  };
}
