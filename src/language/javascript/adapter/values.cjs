// Turns JSON into a function's arguments, and what it returns into JSON. `kind` is a type of the task's signature.
"use strict";

const ANY = { kind: "any" };
const COMPOUND_KEYS = ["tuple", "list", "set"];
// Marks an integer that a number cannot hold, while it passes for a string.
const BIG = "\u0000grader-bigint:";

/** As `JSON.parse`, but an integer past 2^53 becomes a BigInt. */
function parseExactly(json) {
  if (!/\d{16}/.test(json)) return JSON.parse(json);
  const marked = json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? JSON.stringify(BIG + token) : token,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(BIG) ? BigInt(value.slice(BIG.length)) : value,
  );
}

function itemKind(kind, index) {
  if (kind.kind === "dict") return { kind: "tuple", items: [kind.key, kind.value] };
  return kind.item ?? kind.items?.[index] ?? ANY;
}

/** The one option of a union that is a container, if there is just one. */
function containerOf(kind) {
  const containers = kind.options?.filter((option) => option.item || option.items || option.key);
  return containers?.length === 1 ? containers[0] : kind;
}

function toArgument(value, declared, digitStrings) {
  if (typeof value !== "object" || value === null) {
    const mayBeText = digitStrings && declared.options?.some((option) => option.kind === "str");
    if (mayBeText && typeof value === "number") return String(value);
    return typeof value === "bigint" && declared.kind === "float" ? Number(value) : value;
  }
  const kind = containerOf(declared);
  if (!Array.isArray(value)) {
    const converted = ([key, item]) => [key, toArgument(item, kind.value ?? ANY, digitStrings)];
    return Object.fromEntries(Object.entries(value).map(converted));
  }
  const items = value.map((item, index) => toArgument(item, itemKind(kind, index), digitStrings));
  if (kind.kind === "set") return new Set(items);
  return kind.kind === "dict" && !COMPOUND_KEYS.includes(kind.key.kind) ? new Map(items) : items;
}

/** Writes one value as JSON, and notes what that form does not tell. */
class Encoder {
  // The first part that has no faithful JSON form.
  uncarried;
  // Whether a report would spell the JSON as another value.
  isBlurred = false;

  /** It does not fail: the function did return, so an error here must not pass for a refusal. */
  encodeAnswer(value, kind) {
    try {
      return this.encode(value, kind);
    } catch {
      return this.lose("a value that holds itself or cannot be read");
    }
  }

  encode(value, kind) {
    switch (typeof value) {
      case "number":
        if (Number.isSafeInteger(value)) return String(value);
        if (!Number.isFinite(value)) return this.lose(String(value));
        return Number.isInteger(value) && kind.kind === "int" ? String(BigInt(value)) : String(value);
      case "bigint":
      case "boolean":
        return String(value);
      case "string":
        return /\p{Surrogate}/u.test(value) ? this.lose("text with a lone surrogate") : JSON.stringify(value);
      case "undefined":
        this.isBlurred = true;
        return "null";
      case "object":
        return value === null ? "null" : this.encodeObject(value, containerOf(kind));
      default:
        return this.lose(typeof value);
    }
  }

  encodeObject(value, kind) {
    if (Array.isArray(value)) return this.encodeItems(value, kind);
    if (value instanceof Map) return this.encodeEntries([...value], kind);
    if (value instanceof Set) {
      this.isBlurred ||= kind.kind !== "set";
      return this.encodeItems([...value].sort(numbersFirst), kind);
    }
    if (Symbol.iterator in value) return this.encodeItems([...value], kind);
    const isData = Object.prototype.toString.call(value) === "[object Object]";
    if (!isData) return this.lose(`${value.constructor?.name} object`);
    // The keys of an object are texts, whatever they were.
    const keyOf = (key) => (kind.pairs && /^-?\d+$/.test(key) ? BigInt(key) : key);
    const entries = Object.entries(value).map(([key, item]) => [keyOf(key), item]);
    return this.encodeEntries(entries, kind);
  }

  encodeItems(items, kind) {
    let json = "[";
    for (let index = 0; index < items.length; index++) {
      json += (index > 0 ? "," : "") + this.encode(items[index], itemKind(kind, index));
    }
    return json + "]";
  }

  /** An object where the keys allow it, and otherwise a list of pairs. */
  encodeEntries(entries, kind) {
    const areTexts = new Set(entries.map(([key]) => (typeof key === "object" ? "" : String(key)))).size === entries.length;
    if (kind.pairs || !areTexts || entries.some(([key]) => typeof key === "object")) {
      return this.encodeItems(entries, kind);
    }
    const field = ([key, item]) => `${this.encode(String(key), ANY)}:${this.encode(item, kind.value ?? ANY)}`;
    return `{${entries.map(field).join(",")}}`;
  }

  lose(description) {
    this.uncarried ??= description;
    this.isBlurred = true;
    return JSON.stringify(`<${description}>`);
  }

  /** What a report adds to the JSON of `value`. */
  remarks(value) {
    if (!this.isBlurred) return {};
    const written = require("util").inspect(value, { depth: 6, breakLength: Infinity, customInspect: false });
    return { written: written.slice(0, 2001), uncarried: this.uncarried };
  }
}

function numbersFirst(one, other) {
  const isText = (item) => typeof item !== "number" && typeof item !== "bigint";
  if (isText(one) !== isText(other)) return isText(one) ? 1 : -1;
  if (Array.isArray(one) && Array.isArray(other)) {
    const differences = one.map((item, index) => numbersFirst(item, other[index]));
    return differences.find(Boolean) ?? one.length - other.length;
  }
  return (one > other) - (one < other);
}

module.exports = { ANY, Encoder, parseExactly, toArgument };
