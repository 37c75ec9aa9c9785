import type { Signal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  complete,
  helpText,
  isMove,
  MAX_COMMAND_LENGTH,
  parseCommandAt,
  type Command,
} from "../../../craps/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { IconButton } from "../../shell/icon.tsx";
import { navigate } from "../../shell/router.ts";
import { seatColour } from "../felt/felt-state.ts";
import { offerFresh } from "../sheets/money.tsx";
import { lookAround, shortName } from "./commentary.ts";
import type { CrapsController } from "./controller.ts";
import { showSheet } from "./sheet-address.ts";

const MOST_CHOICES = 8;

function sharedStart([first = "", ...others]: readonly string[]): string {
  let length = 0;
  while (length < first.length && others.every((other) => other[length] === first[length]))
    length++;
  return first.slice(0, length);
}

/** A letter, a figure or a dollar sign typed anywhere at the table starts a command. */
function useTypingAnywhere(input: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
      if (/^[\w$?]$/.test(key) || (key === "Enter" && document.activeElement === document.body))
        input.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [input]);
}

/** The terminal's words, at the table. On a small screen it shows only while it has the focus. */
export function CommandLine({
  controller,
  input,
  isOneCommand,
  canLeave,
}: {
  controller: CrapsController;
  /** It was opened by the Type button, and closes once a command is done. */
  isOneCommand: Signal<boolean>;
  canLeave: boolean;
  input: RefObject<HTMLInputElement | null>;
}): JSX.Element {
  const [help, setHelp] = useState<readonly string[]>();
  const { rules } = controller.position.value;
  const [view, seat] = [controller.presenter.view.value, controller.seat.value];
  const refuseWith = (detail: string): false => {
    controller.presenter.say({ detail, isRefusal: true });
    return false;
  };
  useTypingAnywhere(input);

  /** Whether it was done. */
  async function runCommand(command: Command): Promise<boolean> {
    if (command.type === "fresh") offerFresh(controller);
    else if (command.type === "color-up" && canLeave) showSheet("leave");
    else if (command.type === "color-up") return runCommand({ type: "down", targets: [] });
    else if (isMove(command)) return !(await controller.make(command));
    else if (command.type === "help") {
      const paragraphs = helpText(command.topic, rules);
      if (!paragraphs.ok) return refuseWith(paragraphs.error.message);
      setHelp(paragraphs.value);
    } else if (command.type === "quit") navigate("/");
    else if (command.type === "look")
      controller.presenter.say({
        detail: lookAround(controller.presenter.view.value, controller.seat.value),
      });
    else showSheet(command.type === "coach" ? "coach" : "results");
    return true;
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const line = input.current;
    if (!line) return;
    const typed = line.value;
    line.value = "";
    const command = parseCommandAt(rules, typed);
    const isDone = command.ok ? await runCommand(command.value) : refuseWith(command.error.message);
    // A refused command comes back to be mended, unless the next is already being typed.
    if (!isDone) line.value ||= typed;
    else if (isOneCommand.peek() && line.value === "") line.blur();
  }

  function onKeyDown(event: KeyboardEvent, line: HTMLInputElement): void {
    if (event.key === "Escape") line.blur();
    if (event.key !== "Tab" || event.shiftKey || line.value === "") return;
    const choices = complete(line.value, rules);
    const longer = sharedStart(choices);
    if (choices.length > 1)
      controller.presenter.say({ detail: choices.slice(0, MOST_CHOICES).join(" · ") });
    // With nothing to add, Tab moves on as usual.
    if (longer.length <= line.value.length) return;
    event.preventDefault();
    line.value = choices.length === 1 ? `${longer} ` : longer;
  }

  return (
    <>
      <form class="command-line" onSubmit={submit}>
        {seat !== undefined && mySeats(view).length > 1 && (
          <b class="command-player" style={{ "--seat": seatColour(seat) }}>
            <span class="rack-seat">{seat + 1}</span> {shortName(view.seats[seat]?.name ?? "")}
          </b>
        )}
        <input
          ref={input}
          aria-label="Command"
          placeholder={`${rules.layout === "classic" ? "pass 10" : "place 6 8 12"} · Enter rolls`}
          maxLength={MAX_COMMAND_LENGTH}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => (isOneCommand.value = false)}
          onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
        />
        <span onMouseDown={(event) => event.preventDefault()}>
          <IconButton
            name="help"
            label="The command words"
            onClick={() => void runCommand({ type: "help", topic: "" })}
          />
        </span>
      </form>
      {help && (
        <Dialog title="Help" onClose={() => setHelp(undefined)}>
          {help.map((paragraph) => (
            <p key={paragraph} class="command-help">
              {paragraph}
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
