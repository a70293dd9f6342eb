import ssh2, { type AuthContext, type AuthenticationType } from "ssh2";
import type { Admission } from "./game-backend.ts";
import { SSH_LIMITS } from "./limits.ts";
import { classifyKey } from "./public-key.ts";

const BY_PASSWORD: AuthenticationType[] = ["keyboard-interactive", "password"];
const METHODS: AuthenticationType[] = ["publickey", ...BY_PASSWORD];
/** More than a player's name may have, so one that is cut here is not taken for a name. */
const LONGEST_USER_NAME = 200;

/** Accepts any user name, asks for a private server's password, and records the public key if the client proves one. */
export class Login {
  publicKey: Buffer | undefined;
  userName = "";
  offeredTooLargeKey = false;
  #tries = 0;

  constructor(
    private readonly tryPassword: Admission["tryPassword"],
    private readonly disconnect: () => void,
  ) {}

  /** A client starts with `none`. Rejecting that makes it offer a key. Without one, it gets in by keyboard-interactive. */
  authenticate(context: AuthContext): void {
    this.userName = context.username.slice(0, LONGEST_USER_NAME);
    if (++this.#tries > SSH_LIMITS.loginTries) this.disconnect();
    else if (context.method === "publickey") this.#checkKey(context);
    else if (context.method === "password") this.#checkPassword(context, context.password);
    else if (context.method === "keyboard-interactive") this.#askPassword(context);
    else context.reject(METHODS);
  }

  #checkKey(context: AuthContext & { method: "publickey" }): void {
    const { signature, blob, hashAlgo } = context;
    const kind = classifyKey(context.key.data);
    if (kind === "tooLarge") this.offeredTooLargeKey = true;
    const key = kind === "usable" ? ssh2.utils.parseKey(context.key.data) : undefined;
    // Without a signature, the client only asks whether this key would do.
    if (!key || key instanceof Error || (signature && (!blob || key.verify(blob, signature, hashAlgo) !== true))) {
      context.reject(METHODS);
      return;
    }
    if (signature) this.publicKey = key.getPublicSSH();
    if (signature && this.tryPassword) context.reject(BY_PASSWORD, true);
    else context.accept();
  }

  #askPassword(context: AuthContext & { method: "keyboard-interactive" }): void {
    if (!this.tryPassword) context.accept();
    else
      context.prompt({ prompt: "This server's password: ", echo: false }, (answers) =>
        this.#checkPassword(context, answers[0] ?? ""),
      );
  }

  #checkPassword(context: AuthContext, given: string): void {
    Promise.resolve(this.tryPassword?.(given) ?? true)
      .then((isRight) => (isRight ? context.accept() : context.reject(BY_PASSWORD)))
      .catch(this.disconnect);
  }
}
