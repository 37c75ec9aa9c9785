// Reads the Fluent catalogues, for the build and for the checks.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Message, parse, Resource, serialize, Term, Visitor } from "@fluent/syntax";
import { ROOT } from "../lib/run.js";

export const CATALOGUES = path.join(ROOT, "src/words/catalogues");

const files = () => readdirSync(CATALOGUES).filter((file) => file.endsWith(".ftl"));

/** @param {string} file */
const tagOf = (file) => file.slice(0, file.indexOf("."));

/** Each file's name is its language's tag. */
export function languageTags() {
  return [...new Set(files().map(tagOf))].toSorted();
}

/** @param {string} tag */
export function readCatalogue(tag) {
  const parts = files().filter((file) => tagOf(file) === tag);
  const text = parts.map((file) => readFileSync(path.join(CATALOGUES, file), "utf8")).join("\n");
  return parse(text, {});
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

class References extends Visitor {
  /** @type {Set<string>} */
  variables = new Set();
  /** @type {Set<string>} */
  keys = new Set();

  /**
   * @override
   * @param {import("@fluent/syntax").VariableReference} node
   */
  visitVariableReference(node) {
    this.variables.add(node.id.name);
  }

  /**
   * @override
   * @param {import("@fluent/syntax").MessageReference} node
   */
  visitMessageReference(node) {
    this.keys.add(node.id.name);
  }

  /**
   * @override
   * @param {import("@fluent/syntax").TermReference} node
   */
  visitTermReference(node) {
    this.keys.add(`-${node.id.name}`);
  }
}

/**
 * The parameters and the other keys that an entry names.
 * @param {Message | Term} entry
 */
export function referencesIn(entry) {
  const references = new References();
  references.visit(entry);
  return references;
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
