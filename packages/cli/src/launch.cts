// The executable. Parsing the program would be a third of its time to the first screen, so the build leaves V8's
// compiled form beside it. V8 turns down one from another version of Node, and then compiles as usual.
import fs = require("node:fs");
import vm = require("node:vm");

const filename = `${__dirname}/main.js`;
const script = new vm.Script(fs.readFileSync(filename, "utf8"), {
  filename,
  cachedData: fs.readFileSync(`${filename}.cache`),
});
// A script that comes from a cache cannot import by itself.
script.runInThisContext()(require, (name: string) => import(name));
