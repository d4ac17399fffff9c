// Watches a whole program, which Node runs as it would without the grader, but with `prompt` at hand.
"use strict";

const fs = require("fs");
const Module = require("module");
const { promptingPackage } = require("./prompting.cjs");
const { seedRandom } = require("./random.cjs");

function watch(file) {
  seedRandom(() => process.env.GRADER_SEED ?? "");
  globalThis.prompt = ask;
  const load = Module._load;
  Module._load = (name, ...rest) => promptingPackage(name, ask) ?? load(name, ...rest);
  process.on("uncaughtException", (error) => {
    const hasOwnHandler = process.listenerCount("uncaughtException") > 1;
    if (!hasOwnHandler) {
      fs.writeSync(2, lastWords(file, error));
      process.exit(1);
    }
  });
}

/** Prints the question, and gives the next line, or null at the end of the input. */
function ask(question = "") {
  process.stdout.write(String(question));
  const bytes = [];
  const byte = Buffer.alloc(1);
  while (fs.readSync(0, byte) === 1) {
    if (byte.toString() === "\n") return Buffer.from(bytes).toString().replace(/\r$/, "");
    bytes.push(byte[0]);
  }
  return bytes.length > 0 ? Buffer.from(bytes).toString() : null;
}

/** The error in the form that `adapted.rs` reads. */
function lastWords(file, error) {
  const { Errors } = require("./errors.cjs");
  const report = new Errors(file).describe(error);
  let ending = report.is_slip ? "fatal" : "uncaught";
  if (report.fault !== "raised") ending = "cannot start";
  const code = report.code ? `    ${report.code}\n` : "";
  const detail = report.detail.replace(/\s*\n\s*/g, " ");
  return `\n${report.file ?? process.env.GRADER_LABEL}:${report.line ?? 0}: ${ending}: ${detail}\n${code}`;
}

module.exports = { watch };
