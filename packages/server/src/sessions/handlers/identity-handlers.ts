import { type ClientMessageOf, cleanName, encode, FEATURES, PROTOCOL_VERSION, Refusal } from "@wellduel/protocol";
import { personOfSecret } from "../../clients/client.ts";
import type { BanList } from "../../limits/ban-list.ts";
import type { Profiles, ProvedProfile } from "../profiles.ts";
import { chargeForBroadcast, type Handlers, type Sender } from "./handler.ts";

/** What an operator says of their server. */
export interface ServerInfo {
  readonly name?: string | undefined;
  readonly welcome?: string | undefined;
  /** With one, the server is private. */
  readonly password?: string | undefined;
}

export interface IdentityDependencies {
  readonly info: ServerInfo;
  readonly bans: Pick<BanList, "has">;
  readonly profiles: Profiles;
}

/** Messages that say who the sender is. */
export function identityHandlers({ info, bans, profiles }: IdentityDependencies) {
  const server = (info.name ?? info.welcome) === undefined ? undefined : { name: info.name, welcome: info.welcome };

  function become({ client }: Sender, { id, name }: ProvedProfile): ProvedProfile {
    if (bans.has(id)) throw new Refusal("banned");
    Object.assign(client, { profile: id, name });
    return { id, name };
  }

  function changeProfile(sender: Sender, profile: ProvedProfile): void {
    const { client, membership } = sender;
    client.connection.reply(encode({ type: "profile", ...become(sender, profile), secret: profile.secret }));
    membership.room?.members.identityChanged(client);
  }

  function welcome(sender: Sender, hello: ClientMessageOf<"hello">): Promise<void> | undefined {
    const { client, origin } = sender;
    const { bot = false, compact = false, quiet = false, echo = client.echo, handling = client.handling } = hello;
    Object.assign(client, { name: profiles.nameFromHello(hello), bot, compact, quiet, echo, handling });
    const features = hello.features && FEATURES.filter((feature) => hello.features?.includes(feature));
    Object.assign(client, { features: features ?? [], redirectedTo: hello.node });
    client.device = hello.device === undefined ? null : personOfSecret(hello.device);
    const reply = (found: ProvedProfile | "deleted" | null | undefined) => {
      client.connection.reply(
        encode({
          ...{ type: "welcome", protocol: PROTOCOL_VERSION, id: client.id, person: client.device ?? undefined },
          ...{ compact: compact || undefined, server, lanUrl: origin.lanUrl, ssh: origin.ssh, features },
          profile: found === "deleted" ? null : found && become(sender, found),
          profileDeleted: found === "deleted" || undefined,
        }),
      );
    };
    if (hello.secret !== undefined) return profiles.prove(hello.secret).then(reply);
    return void reply(profiles.areKept ? null : undefined);
  }

  async function claim(sender: Sender, name: string, secrets: readonly string[] = []): Promise<void> {
    if (sender.membership.room) chargeForBroadcast(sender);
    changeProfile(sender, await profiles.claim(sender, name, secrets));
  }

  return {
    hello(sender, hello) {
      const { client, origin, limits } = sender;
      // An ssh connection may have been let in before the ban, and be opening its game only now.
      if (bans.has(client.connection.address)) throw new Refusal("banned");
      if (info.password === undefined || origin.isTrusted) return welcome(sender, hello);
      return limits.guesses.tryPassword(hello.password ?? "", info.password).then((isRight) => {
        if (!isRight) throw new Refusal("bad_password");
        return welcome(sender, hello);
      });
    },

    claim: (sender, { name, secrets }) => claim(sender, cleanName(name), secrets),

    link: async (sender, { code }) => changeProfile(sender, await profiles.link(sender, code)),

    /** The name is the client's own, unless it holds two seats: those are named for their room only. */
    rename(sender, { name: typed, seat }) {
      const [{ client }, { room }, name] = [sender, sender.membership, cleanName(typed)];
      const seats = room?.view.seatsOf(client) ?? [];
      const index = seat === undefined ? 0 : seats.indexOf(seat);
      if (index < 0) throw new Refusal("not_your_seat", { given: String(seat) });
      if (room?.view.isInMatch(client)) throw new Refusal("match_on");
      const isShared = seats.length > 1;
      if (client.profile && !isShared) return claim(sender, name);
      if (room) chargeForBroadcast(sender);
      if (!isShared || (seat === undefined && !client.profile)) client.name = name;
      return isShared ? room?.members.nameSeat(client, index, name) : room?.members.identityChanged(client);
    },
  } satisfies Partial<Handlers>;
}
