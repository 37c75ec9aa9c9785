// What can be wrong with a catalogue, in lines that a translator can act on.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Junk, Message } from "@fluent/syntax";
import { entriesOf, parametersOf, referencesIn, withoutComments } from "./catalogues.js";

/** @typedef {import("@fluent/syntax").Resource} Resource */
/** @typedef {import("@fluent/syntax").Term} Term */
/** @typedef {ReturnType<typeof entriesOf>} Entries */

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/**
 * These parameters are there for verbs to agree with, so a language may tell more of their values
 * apart than English does.
 * @type {Record<string, string[]>}
 */
const AGREEMENTS = {
  who: ["you", "other", "others"],
  what: ["striker", "queen", "coin", "several"],
};

/** @param {Resource} catalogue */
function syntaxProblems(catalogue) {
  const keys = catalogue.body.flatMap((entry) => (entry instanceof Message ? [entry.id.name] : []));
  return [
    ...catalogue.body
      .filter((entry) => entry instanceof Junk)
      .map(
        ({ annotations, content }) =>
          `This doesn't parse (${annotations[0]?.message}): ${content.trim()}`,
      ),
    ...keys.filter((key, index) => keys.indexOf(key) < index).map((key) => `${key} stands twice.`),
  ];
}

/** @param {string[]} names */
const listed = (names) => names.map((name) => `$${name}`).join(", ") || "no parameters";

/**
 * Code passes the choices that the English names, so they are not translated.
 * @param {string} tag
 * @param {Message | Term} entry
 * @param {Message | Term} original
 */
function choiceProblems(tag, entry, original) {
  const [ours, theirs] = [referencesIn(entry), referencesIn(original)];
  const forms = [
    ...new Intl.PluralRules(tag).resolvedOptions().pluralCategories,
    ...[...theirs.variables].flatMap((name) => AGREEMENTS[name] ?? []),
  ];
  const named = [...theirs.choices].filter((choice) => !PLURAL_FORMS.includes(choice));
  return [
    ...named
      .filter((choice) => !ours.choices.has(choice))
      .map((choice) => `lacks the choice [${choice}].`),
    ...[...ours.choices]
      .filter((choice) => !named.includes(choice) && !forms.includes(choice))
      .map((choice) => `has the choice [${choice}], which is never made.`),
    ...[...theirs.shown]
      .filter((name) => !ours.shown.has(name))
      .map((name) => `never shows $${name}.`),
  ];
}

/**
 * @param {string} tag
 * @param {string} key
 * @param {Entries} entries
 * @param {Entries} english
 */
function messageProblems(tag, key, entries, english) {
  const [entry, original] = [entries.get(key), english.get(key)];
  // A term is a language's own, for a word that it uses often.
  if (key.startsWith("-")) return [];
  if (!entry) return ["is missing."];
  if (!original) return ["is not in the English."];
  const absent = [...referencesIn(entry).keys].filter((other) => !entries.has(other));
  if (absent.length > 0) return absent.map((other) => `names ${other}, which isn't there.`);
  const [ours, theirs] = [entries, english].map((each) => listed(parametersOf(each, key)));
  if (ours !== theirs) return [`has ${ours}, but the English has ${theirs}.`];
  return choiceProblems(tag, entry, original);
}

/**
 * The page's parser is not the one that the other checks use, so each message is also tried in it.
 * @param {string} tag
 * @param {Resource} catalogue
 */
function runtimeProblems(tag, catalogue) {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(withoutComments(catalogue)));
  const entries = entriesOf(catalogue);
  const keys = [...entries.keys()].filter((key) => !key.startsWith("-"));
  return keys.flatMap((key) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) return [`${key} can't be said.`];
    /** @type {Error[]} */
    const errors = [];
    const params = Object.fromEntries(parametersOf(entries, key).map((name) => [name, 1]));
    const said = bundle.formatPattern(pattern, params, errors);
    if (key === "language-direction" && !["ltr", "rtl"].includes(said)) {
      return [`${key} must be ltr or rtl.`];
    }
    return errors.map(({ message }) => `${key} can't be said: ${message}`);
  });
}

/**
 * @param {string} tag
 * @param {Resource} catalogue
 * @param {Resource} englishCatalogue
 */
export function problemsIn(tag, catalogue, englishCatalogue) {
  if (!/^[a-z]{2,3}$/.test(tag)) return [`Name the file by its language's tag, as in ta.ftl.`];
  const [entries, english] = [entriesOf(catalogue), entriesOf(englishCatalogue)];
  const keys = [...new Set([...english.keys(), ...entries.keys()])];
  return [
    ...syntaxProblems(catalogue),
    ...keys.flatMap((key) =>
      messageProblems(tag, key, entries, english).map((problem) => `${key} ${problem}`),
    ),
    ...runtimeProblems(tag, catalogue),
  ];
}

/**
 * Keys that are in no string of the source, and in no other message.
 * @param {Resource} catalogue
 * @param {string} source
 */
export function unusedKeys(catalogue, source) {
  const entries = entriesOf(catalogue);
  const included = new Set([...entries.values()].flatMap((entry) => [...referencesIn(entry).keys]));
  return [...entries.keys()].filter((key) => !included.has(key) && !source.includes(`"${key}"`));
}
