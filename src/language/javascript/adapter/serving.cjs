// Speaks the protocol for a file's functions and steps.
"use strict";

const { readFileSync, writeSync } = require("fs");
const { Call } = require("./calling.cjs");
const { Errors, Stop } = require("./errors.cjs");
const { Loader } = require("./loading.cjs");
const { seedRandom } = require("./random.cjs");
const { Stage } = require("./stage.cjs");
const { ANY, Encoder, parseExactly } = require("./values.cjs");

const exit = process.reallyExit.bind(process);
const { uptime } = process;
const { stringify } = JSON;

function writeLine(line) {
  const bytes = Buffer.from(line + "\n");
  for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written);
}

class Server {
  constructor(file) {
    this.requests = readFileSync(0, "utf8").split("\n").filter(Boolean);
    this.settings = JSON.parse(process.env.GRADER_SETTINGS);
    this.seconds = Number(process.env.GRADER_TIME_LIMIT);
    this.errors = new Errors(file);
    this.stage = new Stage(this.settings.most_output, (fault) => this.giveUp(fault));
    this.loader = new Loader(file, this.stage, this.settings.load_limit);
    // What the file's own program leaves running is no concern of its functions.
    process.on("uncaughtException", () => {});
  }

  async serve() {
    for (const line of this.requests) {
      const request = (this.request = parseExactly(line));
      // The id is left out, so that a case gets the same numbers when it runs alone.
      seedRandom(() => this.settings.seed + line.replace(/"id":\d+/, ""));
      if (!this.loadFailure && (!this.copy || this.settings.fresh || request.steps)) await this.load();
      this.started = uptime();
      if (this.loadFailure) this.reply("null", this.loadFailure);
      else if (request.steps) await this.runSteps(request.steps);
      else await this.call(request);
    }
    exit(0);
  }

  async load() {
    const isFirst = !this.copy;
    if (isFirst) writeLine("grader adapter loading");
    this.stage.begin([]);
    this.stage.isLoading = true;
    try {
      this.copy = await this.loader.load();
      if (this.copy.stopped && !this.isOwnProgram(this.copy.stopped.error)) throw this.copy.stopped.error;
    } catch (error) {
      this.loadFailure = this.describeLoadFailure(error);
    }
    this.stage.isLoading = false;
    this.stage.begin([]);
    writeLine("grader adapter ready");
  }

  /** Whether what stopped the top level is the file's own game or self-test, and not its preparation. */
  isOwnProgram(error) {
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    const frames = this.errors.frames(error).filter((frame) => frame.file === this.loader.file);
    if (error instanceof Stop || frames.length !== 1) return !(error instanceof SyntaxError) || frames.length > 1;
    const rest = this.loader.text.split("\n").slice(frames[0].line);
    return !rest.some((line) => /^(?:export +)?(?:async +)?(?:function|class)\b/.test(line));
  }

  describeLoadFailure(error) {
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { fault: "load-timeout" };
    const report = this.errors.describe(error);
    if (error instanceof Stop && error.fault === "input") return { ...report, fault: "load-timeout" };
    const fault = { syntax: "syntax", exit: "load-exit" }[report.fault] ?? "load-raised";
    return { ...report, fault, is_deliberate: false };
  }

  /** The report on what a call or a step threw. */
  describe(error) {
    const wasNotReached = this.copy.stopped && /before initialization/.test(error?.message);
    return wasNotReached ? this.describeLoadFailure(this.copy.stopped.error) : this.errors.describe(error);
  }

  implementationOf(name) {
    for (const spelling of this.settings.functions[name].names) {
      const found = this.copy.find(spelling);
      if (typeof found === "function") return found;
    }
    return Object.keys(this.settings.functions).length === 1 ? this.copy.soleExport() : undefined;
  }

  async call(request) {
    const wanted = this.settings.functions[request.function];
    const call = new Call(wanted, request, this.settings, this.stage);
    let returned;
    try {
      const implementation = this.implementationOf(request.function);
      if (!implementation) return this.reply("null", this.missing());
      if (wanted.options.after) this.callEarlier(wanted.options.after, call.args[0]);
      returned = call.start(implementation);
      if (returned instanceof Promise) returned = await this.inTime(returned);
    } catch (error) {
      if (!call.forgives(error)) return this.reply("null", this.describe(error));
      returned = undefined;
    }
    return this.reply(...call.conclude(returned), { printsItsAnswer: wanted.options.prints });
  }

  /** Calls a function for the sake of another, which counts on the globals that it leaves. */
  callEarlier(name, argument) {
    try {
      this.implementationOf(name)(argument);
    } catch {
      // Its faults show in its own cases.
    }
  }

  missing() {
    if (this.copy.stopped && /\bexports\b/.test(this.loader.text)) return this.describeLoadFailure(this.copy.stopped.error);
    return { fault: "missing", names: this.declaredNames() };
  }

  /** What the file seems to declare at its top level. */
  declaredNames() {
    const declarations = this.loader.text.matchAll(/^(?:export +)?(?:async +)?(?:function|class|const|let|var) +([\p{L}\d_$]+)|exports\.([\w$]+)/gmu);
    return Array.from(declarations, (found) => found[1] ?? found[2]);
  }

  /** A name that the step itself cannot find is one that the file lacks. */
  describeInAStep(error) {
    const lacking = error instanceof ReferenceError && /^(\S+) is not defined$/.exec(error.message);
    if (!lacking || this.errors.frames(error).length > 0) return this.describe(error);
    return { fault: "undefined", function: lacking[1], names: this.declaredNames() };
  }

  async runSteps(steps) {
    const run = require("./steps.cjs").stepRunner(this.copy, this.loader.require);
    for (const [step, { code, is_question }] of steps.entries()) {
      this.stage.begin([]);
      try {
        let value = run(code);
        if (value instanceof Promise && (is_question || /\bawait\b/.test(code))) value = await this.inTime(value);
        const encoder = new Encoder();
        const result = is_question ? encoder.encodeAnswer(value, ANY) : "null";
        this.reply(result, encoder.remarks(value), { step });
      } catch (error) {
        this.reply("null", this.describeInAStep(error), { step });
      }
    }
    this.stage.begin([]);
    this.reply("null", {});
  }

  /** A loop is left to the grader, which ends the process. */
  inTime(promise) {
    const timer = setTimeout(() => this.giveUp("timeout"), this.seconds * 1000);
    return promise.finally(() => clearTimeout(timer));
  }

  reply(result, report, { step, printsItsAnswer } = {}) {
    if (uptime() - this.started > this.seconds && !report.fault) report = { fault: "timeout" };
    if (report.fault) report = { function: this.request.function, seconds: this.seconds, ...report };
    if (this.stage.printed || this.stage.logged) {
      report = { ...report, output: this.stage.output(!printsItsAnswer) };
      if (report.fault !== "output") report.printed = this.stage.printed;
    }
    // JSON spells a lone surrogate in a way that the grader cannot read.
    const told = stringify(report).replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f]../g, "$1?");
    const stepField = step === undefined ? "" : `"step":${step},`;
    writeLine(`{"id":${this.request.id},${stepField}"result":${result}${told === "{}" ? "" : `,"adapter":${told}`}}`);
  }

  /** Answers for code that cannot be stopped, and ends the process. */
  giveUp(fault) {
    if (this.stage.isLoading) this.reply("null", { fault: "load-timeout" });
    else if (fault === "input" && this.request.stdin) this.reply("null", { flaws: [{ flaw: "more-input" }] });
    else this.reply("null", { fault });
    exit(0);
  }
}

function serve(file) {
  new Server(file).serve().catch((error) => {
    writeSync(2, `grader adapter failed: ${error?.stack}\n`);
    exit(1);
  });
}

module.exports = { serve };
