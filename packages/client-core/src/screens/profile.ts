import { OPPONENTS_TO_ESTABLISH, type ProfileDetail } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import type { LinkLayer, ProfileLayer } from "../navigation/layers.ts";
import { action, type Choice, choice } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import { exitActions, type ListScreen } from "./list-parts.ts";
import type { Parts } from "./parts.ts";
import { profileBody } from "./profile-body.ts";

type UsedParts = Parts<"client" | "navigation" | "records" | "replays" | "account" | "settings" | "shell">;

const wordsIn = ({ locale }: Text) => PAGE_TEXTS[locale].account;

function profileLines(text: Text, { id }: ProfileLayer, profile?: ProfileDetail): string[] {
  const words = wordsIn(text);
  if (!profile) return id === null ? [words.none] : [];
  const { rating, deviation, ratedMatches, provisional } = profile;
  const summary =
    rating === null ? words.unrated : words.rated(Math.round(rating), Math.round(deviation), ratedMatches);
  return [summary, ...(provisional ? [words.provisional(OPPONENTS_TO_ESTABLISH)] : [])];
}

function deleteDialog({ text, navigation, records }: UsedParts): Dialog {
  const profile = wordsIn(text);
  const actions = [
    action("back", text.quick.cancel, () => navigation.back()),
    action("confirm", profile.delete, () => records.deleteProfile()),
  ];
  return { id: "confirmDelete", title: profile.confirmDelete, lines: [profile.deleteWarning], table: [], actions };
}

function linkDialog({ text, navigation, records, account }: UsedParts, { code, name }: LinkLayer): Dialog {
  const profile = wordsIn(text);
  const actions = [
    action("back", text.quick.cancel, () => navigation.back()),
    action("confirm", profile.linkSubmit, () => records.link(code)),
  ];
  const warning = account.holdsOneProfile ? profile.linkReplaces : profile.linkKeeps;
  return { id: "confirmLink", title: profile.confirmLink, lines: [warning(name)], table: [], actions };
}

function dialogOf(parts: UsedParts): Dialog | null {
  const { top } = parts.navigation;
  if (top?.kind === "confirmLink") return linkDialog(parts, top);
  return top?.kind === "confirmDelete" ? deleteDialog(parts) : null;
}

/** A seat stays with the profile that took it, so this is not offered in a room. */
function profileChoice({ text, account, client }: UsedParts): Choice[] {
  const { own, profile } = account;
  if (!profile || own.length < 2 || client.room) return [];
  const show = (id: string) => own.find((each) => each.id === id)?.name ?? profile.name;
  const values = own.map(({ id }) => id);
  return [
    choice("playAs", wordsIn(text).playAs, { value: profile.id, values, show, set: (id) => account.switchTo(id) }),
  ];
}

export function profileScreen(parts: UsedParts, page: ProfileLayer): ListScreen {
  const { text, navigation, client } = parts;
  const words = wordsIn(text);
  const { id, link } = page;
  const profile = page.failed === "missing" ? undefined : parts.records.profile.loaded?.profile;
  const body = profileBody(parts, page);
  const isOwn = id === (client.profile?.id ?? null);
  const ownActions = [
    action("link", words.link, () => parts.records.makeLinkCode(page)),
    action("export", words.export, () => parts.records.exportProfile()),
    action("delete", words.delete, () => navigation.open({ kind: "confirmDelete" })),
  ];
  const submit = (code: string) => parts.records.askToLink(code);
  return {
    kind: "list",
    id: "profile",
    title: profile?.name ?? text.profile.title,
    lines: profileLines(text, page, profile),
    ...body,
    choices: [...body.choices, ...(isOwn ? profileChoice(parts) : [])],
    field: isOwn
      ? { kind: "field", id: "linkCode", label: words.linkField, value: "", submitLabel: words.linkSubmit, submit }
      : null,
    actions: [...exitActions(parts, page), ...(isOwn && id !== null ? ownActions : [])],
    answer: link ? words.linkShown(link.code, Math.round(link.expiresInMs / 60_000)) : "",
    dialog: dialogOf(parts),
  };
}
