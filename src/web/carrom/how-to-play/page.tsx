import type { JSX } from "preact";
import { BackLink } from "../../shell/back-link.tsx";
import { cameFrom } from "../../shell/router.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { useTitle } from "../../shell/title.ts";
import { t } from "../../language/words.ts";
import BoardPicture from "../board/picture.tsx";
import { KEY_INSTRUCTIONS, STRIKE_INSTRUCTIONS } from "../board/settings.tsx";
import { LESSONS } from "./lessons.ts";
import "./how-to-play.css";

const controls = (): string[][] => [
  ["Mouse", `${t(STRIKE_INSTRUCTIONS.point)} The wheel is fine aim.`],
  ["Touch", `${t(STRIKE_INSTRUCTIONS.pull)} To call it off, go back to where you began.`],
  ["Keys", t(KEY_INSTRUCTIONS.strike)],
  ["Careful mode", `Turn it on in Settings. ${t(STRIKE_INSTRUCTIONS.careful)}`],
];

export default function HowToPlayPage(): JSX.Element {
  useTitle("How to play carrom");
  return (
    <>
      <Masthead />
      <main class="page lessons">
        <BackLink fallback="/carrom" class="button quiet page-back" />
        <h1>How to play carrom</h1>
        <ol>
          {LESSONS.map(({ title, text, drawing, label }) => (
            <li key={title}>
              <BoardPicture drawing={drawing} label={label} />
              <h2>{title}</h2>
              <p class="soft">{text}</p>
            </li>
          ))}
        </ol>
        <section class="panel stack">
          <h2>The controls</h2>
          <dl>
            {controls().map(([name, text]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd class="soft">{text}</dd>
              </div>
            ))}
          </dl>
        </section>
        <p class="row">
          {cameFrom()?.address.startsWith("/carrom/t/") ? (
            <BackLink fallback="/carrom" class="button primary">
              Back to the game
            </BackLink>
          ) : (
            <a class="button primary" href="/carrom">
              Play a game
            </a>
          )}
          <a class="button" href="/carrom/practice">
            Try the practice board
          </a>
        </p>
      </main>
    </>
  );
}
