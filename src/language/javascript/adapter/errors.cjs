// Describes what was thrown: where, and whether it refuses an input or is a slip.
"use strict";

const fs = require("fs");
const path = require("path");

const LONGEST_TEXT = 400;
const FRAME = /^ +at (?:.*? \(|async )?((?:file:\/\/)?\/.*):(\d+):(\d+)\)?$/;
// Mistakes in the code that show whatever the input.
const SLIP = /^ReferenceError|Maximum call stack|is not a (function|constructor)|to constant variable|Cannot find (module|package)/;
const STUB = /^not written yet$|implement this function/;

/** Ends the student's code from within one of its reads, or where it exits. `fault` says which. */
class Stop {
  constructor(fault) {
    this.fault = fault;
    Error.captureStackTrace(this);
  }
}

class Errors {
  constructor(file) {
    this.file = fs.realpathSync(file);
  }

  /** The fields of a report, as `reply/` reads them. */
  describe(error) {
    if (error instanceof Stop) {
      return { fault: error.fault, ...this.place(this.frames(error)[0]) };
    }
    if (!(error instanceof Error)) {
      const text = require("util").format("%s", error).slice(0, LONGEST_TEXT);
      const exception = error?.constructor?.name ?? String(error);
      return { fault: "raised", detail: text, text, exception, is_deliberate: true };
    }
    const [exception, ...supertypes] = typesOf(error);
    const text = String(error.message).split("\nRequire stack:")[0].slice(0, LONGEST_TEXT);
    const detail = text ? `${exception}: ${text}` : exception;
    const unparsed = error instanceof SyntaxError && this.unparsedLine(error);
    if (unparsed) {
      return { fault: "syntax", detail, is_slip: true, ...this.place(unparsed) };
    }
    const frame = this.frames(error)[0];
    if (STUB.test(text)) {
      return { fault: "stub", detail, is_slip: true, ...this.place(frame) };
    }
    const is_deliberate = frame !== undefined && isCreatedAt(frame, error);
    const is_slip = !is_deliberate && SLIP.test(detail);
    return { fault: "raised", detail, text, exception, supertypes, is_deliberate, is_slip, ...this.place(frame) };
  }

  /** The student's own frames, the deepest first. */
  frames(error) {
    const frames = [];
    for (const line of String(error?.stack).split("\n")) {
      const found = FRAME.exec(line);
      const file = found && pathOf(found[1]);
      if (found && !file.startsWith(__dirname) && !file.includes("/node_modules/")) {
        frames.push({ file, line: Number(found[2]), column: Number(found[3]) });
      }
    }
    return frames;
  }

  /** Where a file's own syntax is wrong. Nothing for a `SyntaxError` of running code, such as `JSON.parse`. */
  unparsedLine(error) {
    // Node puts the place of a script's error ahead of the stack.
    const heading = /^((?:file:\/\/)?\/.*):(\d+)\n/.exec(error.stack);
    if (heading) {
      return { file: pathOf(heading[1]), line: Number(heading[2]) };
    }
    if (!error.unparsedFile && this.frames(error).length > 0) return undefined;
    // That of a module it only prints.
    const file = error.unparsedFile ?? this.file;
    const options = { input: fs.readFileSync(file), encoding: "utf8" };
    const checked = require("child_process").spawnSync(process.execPath, ["--input-type=module", "--check"], options);
    return { file, line: Number(/^\[stdin\]:(\d+)/m.exec(checked.stderr)?.[1] ?? 1) };
  }

  place(frame) {
    if (!frame) return {};
    const label = process.env.GRADER_LABEL;
    const beside = path.join(path.dirname(label), path.relative(path.dirname(this.file), frame.file));
    const line = Math.max(1, Math.min(frame.line, linesOf(frame.file).length));
    const code = (linesOf(frame.file)[line - 1] ?? "").trim().slice(0, LONGEST_TEXT / 2);
    return { file: frame.file === this.file ? label : beside, line, code };
  }
}

function pathOf(name) {
  return name.startsWith("file:") ? require("url").fileURLToPath(name) : name;
}

const linesByFile = new Map();

function linesOf(file) {
  if (!linesByFile.has(file)) {
    linesByFile.set(file, fs.existsSync(file) ? fs.readFileSync(file, "utf8").trimEnd().split("\n") : []);
  }
  return linesByFile.get(file);
}

/** The error's class, and then each that it derives from. */
function typesOf(error) {
  const names = [];
  for (let type = Object.getPrototypeOf(error); type !== Object.prototype; type = Object.getPrototypeOf(type)) {
    names.push(type.constructor.name);
  }
  return names.includes(error.name) ? names : [String(error.name), ...names];
}

/** Whether the student's own code makes the error there, and not the engine. */
function isCreatedAt(frame, error) {
  const code = (linesOf(frame.file)[frame.line - 1] ?? "").slice(frame.column - 1);
  const created = /^(?:new +)?([\w$.]+) *\(/.exec(code)?.[1].split(".").pop();
  return created === "super" || typesOf(error).includes(created);
}

module.exports = { Errors, Stop };
