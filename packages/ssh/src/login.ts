import ssh2, { type AuthContext, type AuthenticationType } from "ssh2";

/** An agent may offer many keys, but any one will do, so this is never reached in good faith. */
const MOST_TRIES = 20;
const METHODS: AuthenticationType[] = ["publickey", "keyboard-interactive", "password"];

/** Lets anyone in, under any user name, and notes the key of one who proves one. */
export class Login {
  publicKey: Buffer | undefined;
  #tries = 0;

  constructor(private readonly hangUp: () => void) {}

  /** A client starts with `none`. That is turned down so that it offers a key; with none, it goes on to a dialogue of no questions. */
  consider(context: AuthContext): void {
    if (++this.#tries > MOST_TRIES) this.hangUp();
    else if (context.method === "publickey") this.#considerKey(context);
    else if (context.method === "keyboard-interactive" || context.method === "password") context.accept();
    else context.reject(METHODS);
  }

  #considerKey(context: AuthContext & { method: "publickey" }): void {
    const { signature, blob, hashAlgo } = context;
    const key = ssh2.utils.parseKey(context.key.data);
    // Without a signature, the client only asks whether this key would do.
    if (key instanceof Error || (signature && (!blob || key.verify(blob, signature, hashAlgo) !== true))) {
      context.reject(METHODS);
      return;
    }
    if (signature) this.publicKey = key.getPublicSSH();
    context.accept();
  }
}
