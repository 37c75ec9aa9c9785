// Any table but classic: one prompt, and commands as players say them.
import { unwrap } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import { helpLines, helpOn } from "./help.ts";
import { pictureOf } from "./picture.ts";
import type { Question } from "./questions.ts";
import { completions, readRequest } from "./requests.ts";
import { tell } from "./screen.ts";
import { enterMeans, obey, takeLine, type Session, type Turn } from "./session.ts";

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
    help: () => helpLines(session, unwrap(helpOn("", rules))),
    complete: (line) => completions(line, rules),
  };
}

/** Acts on one line. */
async function respond(session: Session, line: string): Promise<Turn> {
  const request = readRequest(line.trim() === "" ? enterMeans(session) : line);
  if (request.ok) return obey(session, request.value);
  tell(session, request.error.message, "bad");
  return "go-on";
}

/** Shows a newcomer the table, and gives the function that takes their next line. */
export function joinFullTable(session: Session): () => Promise<Turn> {
  const { sitting, dialogue } = session;
  tell(session, FIRST_STEPS, "quiet");
  dialogue.say(pictureOf(session, sitting.table.view, sitting.seat));
  return () => {
    if (sitting.account.total === 0) tell(session, OUT_OF_MONEY, "accent");
    return takeLine(session, question(session), (line) => respond(session, line));
  };
}
