// Any table but classic: one prompt, and commands as players say them.
import { unwrap } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import { enterMeans, runCommand, takeLine, type AfterLine, type TerminalGame } from "./game.ts";
import { helpLines, helpOn } from "./help.ts";
import { pictureOf } from "./picture.ts";
import { completions, readCommand } from "./commands.ts";
import { tell, type TerminalQuestion } from "./screen.ts";

const FIRST_STEPS =
  'Say a bet, such as "pass 10" or "place 6 8 12". Enter rolls, Tab completes, and "help" has the rest.';
const OUT_OF_MONEY = 'To play on, type "top-up 100", or "fresh" to start again.';

/** The point, the rack and, among friends, what Enter will do. */
function prompt({ seated, style }: TerminalGame): string {
  const { point, players } = seated.state;
  const { rack, ready } = seated.account;
  const part = seated.mayRoll ? "your dice" : ready ? "ready" : "Enter when ready";
  const facts = [
    point === null ? "Come-out" : `Point ${point}`,
    `rack ${dollars(rack)}`,
    ...(players.length > 1 ? [part] : []),
  ];
  return `${style.strong(facts.join(", "))} > `;
}

/** The one question that this table asks. */
function question(game: TerminalGame): TerminalQuestion {
  const { rules } = game.seated.state;
  return {
    prompt: () => prompt(game),
    help: () => helpLines(game, unwrap(helpOn("", rules))),
    complete: (line) => completions(line, rules),
  };
}

/** Acts on one line. */
async function respond(game: TerminalGame, line: string): Promise<AfterLine> {
  const command = readCommand(
    line.trim() === "" ? enterMeans(game) : line,
    game.seated.state.rules,
  );
  if (command.ok) return runCommand(game, command.value);
  tell(game, command.error.message, "bad");
  return "go-on";
}

/** Shows a newcomer the table, and gives the function that takes their next line. */
export function joinFullTable(game: TerminalGame): () => Promise<AfterLine> {
  const { seated, dialogue } = game;
  tell(game, FIRST_STEPS, "quiet");
  dialogue.say(pictureOf(game, seated.table.view, seated.seat));
  let lastTotal: number | undefined;
  return () => {
    const [{ total }, { minimum }] = [seated.account, seated.state.rules];
    const short = `${dollars(total)} is under this table's ${dollars(minimum)} minimum. `;
    if (total === 0) tell(game, OUT_OF_MONEY, "accent");
    else if (total < minimum && total !== lastTotal) tell(game, short + OUT_OF_MONEY, "accent");
    lastTotal = total;
    return takeLine(game, question(game), (line) => respond(game, line));
  };
}
