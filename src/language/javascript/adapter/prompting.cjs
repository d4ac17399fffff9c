// The ways to ask for a line that courses borrow from browsers and from packages.
"use strict";

/**
 * What takes the place of a package that asks at the terminal. Nothing for any other name.
 *
 * The real ones are seldom handed in, and read `/dev/tty`, where no case is typed.
 */
function promptingPackage(name, ask) {
  switch (name) {
    case "prompt-sync":
      return () => ask;
    case "readline-sync":
      return {
        question: ask,
        questionInt: (question) => parseInt(ask(question), 10),
        questionFloat: (question) => parseFloat(ask(question)),
        prompt: () => ask("> "),
      };
  }
  return undefined;
}

module.exports = { promptingPackage };
