import * as z from "zod/mini";

/** The values that an error's message is made of, so that a client can say it in another language. */
export const errorDetail = z.partial(
  z.object({
    field: z.string(),
    expected: z.string(),
    given: z.string(),
    min: z.number(),
    max: z.number(),
    /** The exact code, where the error was sent under a broader one. */
    cause: z.string(),
  }),
);
export type ErrorDetail = z.infer<typeof errorDetail>;

export type Wording = (detail: ErrorDetail) => string;

/** The errors that a client can raise or show by itself. The rest come with their words, so the browser does not load them. */
export const SHARED_ERRORS = {
  bad_json: () => "That message is not a JSON object. Send one object in each text frame.",
  unknown_type: ({ given }) => `There is no message of type "${given}". Check its spelling against the protocol.`,
  bad_field: ({ field, expected }) => `The field "${field}" must be ${expected}.`,
  out_of_range: ({ field, min, max }) => `"${field}" must be a whole number from ${min} to ${max}.`,
  not_in_rules: ({ field, expected }) => `In this room, "${field}" can only be ${expected}.`,
  protocol_unsupported: ({ given, max }) =>
    `This server speaks protocol ${max} and the client speaks ${given}. Update the older of the two.`,
  bad_name: ({ max }) => `A name needs 1 to ${max} visible characters.`,
  bad_title: ({ max }) => `A room's title can have up to ${max} characters.`,
  bad_chat: ({ max }) => `A chat line needs 1 to ${max} visible characters.`,
  rated_settings: () =>
    "A rated series needs two seats and a set length, with no custom rules or handicap. Change those, or switch Rated off.",
  no_such_person: () => "That person is no longer in this room.",
  profile_deleted: () => "Your profile was deleted, here or on another of its devices.",
  replay_too_large: ({ max }) => `That file is over ${max} MiB, packed or unpacked, so it is not a replay.`,
  replay_truncated: () => "That replay is cut short or broken. Download it again.",
  replay_edited: () => "That replay was edited or damaged: its contents do not match its checksums.",
  replay_newer: ({ given, max }) =>
    `That replay has version ${given}, and this program reads up to ${max}. Update Wellduel.`,
  not_a_replay: () => "That is not a Wellduel replay.",
  bad_password: () => "This server is private, and that is not its password. Ask its operator.",
} as const satisfies Record<string, Wording>;

export type SharedErrorCode = keyof typeof SHARED_ERRORS;

/** A refusal under any code, even one that this version does not know. */
export class AnyRefusal<Code extends string = string> extends Error {
  override name = "Refusal";

  /** Compares names, since a bundle that is loaded on demand may have its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "Refusal";
  }

  constructor(
    readonly code: Code,
    readonly detail: ErrorDetail,
    message: string,
  ) {
    super(message);
  }
}

/** The same as `new Refusal`, for code that a client runs too. */
export function refusal(code: SharedErrorCode, detail: ErrorDetail = {}): AnyRefusal<SharedErrorCode> {
  return new AnyRefusal(code, detail, SHARED_ERRORS[code](detail));
}
