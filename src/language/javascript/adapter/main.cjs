// Starts the adapter: as the main module to serve calls, or ahead of the student's file to watch a whole program.
"use strict";

Error.stackTraceLimit = 40;
if (process.env.GRADER_PRELUDE) {
  require("vm").runInThisContext(process.env.GRADER_PRELUDE, { filename: "prelude" });
}
if (require.main === module) {
  require("./serving.cjs").serve(process.argv[2]);
} else if (process.argv[1]) {
  require("./program.cjs").watch(process.argv[1]);
}
