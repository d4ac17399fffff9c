// Watches a whole program, which Node runs as it would without the grader.
"use strict";

const fs = require("fs");
const { seedRandom } = require("./random.cjs");

function watch(file) {
  seedRandom(() => process.env.GRADER_SEED ?? "");
  process.on("uncaughtException", (error) => {
    const hasOwnHandler = process.listenerCount("uncaughtException") > 1;
    if (!hasOwnHandler) {
      fs.writeSync(2, lastWords(file, error));
      process.exit(1);
    }
  });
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
