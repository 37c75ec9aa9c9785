// Reads a strategy's lines into a draft, and has the draft lowered.
import { printable, quoted } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import { StrategyBuilder } from "./builder.ts";
import { betsIn, type DraftSteps, type ReadingTerms } from "./draft.ts";
import { unpadded } from "./idioms/padding.ts";
import { inPlainWords } from "./idioms/rewrite.ts";
import { lower } from "./lower.ts";
import { checkPitfalls } from "./pitfalls.ts";
import { declaredName, declaredStart, isDeclaration } from "./read-setting.ts";
import { suggestionFor } from "./suggestions.ts";
import {
  type Amount,
  literal,
  type Mistake,
  type SettingName,
  type Strategy,
  type StrategyWarning,
} from "./syntax.ts";
import { type FirstLine, judgeFirstLine, TITLE_LABEL } from "./title.ts";
import { attempt, ParseError, type Tokens, tokensOf, wordToken } from "./tokens.ts";
import { governed, hasNode, isSame, kept, rewritten } from "./tree.ts";
import { isTaken, nearestWords, withCountersMarked } from "./words.ts";

export type ParseResult =
  | { readonly ok: true; readonly value: Strategy }
  | { readonly ok: false; readonly mistakes: readonly Mistake[] };

const MISTAKES_SHOWN = 10;
const TAB = "    ";

function indentOf(line: string): number {
  return line.replaceAll("\t", TAB).search(/\S/);
}

function descriptionOf(lines: readonly string[]): string {
  const start = lines.findIndex((line) => line.trim() !== "");
  const remarks = lines.slice(start).map((line) => /^\s*(?:#+|\/\/)(.*)/.exec(line)?.[1]?.trim());
  const end = remarks.findIndex((remark) => !remark);
  return printable(remarks.slice(0, end < 0 ? undefined : end).join(" "));
}

/** A message that opens by quoting its words quotes them as they were typed, not as they were reworded. */
function asWritten(mistake: Mistake, lines: readonly string[]): Mistake {
  const { line, column, length, message } = mistake;
  const words = lines[line - 1]?.slice(column - 1, column - 1 + length) ?? "";
  return { ...mistake, message: message.replace(/^".*?"(?= is not)/, () => quoted(words)) };
}

/** One reading of some lines. It goes on after a mistake, so that several are told at once. */
class LinesReader {
  readonly mistakes: Mistake[] = [];
  readonly counters = new Map<string, Amount>();
  readonly counterLines = new Map<string, number>();
  readonly builder: StrategyBuilder;
  private readonly names = new Set<string>();
  private readonly lines: readonly string[];
  private readonly terms: ReadingTerms;

  constructor(lines: readonly string[], terms: ReadingTerms) {
    this.lines = lines;
    this.terms = terms;
    this.builder = new StrategyBuilder(this.counters, terms);
    const tokens = lines.map(
      (line, at): Tokens => this.noting([], () => tokensOf(line, at + 1)) ?? [],
    );
    for (const line of tokens.filter(isDeclaration)) this.noting([], () => this.declare(line));
    for (const [at, line] of tokens.entries()) {
      if (this.mistakes.length >= MISTAKES_SHOWN) break;
      if (line.length === 0 || isDeclaration(line)) continue;
      const [indent, plain] = [indentOf(lines[at] ?? ""), this.plain(this.trimmed(line))];
      if (plain.length === 0) continue;
      this.close(indent, plain, lines[at - 1]?.trim() === "");
      this.noting(line, () => {
        checkPitfalls(plain);
        this.builder.addLine(plain, indent);
      });
    }
    this.close(-1);
  }

  /** What a line says by itself, if it can be read. */
  alone(line: Tokens): DraftSteps | undefined {
    return attempt(() => {
      const [builder, plain] = [new StrategyBuilder(this.counters, this.terms), this.plain(line)];
      checkPitfalls(plain);
      builder.addLine(plain, 0);
      return builder.steps;
    });
  }

  /** The line without the padding that keeps any of its sentences from being read. */
  trimmed(line: Tokens): Tokens {
    if (unpadded(line).next().done || this.alone(line)) return line;
    const ends = line.flatMap(({ text }, at) => (text === "." ? at : []));
    return [-1, ...ends].flatMap((stop, at) => {
      const sentence = line.slice(stop + 1, ends[at]);
      const read = [sentence, ...unpadded(sentence)].find((each) => this.alone(each));
      return [...(line[stop] ? [line[stop]] : []), ...(read?.length ? read : sentence)];
    });
  }

  /** The line with one unknown word put right, if it can then be read. */
  corrected(
    line: Tokens,
    stranger: string,
  ): { readonly word: string; readonly steps: DraftSteps } | undefined {
    for (const word of nearestWords(stranger, this.names)) {
      const steps = this.alone(
        line.map((token) => (token.text === stranger ? wordToken(word, token) : token)),
      );
      if (steps) return { word, steps };
    }
    return undefined;
  }

  noting<Value>(line: Tokens, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const { stranger } = error;
      const mistake = asWritten(error.mistake, this.lines);
      const guess =
        stranger && this.mistakes.length < MISTAKES_SHOWN && this.corrected(line, stranger);
      const suggestion = guess
        ? `Did you mean "${guess.word}"?`
        : suggestionFor(this.lines[mistake.line - 1] ?? "", mistake.suggestion);
      this.mistakes.push({ ...mistake, suggestion });
      return undefined;
    }
  }

  private plain(line: Tokens): Tokens {
    return inPlainWords(withCountersMarked(line, this.names));
  }

  private declare(line: Tokens): void {
    const name = declaredName(line, this.names);
    this.counters.set(name, declaredStart([...line.slice(0, 2), ...this.plain(line.slice(2))]));
    this.counterLines.set(name, line[0]?.line ?? 0);
    this.names.add(name);
  }

  /** A block may look empty only because its lines had mistakes. */
  private close(indent: number, line?: Tokens, followsBlank?: boolean): void {
    const known = this.mistakes.length;
    this.noting([], () => this.builder.closeBlocks(indent, line, followsBlank));
    if (known > 0) this.mistakes.length = known;
  }
}

/** "Three hits" could be a bet on the three of as many dollars as there are hits, but is a name. */
function hasStakedBet(steps: DraftSteps | undefined): boolean {
  return betsIn(steps ?? []).some(
    ({ size }) =>
      size !== undefined &&
      !hasNode(
        size,
        (node) =>
          isSame(node, kept("hits")) ||
          isSame(node, kept("rolls")) ||
          (node.is === "share" && node.of === "loss"),
      ),
  );
}

function judged(lines: readonly string[], at: number, terms: ReadingTerms): FirstLine {
  const line = lines[at] ?? "";
  const tokens = attempt(() => tokensOf(line, at + 1));
  if (tokens && (tokens.length === 0 || isDeclaration(tokens))) return { is: "rule" };
  const later = new LinesReader(lines.with(at, ""), terms);
  if (later.builder.steps.length === 0 && later.mistakes.length === 0) return { is: "rule" };
  const words = tokens ?? attempt(() => tokensOf(line.replace(/[^\w\s$'].*/, ""), at + 1)) ?? [];
  const read = tokens && later.alone(line.includes("$") ? later.trimmed(tokens) : tokens);
  const isName =
    betsIn(read ?? []).some(({ size }) => size) &&
    !hasStakedBet(read) &&
    words[0]?.value !== undefined;
  const first = isName ? undefined : read;
  const isNumbers = /^\W*(?:place|lay|buy|hard) \d+\W+\d\b/i.test(line);
  const nearBet = (first ? [] : words.slice(0, 12))
    .flatMap(({ text }, end) => [
      isNumbers ? undefined : later.alone(words.slice(0, end + 1)),
      isTaken(text) ? undefined : later.corrected(words, text)?.steps,
    ])
    .find(hasStakedBet);
  return judgeFirstLine(line, { first, later: later.builder.steps, nearBet });
}

function refused(mistakes: readonly Mistake[]): ParseResult {
  return {
    ok: false,
    mistakes: mistakes.toSorted((one, other) => one.line - other.line).slice(0, MISTAKES_SHOWN),
  };
}

/** A line that gives another bankroll or table than the session's can't be played as it stands. */
function sessionWarnings(
  { settings, settingLines }: StrategyBuilder,
  { bankroll, rules }: ReadingTerms,
): StrategyWarning[] {
  const facts = [
    [
      "bankroll",
      bankroll,
      `The session's bankroll is ${dollars(bankroll)}, and this line doesn't change it. Set it under The session, or with --bankroll.`,
    ],
    [
      "minimum",
      rules.minimum,
      `The table's minimum is ${dollars(rules.minimum)}, and this line doesn't change it. Choose a table under The session, or with --table.`,
    ],
  ] as const;
  return facts.flatMap(([key, value, message]) =>
    (settings[key] ?? value) === value ? [] : { line: settingLines.get(key) ?? 1, message },
  );
}

function settingLinesOf(
  { builder, counterLines }: LinesReader,
  title: number | undefined,
): Map<number, SettingName[]> {
  const known: readonly SettingName[] = [
    "length",
    "minutes",
    "playOut",
    "shooterCap",
    "list",
    "unit",
  ];
  const named: (readonly [number, SettingName])[] = [
    ...(title ? [[title, "title"] as const] : []),
    ...[...builder.settingLines].map(
      ([key, line]) => [line, known.find((name) => name === key) ?? "note"] as const,
    ),
    ...[...counterLines].map(([name, line]) => [line, `counter ${name}`] as const),
  ];
  return new Map(
    named.map(([line]) => [
      line,
      named.filter(([other]) => other === line).map(([, name]) => name),
    ]),
  );
}

function strategyOf(
  reader: LinesReader,
  lines: readonly string[],
  given: ReadingTerms,
  title: number | undefined,
  first: readonly StrategyWarning[],
): ParseResult {
  const { builder, counters } = reader;
  const { settings } = builder;
  const { length, minutes, playOut = false, shooterCap, list, unit } = settings;
  const warnings = [...first, ...sessionWarnings(builder, given)];
  const warn = (line: number, message: string): void => {
    if (!warnings.some((each) => each.line === line && each.message === message))
      warnings.push({ line, message });
  };
  const terms = { ...given, unit: unit ?? given.unit };
  const lowered = reader.noting([], () =>
    lower(builder.steps, settings, builder.settingLines, {
      terms,
      counters,
      lines,
      warn,
    }),
  );
  if (!lowered) return refused(reader.mistakes);
  const amounts = {
    ...lowered,
    starts: [...counters],
    ...(shooterCap && { shooterCap }),
    ...(list && { list }),
  };
  const { starts, ...parts } = unit
    ? rewritten(amounts, ({ is }) => (is === "unit" ? literal(unit) : undefined))
    : amounts;
  return {
    ok: true,
    value: {
      ...parts,
      description: descriptionOf(lines),
      lines,
      counters: new Map(starts),
      settingLines: settingLinesOf(reader, title),
      warnings,
      playOut,
      ...(length && { length }),
      ...(minutes && { minutes }),
      ...(unit && { ownUnit: unit }),
    },
  };
}

export function readLines(written: readonly string[], terms: ReadingTerms): ParseResult {
  const at = written.findIndex((line) => line.trim() !== "");
  const first = at < 0 ? ({ is: "rule" } as const) : judged(written, at, terms);
  const text = written[at] ?? "";
  const lines =
    first.is === "title" ? written.with(at, `# ${text.replace(TITLE_LABEL, "").trim()}`) : written;
  const reader = new LinesReader(lines, terms);
  if (first.is === "question") {
    const own = reader.mistakes.find(({ line }) => line === at + 1);
    const others = reader.mistakes.filter((mistake) => mistake !== own);
    const span = { line: at + 1, column: text.search(/\S/) + 1, length: text.trim().length };
    const asked = own ?? {
      ...span,
      message: "Is this the title, or a bet?",
      suggestion: 'For a bet, give its stake, as in "pass 10".',
    };
    const advice = asked.suggestion.includes('"#"')
      ? ""
      : ' If it is the title, put "#" before it.';
    return refused([{ ...asked, suggestion: asked.suggestion + advice }, ...others]);
  }
  if (reader.mistakes.length > 0) return refused(reader.mistakes);
  if (!governed(reader.builder.steps).some(({ action }) => action.is === "wager")) {
    const [message, suggestion] = ["This strategy makes no bet.", 'Add a line such as "pass 10".'];
    return refused([{ line: 1, column: 1, length: 1, message, suggestion }]);
  }
  const warnings = first.warning ? [{ line: at + 1, message: first.warning }] : [];
  return strategyOf(reader, lines, terms, first.is === "title" ? at + 1 : undefined, warnings);
}
