// Stands in for the keyboard and the screen while the student's code runs.
"use strict";

const EventEmitter = require("events");
const fs = require("fs");
const { Stop } = require("./errors.cjs");
const { promptingPackage } = require("./prompting.cjs");

const LONGEST_REPORTED_OUTPUT = 4000;
const MOST_SWALLOWED_STOPS = 50;
// Reading to the end of the input is fine; reading on and on after it would spin.
const MOST_READS_AT_THE_END = 2;

class Stage {
  isLoading = false;

  /** `giveUp` is called with a fault when the code cannot be stopped. It ends the process. */
  constructor(mostOutput, giveUp) {
    this.mostOutput = mostOutput;
    this.giveUp = giveUp;
    this.begin([]);
    this.takeOverTheStreams();
    this.takeOverTheDescriptors();
    process.exit = () => this.stop("exit");
    globalThis.prompt = (question) => this.ask(question);
  }

  /** Clears the screen, and puts `lines` on the keyboard. */
  begin(lines) {
    this.unread = lines.length > 0 ? Buffer.from(lines.join("\n") + "\n") : Buffer.alloc(0);
    this.printed = "";
    this.logged = "";
    this.stops = 0;
    this.endsLeft = lines.length > 0 ? MOST_READS_AT_THE_END : 0;
  }

  stop(fault) {
    if (++this.stops > MOST_SWALLOWED_STOPS) this.giveUp(fault);
    throw new Stop(fault);
  }

  write(stream, data) {
    this[stream] += typeof data === "string" ? data : Buffer.from(data).toString();
    if (this.printed.length + this.logged.length > this.mostOutput) this.giveUp("output");
  }

  /** Takes bytes from the keyboard, as far as the end of a line. */
  read(most) {
    if (this.unread.length === 0) this.stop("input");
    const bytes = this.unread.subarray(0, Math.min(most, this.unread.indexOf("\n") + 1));
    this.unread = this.unread.subarray(bytes.length);
    return bytes;
  }

  ask(question = "") {
    this.write("printed", String(question));
    return this.read(Infinity).toString().slice(0, -1);
  }

  /** What was written, cut to a length that fits in a report. */
  output(withPrinted = true) {
    const text = (withPrinted ? this.printed : "") + this.logged;
    const half = LONGEST_REPORTED_OUTPUT / 2;
    return text.length < LONGEST_REPORTED_OUTPUT ? text : `${text.slice(0, half)}\n...\n${text.slice(-half)}`;
  }

  takeOverTheStreams() {
    const screen = (stream) => ({
      write: (data, ...rest) => {
        this.write(stream, data);
        rest.find((argument) => typeof argument === "function")?.();
        return true;
      },
    });
    const ignore = () => process.stdin;
    const keyboard = { fd: 0, setEncoding: ignore, resume: ignore, pause: ignore, read: () => null };
    for (const [name, stream] of Object.entries({ stdin: keyboard, stdout: screen("printed"), stderr: screen("logged") })) {
      Object.defineProperty(process, name, { value: Object.assign(new EventEmitter(), stream) });
    }
  }

  takeOverTheDescriptors() {
    const { openSync, readFileSync, readSync, writeSync } = fs;
    const isKeyboard = (file) => file === 0 || file === "/dev/stdin" || file === "/dev/tty";
    fs.openSync = (file, ...rest) => (isKeyboard(file) ? 0 : openSync(file, ...rest));
    fs.readFileSync = (file, options) => {
      if (!isKeyboard(file)) return readFileSync(file, options);
      const bytes = this.unread;
      this.unread = Buffer.alloc(0);
      return options ? bytes.toString() : bytes;
    };
    fs.readSync = (file, buffer, ...rest) => {
      if (!isKeyboard(file)) return readSync(file, buffer, ...rest);
      if (this.unread.length === 0 && this.endsLeft-- > 0) return 0;
      const given = typeof rest[0] === "object" ? (rest[0] ?? {}) : { offset: rest[0], length: rest[1] };
      const offset = given.offset ?? 0;
      return this.read(given.length ?? buffer.length - offset).copy(buffer, offset);
    };
    fs.writeSync = (file, data, ...rest) => {
      if (file !== 1 && file !== 2) return writeSync(file, data, ...rest);
      this.write(file === 1 ? "printed" : "logged", data);
      return Buffer.byteLength(data);
    };
  }

  /** What takes the place of a module that reads the terminal or runs tests. Nothing for any other. */
  standIn(name, loadReal) {
    switch (name.replace(/^node:/, "")) {
      case "readline":
      case "readline/promises": {
        const createInterface = () => this.lineReader();
        return { createInterface, promises: { createInterface } };
      }
      case "test": {
        const test = () => {};
        return name === "test" ? undefined : Object.assign(test, { test, it: test, describe: test, before: test, after: test, beforeEach: test, afterEach: test });
      }
      case "assert":
      case "assert/strict":
        return this.harmlessWhileLoading(loadReal());
    }
    return promptingPackage(name, globalThis.prompt);
  }

  /** A question that the file asks as it loads is never answered. */
  lineReader() {
    const stage = this;
    return Object.assign(new EventEmitter(), {
      question(question, ...rest) {
        if (stage.isLoading) return new Promise(() => {});
        const callback = rest.find((argument) => typeof argument === "function");
        return callback ? callback(stage.ask(question)) : (async () => stage.ask(question))();
      },
      [Symbol.asyncIterator]: () => ({
        next: async () => (stage.isLoading ? new Promise(() => {}) : { value: stage.ask(), done: false }),
      }),
      close() {},
      pause() {},
      prompt() {},
      setPrompt() {},
    });
  }

  /** A self-test that fails must not keep the rest of the file from loading. */
  harmlessWhileLoading(assert) {
    return new Proxy(assert, {
      get: (target, key) => (typeof target[key] === "function" && /^[a-z]/.test(String(key)) ? this.harmlessWhileLoading(target[key]) : target[key]),
      apply: (target, self, args) => (this.isLoading ? undefined : Reflect.apply(target, self, args)),
    });
  }
}

module.exports = { Stage };
