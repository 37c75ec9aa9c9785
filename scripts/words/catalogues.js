// Reads the Fluent catalogues, for the build and for the checks.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  Identifier,
  Message,
  MessageReference,
  parse,
  Resource,
  serialize,
  Term,
  TermReference,
  VariableReference,
  Variant,
} from "@fluent/syntax";
import { ROOT } from "../lib/run.js";

export const CATALOGUES = path.join(ROOT, "src/words/catalogues");

/** Each file's name is its language's tag. */
export function languageTags() {
  const files = readdirSync(CATALOGUES).filter((file) => file.endsWith(".ftl"));
  return files.map((file) => path.basename(file, ".ftl")).toSorted();
}

/** @param {string} tag */
export function readCatalogue(tag) {
  return parse(readFileSync(path.join(CATALOGUES, `${tag}.ftl`), "utf8"), {});
}

/**
 * A catalogue's messages and terms by key. A term's key starts with "-".
 * @param {Resource} catalogue
 */
export function entriesOf(catalogue) {
  const entries = catalogue.body.filter(
    (entry) => entry instanceof Message || entry instanceof Term,
  );
  return new Map(
    entries.map((entry) => [(entry instanceof Term ? "-" : "") + entry.id.name, entry]),
  );
}

/**
 * A catalogue as it is shipped, without its notes for translators.
 * @param {Resource} catalogue
 */
export function withoutComments(catalogue) {
  const entries = [...entriesOf(catalogue).values()].map((entry) =>
    Object.assign(entry.clone(), { comment: null }),
  );
  return serialize(new Resource(entries), {}).replace(/^ +/gm, " ");
}

/**
 * What an entry names: its parameters, those of them that it shows and doesn't only choose on,
 * its choices that are words, and other keys.
 * @param {Message | Term} entry
 */
export function referencesIn(entry) {
  /** @type {Record<"variables" | "shown" | "choices" | "keys", Set<string>>} */
  const found = { variables: new Set(), shown: new Set(), choices: new Set(), keys: new Set() };
  /**
   * @param {object} node
   * @param {boolean} isSelector
   */
  function visit(node, isSelector) {
    if (node instanceof VariableReference) found.variables.add(node.id.name);
    if (node instanceof VariableReference && !isSelector) found.shown.add(node.id.name);
    if (node instanceof Variant && node.key instanceof Identifier) found.choices.add(node.key.name);
    if (node instanceof MessageReference) found.keys.add(node.id.name);
    if (node instanceof TermReference) found.keys.add(`-${node.id.name}`);
    for (const [field, child] of Object.entries(node)) {
      if (child instanceof Object) visit(child, isSelector || field === "selector");
    }
  }
  visit(entry, false);
  return found;
}

/**
 * A message's parameters, with those of the messages that it includes, in order.
 * @param {ReturnType<typeof entriesOf>} entries
 * @param {string} key
 * @returns {string[]}
 */
export function parametersOf(entries, key) {
  const reached = new Set([key]);
  const names = [];
  for (const each of reached) {
    const entry = entries.get(each);
    // A term sees only the arguments that it is called with.
    if (!(entry instanceof Message)) continue;
    const { variables, keys } = referencesIn(entry);
    names.push(...variables);
    for (const other of keys) reached.add(other);
  }
  return [...new Set(names)].toSorted();
}
