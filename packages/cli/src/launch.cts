// The executable. The build stores V8's compiled code beside the program, which saves a quarter of the CPU time to the
// first screen. V8 rejects a cache from another version of Node, and then compiles as usual.
import fs = require("node:fs");
import vm = require("node:vm");

const filename = `${__dirname}/main.js`;
// V8 does not check that it was made on the same platform, and a package may have been built on another.
const cache = `${filename}.${process.platform}-${process.arch}.cache`;
const script = new vm.Script(fs.readFileSync(filename, "utf8"), {
  filename,
  cachedData: fs.existsSync(cache) ? fs.readFileSync(cache) : undefined,
});
// A script that comes from a cache cannot import by itself.
script.runInThisContext()(require, (name: string) => import(name));
