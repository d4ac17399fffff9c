// One call of a student's function, and all that can be seen of it.
"use strict";

const { Stop } = require("./errors.cjs");
const { ANY, Encoder, toArgument } = require("./values.cjs");

const snapshot = (value) => new Encoder().encodeAnswer(value, ANY);

class Call {
  flaws = [];

  /** `wanted` is the task's description of the function. */
  constructor(wanted, request, settings, stage) {
    this.wanted = wanted;
    this.options = wanted.options;
    this.request = request;
    this.strict = settings.strict;
    this.stage = stage;
    const given = wanted.params.filter(([name]) => name in request.args);
    this.names = given.map(([name]) => name);
    this.args = given.map(([name, kind]) => toArgument(request.args[name], kind, settings.digit_strings));
    if (this.options.copy_rule || this.options.updates) this.before = this.args.map(snapshot);
  }

  /** What the function returns, which may be a promise. */
  start(implementation) {
    const args = [...this.args];
    while (this.options.null_is_default && args.at(-1) === null) args.pop();
    // A function that is meant to read may take its lines as one more argument instead.
    if (this.request.stdin && implementation.length > args.length) args.push([...this.request.stdin]);
    this.stage.begin(this.request.stdin ?? []);
    return implementation(...args);
  }

  /** Whether the function is meant to read, and was only stopped for reading past the input of its case. */
  forgives(error) {
    const asksForMore = error instanceof Stop && error.fault === "input" && "stdin" in this.request;
    if (asksForMore) this.flaws.push({ flaw: "more-input" });
    return asksForMore;
  }

  /** The result as JSON, and what else there is to tell. */
  conclude(returned) {
    const answer = this.answer(returned);
    const encoder = new Encoder();
    const result = encoder.encodeAnswer(answer, this.wanted.returns);
    this.noteMisdelivery(returned);
    if (this.options.copy_rule) this.noteMisusedArguments(returned);
    const report = encoder.remarks(answer);
    if (this.flaws.length > 0) report.flaws = this.flaws;
    return [result, report];
  }

  /** What the task takes as the answer: the printed text, a changed argument, or what was returned. */
  answer(returned) {
    if (this.options.prints) return this.stage.printed;
    if (this.options.updates) return this.args[this.names.indexOf(this.options.updates)];
    return this.options.truthy && !this.strict ? Boolean(returned) : returned;
  }

  noteMisdelivery(returned) {
    const { updates, prints, truthy } = this.options;
    if (updates && returned !== undefined) {
      const position = this.names.indexOf(updates);
      const isAnother = Array.isArray(returned) && returned !== this.args[position];
      if (this.strict) this.flaws.push({ flaw: "returns-value" });
      else if (isAnother && !this.hasChanged(position)) this.flaws.push({ flaw: "not-in-place", name: updates });
    } else if (prints) {
      if (typeof returned === "string" && !this.stage.printed) this.flaws.push({ flaw: "not-printed" });
    } else if (returned === undefined && this.stage.printed && !updates && !truthy) {
      this.flaws.push({ flaw: "printed", got: "undefined" });
    }
  }

  noteMisusedArguments(returned) {
    const parts = Array.isArray(returned) ? [returned, ...returned] : [returned];
    this.args.forEach((value, position) => {
      const name = this.names[position];
      // A tuple stands for a value that nobody changes, and so may be shared.
      const isShared = typeof value === "object" && parts.includes(value) && this.wanted.params[position][1].kind !== "tuple";
      if (this.hasChanged(position)) this.flaws.push({ flaw: "changed", name });
      else if (isShared && value !== null) this.flaws.push({ flaw: "returned", name });
    });
  }

  hasChanged(position) {
    return snapshot(this.args[position]) !== this.before[position];
  }
}

module.exports = { Call };
