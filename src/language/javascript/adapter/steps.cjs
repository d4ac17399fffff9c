// Runs the steps of a case among the names of the student's file. As the main module, it checks their syntax.
"use strict";

// Sloppy code may use `with`, and what `eval` declares there with `var` outlives the step.
const evaluations = new Function(
  "graderScope",
  `return (function* () {
     with (graderScope) {
       for (var graderOutcome; ; ) {
         try { graderOutcome = { value: eval(yield graderOutcome) }; } catch (error) { graderOutcome = { error }; }
       }
     }
   })();`,
);

/** The step, rewritten so that later steps see what it declares. */
function runnable(code) {
  if (/\bawait\b/.test(code) && !/\basync\b/.test(code)) {
    return `(async () => (${code.replace(/^(?:const|let|var)\s/, "").replace(/;\s*$/, "")}\n))()`;
  }
  return code.replace(/(^|; *)(?:const|let)(?=[\s[{])/gm, "$1var").replace(/^class ([\w$]+)/gm, "var $1 = class $1");
}

/** A function that runs one step after another in this copy of the file. */
function stepRunner(copy, requireThere) {
  const own = new Map([["require", requireThere]]);
  const scope = new Proxy(own, {
    has: (_, name) => own.has(name) || (!name.startsWith("grader") && copy.find(name) !== undefined),
    get: (_, name) => (own.has(name) || typeof name === "symbol" ? own.get(name) : copy.find(name)),
    set: (_, name, value) => Boolean(own.set(name, value)),
  });
  const steps = evaluations(scope);
  steps.next();
  return (code) => {
    const outcome = steps.next(runnable(code)).value;
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  };
}

if (require.main === module) {
  const codes = JSON.parse(require("fs").readFileSync(process.argv[2], "utf8"));
  for (const [position, code] of codes.entries()) {
    try {
      new (require("vm").Script)(runnable(code));
    } catch (error) {
      console.log(position, error.message);
      break;
    }
  }
}

module.exports = { stepRunner };
