// nginx and Caddy, each running a file of deploy/ on loopback for as long as one test.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "vitest";
import { findProgram } from "../../common/programs.ts";
import { launch, ROOT, scratchFolder } from "./processes.ts";

export function selfSigned() {
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(scratchFolder(), name));
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  return { cert, key };
}

/** A file of deploy/, with each `[from, to]` replaced. One that matches nothing fails, since the file's own address would be used. */
export function shippedFile(path, replacements) {
  let text = readFileSync(join(ROOT, "deploy", path), "utf8");
  for (const [from, to] of replacements) {
    expect(text).toMatch(from);
    text = text.replaceAll(from, to);
  }
  return text;
}

export async function whenListening(proxy, port) {
  const isListening = () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy() && true,
      () => proxy.stderr,
    );
  };
  await expect.poll(isListening).toBe(true);
}

export async function startNginx(port, sites) {
  const folder = scratchFolder();
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${folder}/${name};`)
    .join(" ");
  const file = join(folder, "nginx.conf");
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${paths} ${sites} }`,
  );
  await whenListening(launch(findProgram(["nginx"]), ["-e", "stderr", "-c", file]), port);
}

/** It fetches no certificate and has no admin port. */
export async function startCaddy(port, sites) {
  const file = join(scratchFolder(), "Caddyfile");
  writeFileSync(file, `{\n\tadmin off\n\tauto_https off\n\tdefault_bind 127.0.0.1\n}\n${sites}`);
  await whenListening(launch(findProgram(["caddy"]), ["run", "--config", file]), port);
}
