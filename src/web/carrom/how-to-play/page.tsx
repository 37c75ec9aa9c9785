import type { JSX } from "preact";
import { phrase, type PlainKey, type Words } from "../../../words/index.ts";
import { say, t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { cameFrom } from "../../shell/router.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { useTitle } from "../../shell/title.ts";
import BoardPicture from "../board/picture.tsx";
import { KEY_INSTRUCTIONS, STRIKE_INSTRUCTIONS } from "../board/settings.tsx";
import { TOPICS } from "./topics.ts";
import "./how-to-play.css";

const CONTROLS: readonly (readonly [name: PlainKey, text: Words])[] = [
  ["how-mouse", [phrase(STRIKE_INSTRUCTIONS.point), phrase("how-wheel")]],
  ["how-touch", [phrase(STRIKE_INSTRUCTIONS.pull), phrase("how-call-off")]],
  ["how-keys", phrase(KEY_INSTRUCTIONS.strike)],
  ["how-careful", [phrase("how-careful-on"), phrase(STRIKE_INSTRUCTIONS.careful)]],
];

export default function HowToPlayPage(): JSX.Element {
  useTitle(t("how-title"));
  return (
    <>
      <Masthead />
      <main class="page how-to-play">
        <BackLink fallback="/carrom" class="button quiet page-back" />
        <h1>{t("how-title")}</h1>
        <ol>
          {TOPICS.map(({ title, text, drawing, label }) => (
            <li key={title}>
              <BoardPicture drawing={drawing} label={t(label)} />
              <h2>{t(title)}</h2>
              <p class="soft">{t(text)}</p>
            </li>
          ))}
        </ol>
        <section class="panel stack">
          <h2>{t("how-controls")}</h2>
          <dl>
            {CONTROLS.map(([name, text]) => (
              <div key={name}>
                <dt>{t(name)}</dt>
                <dd class="soft">{say(text)}</dd>
              </div>
            ))}
          </dl>
        </section>
        <p class="row">
          {cameFrom()?.address.startsWith("/carrom/t/") ? (
            <BackLink fallback="/carrom" class="button primary">
              {t("how-back")}
            </BackLink>
          ) : (
            <a class="button primary" href="/carrom">
              {t("how-play")}
            </a>
          )}
          <a class="button" href="/carrom/learn">
            {t("learn-take-lessons")}
          </a>
          <a class="button" href="/carrom/practice">
            {t("how-practice")}
          </a>
        </p>
      </main>
    </>
  );
}
