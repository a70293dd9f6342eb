import { isIP } from "node:net";
import { unescape as unescapeQuery } from "node:querystring";
import { RULE_SET_NAMES } from "@wellduel/engine";
import { DEFAULT_PORT, LIMITS, MOST_WINS, nodeName, printable, QUICK_MATCH } from "@wellduel/protocol";
import type { Command } from "commander";
import * as z from "zod/mini";
import { FOLDERS } from "../arguments.ts";
import { UserError } from "../user-error.ts";

interface SettingHelp {
  readonly placeholder: string;
  readonly meaning: string;
  /** Completes "It must be …". */
  readonly allowed: string;
  readonly byDefault: string;
  /** Its value is never printed. */
  readonly isSecret?: boolean;
  /** The flag may be repeated, and takes commas as the variable does. */
  readonly isList?: boolean;
}

const HELP = z.registry<SettingHelp>();

function setting<Schema extends z.ZodMiniType>(
  [schema, allowed]: readonly [Schema, string],
  placeholder: string,
  meaning: string,
  more: Partial<SettingHelp> = {},
): Schema {
  HELP.add(schema, { placeholder, meaning, allowed, byDefault: "none", ...more });
  return schema;
}

const text = (isRight: (given: string) => boolean = () => true) => z.string().check(z.refine(isRight));
const hasScheme =
  (...schemes: string[]) =>
  (given: string) =>
    URL.canParse(given) && schemes.includes(new URL(given).protocol.slice(0, -1));
const digits = (min: number, max: number) =>
  z.pipe(
    text((given) => /^\d+$/.test(given) && Number(given) >= min && Number(given) <= max),
    z.transform(Number),
  );
const range = (min: number, max: number) => `a whole number from ${min} to ${max}`;
const optional = <Schema extends z.ZodMiniType>(schema: Schema, allowed: string) =>
  [z.optional(schema), allowed] as const;
const line = (most: number) =>
  optional(
    text((given) => given === printable(given) && [...given].length <= most),
    `one line of up to ${most} characters`,
  );

function count(min: number, max: number, byDefault: number, meaning: string) {
  return setting([z._default(digits(min, max), byDefault), range(min, max)], "number", meaning, {
    byDefault: String(byDefault),
  });
}

function isProxy(given: string): boolean {
  const [address = "", bits, ...rest] = given.split("/");
  const isRange = bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= (isIP(address) === 4 ? 32 : 128));
  return (
    ["loopback", "linklocal", "uniquelocal"].includes(given) || (isIP(address) !== 0 && isRange && rest.length === 0)
  );
}

const isPlainUrl = (given: string) => hasScheme("http", "https")(given) && !/[?#@]/.test(given);
const publicUrl = z.pipe(
  text(isPlainUrl),
  z.transform((given) => new URL(given).href.replace(/\/+$/, "")),
);
const origin = z.pipe(
  text(isPlainUrl),
  z.transform((given) => new URL(given).origin),
);
const nodeUrl = z.pipe(
  text((given) => isPlainUrl(given) && new URL(given).pathname === "/"),
  z.transform((given) => new URL(given).origin),
);
const HOST_AND_PORT = /^(?:(\w[\w.-]*)|\[([\da-f:]+)\]):([1-9]\d*)$/i;
const hostAndPort = z.pipe(
  text((given) => Number(HOST_AND_PORT.exec(given)?.[3]) <= 65_535),
  z.transform((given) => {
    const [, name, ipv6, port] = HOST_AND_PORT.exec(given) ?? [];
    return { host: name ?? ipv6, port: Number(port) };
  }),
);
const SECRET = { isSecret: true };

/** Every setting of a server. Its flags, variables and help are made from this, and the docs' table is checked against it. */
export const serveSettings = z.object({
  host: setting(optional(text(), "an address"), "address", "Listen only on this address", {
    byDefault: "every interface",
  }),
  port: count(0, 65_535, DEFAULT_PORT, "The port; 0 picks a free one"),
  sshPort: setting(
    optional(digits(0, 65_535), range(0, 65_535)),
    "number",
    "Also serve the terminal client by ssh, on this port",
    { byDefault: "off" },
  ),
  data: setting(
    [z._default(text(), FOLDERS.data), "a folder"],
    "folder",
    "The embedded database's folder; one server at a time can use it",
    { byDefault: "the platform's data folder" },
  ),
  database: setting(
    optional(text(hasScheme("postgres", "postgresql")), "like postgres://USER:PASSWORD@HOST/NAME"),
    "url",
    "Keep everything in PostgreSQL instead",
    SECRET,
  ),
  redis: setting(
    optional(text(hasScheme("redis", "rediss")), "like redis://HOST:6379"),
    "url",
    "Be one node of a cluster; needs --database",
    SECRET,
  ),
  nodeUrl: setting(
    optional(nodeUrl, "like http://10.0.0.1:7420, with no path"),
    "url",
    "Where the cluster's other nodes reach this one",
    { byDefault: "the address from which it reaches Redis" },
  ),
  nodeName: setting(
    optional(nodeName, "1 to 63 small letters, digits and hyphens"),
    "name",
    "This node's name in the proxy's configuration",
    { byDefault: "a hash of its URL" },
  ),
  publicUrl: setting(
    optional(publicUrl, "like https://example.com/duel"),
    "url",
    "Where players reach the server, with any sub-path",
  ),
  publicSsh: setting(
    optional(hostAndPort, "like example.com:2222"),
    "host:port",
    "Where players reach the ssh port, for invites",
    { byDefault: "the invite's host, and --ssh-port" },
  ),
  trustProxy: setting(
    optional(z.array(text(isProxy)), "an IP address, a range such as 10.0.0.0/8, loopback, linklocal or uniquelocal"),
    "address",
    "Trust the forwarding headers of this proxy",
    { isList: true },
  ),
  allowOrigin: setting(
    optional(z.array(origin), "like https://example.com"),
    "origin",
    "Let pages of another site connect",
    { isList: true },
  ),
  tlsCert: setting(optional(text(), "a file"), "file", "Serve HTTPS with this certificate chain, in PEM"),
  tlsKey: setting(optional(text(), "a file"), "file", "The certificate's key, in PEM"),
  name: setting(line(40), "text", "The server's name, for the title screen"),
  welcome: setting(line(120), "text", "A welcome message for the title screen"),
  password: setting(line(200), "text", "Make the server private", SECRET),
  adminToken: setting(
    optional(
      text((given) => /^[!-~]{16,200}$/.test(given)),
      "16 to 200 ASCII characters with no spaces",
    ),
    "token",
    "Switch on wellduel admin",
    { ...SECRET, byDefault: "off" },
  ),
  keepReplays: setting(
    optional(digits(1, 36_500), range(1, 36_500)),
    "days",
    "Delete replays older than this, except those of solo records",
    { byDefault: "for ever" },
  ),
  quickMatchRules: setting(
    [z._default(z.enum(RULE_SET_NAMES), QUICK_MATCH.rules), `one of ${RULE_SET_NAMES.join(", ")}`],
    "rules",
    `The rule set of quick match: ${RULE_SET_NAMES.join(", ")}`,
    { byDefault: QUICK_MATCH.rules },
  ),
  quickMatchFirstTo: count(1, MOST_WINS, QUICK_MATCH.firstTo, "The wins that take a quick match"),
  maxBots: count(0, 200, LIMITS.bots, "The most server bots at once"),
  maxConnections: count(1, 1_000_000, LIMITS.connections, "The most connections"),
  maxPerAddress: count(1, 1_000_000, LIMITS.connectionsPerAddress, "The most connections from one address"),
  maxRooms: count(1, 1_000_000, LIMITS.rooms, "The most rooms"),
  pace: setting(
    [z._default(z.enum(["auto", "fastest", "slowest"]), "auto"), "auto, fastest or slowest"],
    "pace",
    "How soon moves are sent: fastest, slowest, or auto to follow the load",
    { byDefault: "auto" },
  ),
  logFormat: setting(
    [z._default(z.enum(["auto", "text", "json"]), "auto"), "auto, text or json"],
    "format",
    "The log's format; auto is text on a TTY and JSON otherwise",
    { byDefault: "auto" },
  ),
});
export type ServeSettings = z.infer<typeof serveSettings>;

export const SETTINGS = Object.entries(serveSettings.shape).flatMap(([name, schema]) => {
  const words = name.replace(/[A-Z]/g, " $&");
  const help = HELP.get(schema);
  return help
    ? {
        name,
        ...help,
        flag: `--${words.toLowerCase().replaceAll(" ", "-")}`,
        variable: `WELLDUEL_${words.toUpperCase().replaceAll(" ", "_")}`,
      }
    : [];
});

type Flags = Readonly<Record<string, unknown>>;

/** Adds settings to a command as flags: all of them, or only those that are given a meaning for that command. */
export function withSettings(command: Command, meanings?: Partial<Record<keyof ServeSettings, string>>): Command {
  const own = meanings && new Map(Object.entries(meanings));
  for (const { name, flag, placeholder, meaning, variable, byDefault, isList } of SETTINGS) {
    if (own && !own.has(name)) continue;
    const help = `${own?.get(name) ?? meaning} (${variable}; default: ${byDefault})`;
    command.option(`${flag} <${placeholder}>`, help, (value: string, earlier?: string) =>
      isList && earlier ? `${earlier},${value}` : value,
    );
  }
  return command;
}

/** A flag overrides a variable. An empty variable counts as unset, since compose files leave them so. */
export function readSettings(flags: Flags, environment: NodeJS.ProcessEnv = process.env): ServeSettings {
  const given = SETTINGS.map((each) => {
    const isFlag = typeof flags[each.name] === "string";
    const value = String(flags[each.name] ?? environment[each.variable] ?? "").trim();
    if (isFlag && value === "") throw new UserError(`${each.flag} is empty. It must be ${each.allowed}.`);
    return { ...each, source: isFlag ? each.flag : each.variable, value };
  }).filter(({ value }) => value !== "");
  const { data, error } = serveSettings.safeParse(
    Object.fromEntries(
      given.map(({ name, value, isList }) => [name, isList ? value.split(/[\s,]+/).filter(Boolean) : value]),
    ),
  );
  if (!data) {
    const wrong = given.filter(({ name }) => error.issues.some(({ path }) => path[0] === name));
    throw new UserError(
      wrong
        .map(
          ({ source, value, allowed, isSecret }) =>
            `${source} ${isSecret ? "is wrong" : `is "${printable(value)}"`}. It must be ${allowed}.`,
        )
        .join("\n"),
    );
  }
  if (data.redis && !data.database)
    throw new UserError("--redis needs --database too: a cluster keeps its data in PostgreSQL.");
  if ((data.nodeUrl || data.nodeName) && !data.redis)
    throw new UserError("--node-url and --node-name are for a node of a cluster. Give --redis too, or leave them out.");
  if (!data.tlsCert !== !data.tlsKey)
    throw new UserError("--tls-cert and --tls-key go together. Give both, or neither.");
  return data;
}

/** Every form in which a secret could turn up in another program's error. */
export function secretsIn({ password, adminToken, database, redis }: ServeSettings): string[] {
  const inUrls = [database, redis].flatMap((url) =>
    url
      ? [url, new URL(url).password, unescapeQuery(new URL(url).password), new URL(url).searchParams.get("password")]
      : [],
  );
  return [...inUrls, password, adminToken].flatMap((each) => each || []);
}

export function unknownVariables(environment: NodeJS.ProcessEnv = process.env): string[] {
  return Object.keys(environment).filter(
    (name) => name.startsWith("WELLDUEL_") && !SETTINGS.some(({ variable }) => variable === name),
  );
}
