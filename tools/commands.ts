// Every tool, under the verb that runs it: `npm run VERB -- SUBJECT FLAGS`.
import { Command, InvalidArgumentError, Option } from "commander";

interface Flag<Value> {
  /** Its type is the flag's: a whole number, a text, or false for a switch. */
  readonly byDefault: Value;
  readonly meaning: string;
}

const flag = <Value>(byDefault: Value, meaning: string): Flag<Value> => ({ byDefault, meaning });
const seed = flag(1, "the random seed");
const only = flag("", "run only the rows whose name contains this");
const onlyTournament = flag(false, "run only the tournament");

const FLAGS = {
  hosting: {
    check: flag(false, "exit with 1 if a target is missed"),
    only: flag("", 'run only delay, cpu, spectators or capacity; "a|b" picks both'),
  },
  abuse: {
    only: flag("", `${only.meaning}; "a|b" picks both`),
    warmMs: flag(1000, "how long one connection sends before it is measured"),
    connectionMs: flag(2000, "how long one connection is measured"),
    addressMs: flag(2500, "how long the whole address is measured"),
  },
  field: { rounds: flag(3, "rounds of each kind"), seconds: flag(15, "how long each is measured") },
  tournament: { only },
  crash: { seed, kills: flag(50, "how many times to kill it during quick matches"), tournament: onlyTournament },
  cluster: { seed, tournament: onlyTournament },
  soak: { minutes: flag(60, "how long to run"), matches: flag(100, "duels at a time") },
  network: {
    seed,
    only,
    pace: flag("changing", "the server's pace: a step from 0 to 7, or changing at random"),
    pieces: flag(100_000, "pieces in each row"),
    matches: flag(10_000, "duels in the churn row; there are a tenth as many matches of many seats"),
    tournaments: flag(1000, "tournaments in their two rows together"),
  },
  arena: { seed, only, games: flag(100, "games in each row of two bots") },
  weights: {
    seed,
    rules: flag("modern", "tune the weights that these rules use: modern or league"),
    rounds: flag(600, "games of tuning"),
    trials: flag(100, "games against the present weights"),
  },
  pictures: {
    tour: flag("", "instead, save every screen at five sizes in this folder"),
    only: flag("", "tour only the sizes whose name matches this"),
  },
};

type ValuesOf<Table> = { readonly [Name in keyof Table]: Table[Name] extends Flag<infer Value> ? Value : never };
export type Flags<Name extends keyof typeof FLAGS> = ValuesOf<(typeof FLAGS)[Name]>;

/** Its file is under tools/. A tool with flags exports `main(flags)`, and any other runs when it is imported. */
type Subject = readonly [file: string, summary: string, flags?: Record<string, Flag<number | string | boolean>>];

interface Verb {
  readonly summary: string;
  /** Its tools run the built executable. */
  readonly needsBuild?: boolean;
  readonly defaultSubject?: string;
  readonly subjects: Readonly<Record<string, Subject>>;
}

export const VERBS: Readonly<Record<string, Verb>> = {
  bench: {
    summary: "Measures the built program against its targets.",
    needsBuild: true,
    defaultSubject: "hosting",
    subjects: {
      hosting: ["bench/hosting/main.ts", "What a match costs, beside Colyseus and a bare relay", FLAGS.hosting],
      field: ["bench/field/main.ts", "What 100 players cost in one match, beside 50 duels", FLAGS.field],
      abuse: ["bench/abuse/main.ts", "What one greedy address can cost a server", FLAGS.abuse],
      bots: ["bench/bots.ts", "Whether the server's bots delay other matches"],
      browser: ["bench/browser.ts", "The browser client's script time in each frame"],
      terminal: ["bench/terminal.ts", "The terminal client's start-up, key delay and output size"],
      ssh: ["bench/ssh.ts", "What each of 100 ssh players costs a server"],
      "terminal-field": ["bench/terminal-field.ts", "What drawing 2 and 100 boards costs for one ssh player"],
      storage: ["bench/storage.ts", "Start-up and API times with 10,000 and 100,000 stored matches"],
      replay: ["bench/replay.ts", "Opening and seeking in a 5-minute replay of 100 players"],
      review: ["bench/review.ts", "Reviewing a 3-minute duel, in a thread and in the browser"],
      tournament: [
        "bench/tournament.ts",
        "How soon the next room follows a result, with 256 entrants",
        FLAGS.tournament,
      ],
      cluster: ["bench/cluster.ts", "What a direct and a forwarded match cost a cluster, beside single servers"],
    },
  },
  stress: {
    summary: "Puts real servers through faults and long runs, on loopback.",
    needsBuild: true,
    subjects: {
      crash: ["crash/main.ts", "Kill a loaded server, and check that nothing is lost", FLAGS.crash],
      cluster: ["cluster/main.ts", "Kill, freeze and restart the parts of a cluster during 50 matches", FLAGS.cluster],
      soak: ["bench/soak/main.ts", "Check that a busy server's memory levels off", FLAGS.soak],
    },
  },
  simulate: {
    summary: "Plays seeded games in virtual time, and checks the results.",
    defaultSubject: "network",
    subjects: {
      network: ["simulator/main.ts", "Real clients and a real server on a faulty network", FLAGS.network],
      arena: ["arena/main.ts", "The bots, alone and against each other", FLAGS.arena],
    },
  },
  generate: {
    summary: "Rewrites files that are kept in the repository.",
    needsBuild: true,
    subjects: {
      pictures: ["pictures/main.ts", "The README's pictures, the link preview and the icon", FLAGS.pictures],
      weights: ["arena/tune.ts", "The bots' attacking weights, tuned by self-play", FLAGS.weights],
    },
  },
  answer: {
    summary: "Answers cases through the engine: one line of JSON out for each line in.",
    subjects: {
      rotations: ["answers/rotations.ts", "Where a rotation takes a piece"],
      attacks: ["answers/attacks.ts", "What each lock of a run sends"],
    },
  },
};

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function optionOf(name: string, { byDefault, meaning }: Flag<number | string | boolean>): Option {
  const long = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (typeof byDefault === "number")
    return new Option(`${long} <n>`, meaning).default(byDefault).argParser(wholeNumber);
  if (typeof byDefault === "string") return new Option(`${long} <text>`, meaning).default(byDefault, "none");
  return new Option(long, meaning).default(byDefault, "off");
}

/** What a command line asks to run. After printing help or a mistake, it throws commander's error. */
export function parseCommand([name = "", ...args]: readonly string[]) {
  const verb = VERBS[name];
  if (!verb) throw new Error(`There is no verb "${name}". Use one of: ${Object.keys(VERBS).join(", ")}.`);
  const { summary, needsBuild = false, defaultSubject, subjects } = verb;
  const program = new Command(`npm run ${name} --`)
    .usage("SUBJECT [flags]")
    .description(defaultSubject ? `${summary} The default subject is ${defaultSubject}.` : summary)
    .commandsGroup("Subjects:")
    .helpCommand(false)
    .showHelpAfterError()
    .exitOverride()
    .configureHelp({
      subcommandTerm: (subject) => subject.name(),
      subcommandDescription: (subject) =>
        [subject.description(), ...subject.options.map(({ flags, description }) => `  ${flags}: ${description}`)].join(
          "\n",
        ),
    });
  let chosen = { entry: "", flags: {} };
  for (const [subject, [file, description, flags = {}]] of Object.entries(subjects)) {
    const command = program.command(subject).description(description);
    for (const [flagName, each] of Object.entries(flags)) command.addOption(optionOf(flagName, each));
    command.action((values) => {
      chosen = { entry: `tools/${file}`, flags: values };
    });
  }
  // Commander's own default command would take a misspelt subject for its argument.
  const lacksSubject = args[0] === undefined || /^-(?!h$|-help$)/.test(args[0]);
  program.parse(lacksSubject && defaultSubject ? [defaultSubject, ...args] : args, { from: "user" });
  return { ...chosen, needsBuild };
}
