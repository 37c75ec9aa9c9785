import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { readStrategy } from "../../lab/index.ts";
import { Icon } from "../shell/icon.tsx";
import { Masthead, NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";
import { useTitle } from "../shell/title.ts";
import { hashOf, type LabDraft, requestOf } from "./draft.ts";
import { Problem } from "./parts.tsx";
import { Results } from "./results/results.tsx";
import { RealDice } from "./session/real-dice.tsx";
import { OneSession } from "./session/traces.tsx";
import { EarlierQuestions } from "./setup/earlier-questions.tsx";
import { SessionForm } from "./setup/session-form.tsx";
import { Share } from "./setup/share.tsx";
import { Strategies } from "./setup/strategies.tsx";
import { cancelled, useDraft } from "./use-draft.ts";
import "./lab.css";

const VIEWS = [
  { path: "", label: "Results", View: Results },
  { path: "session", label: "One session", View: OneSession },
  { path: "dice", label: "Real dice", View: RealDice },
];

export default function LabPage(): JSX.Element {
  const view = VIEWS.find(({ path }) => path === route.value.path.slice(1).join("/"));
  return view ? <Lab view={view} /> : <NotFound />;
}

function Lab({ view }: { view: (typeof VIEWS)[number] }): JSX.Element {
  useTitle("Strategy lab");
  const { draft, edit, opened, goTo } = useDraft();
  const [shown, setShown] = useState(0);
  // A new object each time, so that asking the same thing again works it out again.
  const [asked, setAsked] = useState({ draft });
  useEffect(() => setAsked((last) => (last.draft === opened ? last : { draft: opened })), [opened]);
  const request = useMemo(() => requestOf(asked.draft), [asked]);
  const isStale = hashOf(draft) !== hashOf(asked.draft);
  // The editor reads back in this session's dollars, or in the usual ones while a setting is wrong.
  const conditions = useMemo(() => {
    const filled = requestOf({ ...draft, strategies: [] });
    return filled.ok ? filled.value : {};
  }, [draft.settings]);
  const answers = useRef<HTMLDivElement>(null);

  // On a phone the form comes first, and a link to another view is for that view.
  useEffect(() => (view.path ? showAnswers() : undefined), []);

  function showAnswers(): void {
    const top = answers.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) answers.current?.scrollIntoView();
  }

  function run(): void {
    cancelled.value = "";
    const faulty = draft.strategies.findIndex(({ text }) => !readStrategy(text).ok);
    setAsked({ draft });
    if (faulty >= 0) return setShown(faulty);
    showAnswers();
  }

  function ask(next: LabDraft): void {
    if (next !== draft) edit(next);
    setAsked({ draft: next });
  }

  return (
    <>
      <Masthead />
      <main class="page lab">
        <div class="lab-heading">
          <h1>The strategy lab</h1>
          <p class="soft">What does a craps system really do? Write it down, and find out.</p>
        </div>
        <form
          class="lab-setup stack"
          aria-label="The question"
          onSubmit={(event) => {
            event.preventDefault();
            run();
          }}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        >
          <Strategies
            strategies={draft.strategies}
            conditions={conditions}
            shown={Math.min(shown, draft.strategies.length - 1)}
            onShow={setShown}
            onChange={(strategies) => edit({ ...draft, strategies })}
          />
          <SessionForm
            settings={draft.settings}
            onChange={(settings) => edit({ ...draft, settings })}
          />
          <div class="lab-go">
            <button class="button primary" title="Ctrl+Enter">
              <Icon name="chart" /> Work it out
            </button>
            <Share draft={draft} view={view.path} />
          </div>
          <EarlierQuestions draft={draft} />
        </form>
        <div class="lab-answers stack" ref={answers}>
          <nav class="lab-views" aria-label="Answers">
            {VIEWS.map(({ path, label }) => (
              <button
                key={path}
                type="button"
                aria-current={path === view.path ? "page" : undefined}
                onClick={() => goTo(path)}
              >
                {label}
              </button>
            ))}
          </nav>
          {isStale && (
            <p class="lab-notice">
              You have changed something since this was worked out.
              <button type="button" class="button" onClick={run}>
                Update
              </button>
            </p>
          )}
          {!request.ok && <Problem>{request.error.message}</Problem>}
          {request.ok && <view.View request={request.value} draft={draft} edit={edit} ask={ask} />}
        </div>
      </main>
    </>
  );
}
