// Makes fresh copies of the student's file, be it a script, CommonJS or an ES module.
"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const vm = require("vm");

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
// Runs ahead of the file, so that what it declares can be reached even if it exports nothing, or stops halfway.
const EXPOSE = "globalThis.graderExpose((graderName) => eval(graderName));\n";
const IS_STRICT = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*(["'])use strict\1/;
const SEEMS_A_MODULE = /^\s*(?:export\b|import[\s{*"'])|\bimport\.meta\b|^(?:\S.*)?\bawait\b/m;

/** One run of the file's top level. */
class Copy {
  // What was thrown, if the top level did not reach its end.
  stopped;
  exports = () => ({});
  evaluate = () => undefined;

  /** What the file exports or declares under this name. It throws for a name that was not reached. */
  find(name) {
    const exports = this.exports();
    for (const holder of [exports, exports?.default]) {
      if (Object.hasOwn(Object(holder), name) && !(typeof holder === "function" && name in Function)) {
        return holder[name];
      }
    }
    return /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) ? this.declared(name) : undefined;
  }

  declared(name) {
    try {
      const value = this.evaluate(name);
      return Copy.globals.has(name) && value === globalThis[name] ? undefined : value;
    } catch (error) {
      if (/before initialization/.test(error.message)) throw error;
      return undefined;
    }
  }

  /** A function that is the file's whole export. */
  soleExport() {
    return [this.exports(), this.exports()?.default].find((value) => typeof value === "function");
  }
}

class Loader {
  constructor(file, stage, seconds) {
    this.file = fs.realpathSync(file);
    this.text = textOf(this.file);
    this.timeout = Math.ceil(seconds * 1000);
    this.require = Module.createRequire(this.file);
    const load = Module._load;
    Module._load = (name, ...rest) => stage.standIn(name, () => load(name, ...rest)) ?? load(name, ...rest);
    globalThis.graderExpose = (evaluate) => (this.copy.evaluate = evaluate);
    Copy.globals = new Set(Object.getOwnPropertyNames(globalThis));
  }

  /** Throws if the file, or one that it imports, has a syntax error. */
  async load() {
    if (this.copy) this.forgetTheLastCopy();
    this.copy = new Copy();
    this.script ??= compileScript(this.file, this.text, true) ?? false;
    await (this.script ? this.runScript() : this.runModule());
    return this.copy;
  }

  forgetTheLastCopy() {
    for (const name of Object.keys(globalThis)) {
      if (!Copy.globals.has(name)) delete globalThis[name];
    }
    for (const file of Object.keys(require.cache)) {
      if (!file.startsWith(__dirname) && !file.includes("/node_modules/")) delete require.cache[file];
    }
  }

  runScript() {
    const module = { exports: {}, filename: this.file, parent: {} };
    this.copy.exports = () => module.exports;
    const run = () => this.script.call(module.exports, module.exports, this.require, module, this.file, path.dirname(this.file));
    try {
      // Only this call has a time limit that stops a loop.
      globalThis.graderRun = run;
      vm.runInThisContext("graderRun()", { timeout: this.timeout, displayErrors: false });
    } catch (error) {
      this.copy.stopped = { error };
    }
  }

  async runModule() {
    this.modules = new Map();
    const module = this.moduleOf(this.file, EXPOSE + this.text, -1);
    await module.link((name, importer) => this.link(name, importer));
    this.copy.exports = () => module.namespace;
    const copy = this.copy;
    const evaluated = module.evaluate({ timeout: this.timeout }).catch((error) => (copy.stopped = { error }));
    // A top level that awaits input never ends.
    await Promise.race([evaluated, new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve)))]);
    process.removeAllListeners("beforeExit");
  }

  moduleOf(file, text, lineOffset) {
    const url = require("url").pathToFileURL(file).href;
    try {
      const module = new vm.SourceTextModule(text, {
        identifier: file,
        lineOffset,
        initializeImportMeta: (meta) => Object.assign(meta, { url, filename: file, dirname: path.dirname(file) }),
        importModuleDynamically: (name, importer) => this.importNow(name, importer),
      });
      this.modules.set(file, module);
      return module;
    } catch (error) {
      throw Object.assign(error, { unparsedFile: file });
    }
  }

  async importNow(name, importer) {
    const module = this.link(name, importer);
    if (module.status === "unlinked") await module.link((name, importer) => this.link(name, importer));
    await module.evaluate();
    return module;
  }

  link(name, importer) {
    const requireThere = Module.createRequire(importer.identifier);
    if (name.startsWith(".")) {
      const file = requireThere.resolve(name);
      if (this.modules.has(file)) return this.modules.get(file);
      const text = textOf(file);
      if (!file.endsWith(".json") && !compileScript(file, text, false)) return this.moduleOf(file, text, 0);
    }
    const exports = requireThere(name);
    const names = [...new Set(["default", ...Object.keys(exports)])];
    return new vm.SyntheticModule(names, function () {
      for (const key of names) this.setExport(key, key === "default" ? exports : exports[key]);
    });
  }
}

function textOf(file) {
  const bytes = fs.readFileSync(file);
  const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
  return text.replace(/^\uFEFF/, "").replace(/^#!/, "//");
}

/** The file as a CommonJS function; nothing if it is an ES module. */
function compileScript(file, text, isExposed) {
  if (/\.mjs$/i.test(file)) return undefined;
  const ahead = (IS_STRICT.test(text) ? '"use strict";' : "") + (isExposed ? EXPOSE : "\n");
  try {
    return vm.compileFunction(ahead + text, PARAMETERS, { filename: file, lineOffset: -1 });
  } catch (error) {
    if (SEEMS_A_MODULE.test(text) && !/\.cjs$/i.test(file)) return undefined;
    throw error;
  }
}

module.exports = { Loader };
