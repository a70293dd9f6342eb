import { GOAL_CHOICES, goalOf, hasManySeats, MOST_SEATS, RULE_SET_NAMES } from "@wellduel/engine";
import {
  needsPractice,
  QUICK_MATCH,
  RELEASED_RULE_SETS,
  type RoomMessage,
  type RoomSettings,
  settingChoices,
} from "@wellduel/protocol";
import { isHost, isLocal } from "../connection/seats.ts";
import { modeText } from "../i18n/names.ts";
import { type Choice, type ChoiceSpec, choice, numbersIn } from "./controls.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "settings" | "settingEdits" | "platform">;

const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 30, 40, 50, 75, MOST_SEATS];
const SERIES_LENGTHS = [0, 1, 2, 3, 5, 7, 10, 15];
export const GARBAGE_PERCENTS = [0, 25, 50, 75, 100, 125, 150, 200, 300, 400];

/** The settings that mean something in this room. Everyone sees them; only the host can change them. */
export function settingControls(parts: UsedParts, room: RoomMessage): Choice[] {
  const { text, client, settingEdits } = parts;
  const words = text.settings;
  const { settings } = room;
  const { ranges, modes, hold, teams } = settingChoices(room.rules, room.seats.length, settings.custom);
  const versus = room.seats.length > 1;
  const isMany = hasManySeats(room.seats.length);
  const hasPractice = client.features.includes("practice");
  const change = (changed: Partial<RoomSettings>) => client.send({ type: "configure", settings: changed });

  /** Offers no control if there is only one value. */
  function offer<Value>(id: string, label: string, spec: ChoiceSpec<Value>): Choice[] {
    if (spec.values.length < 2) return [];
    const value = settingEdits.expected(id, spec.value, [...spec.values, ...(spec.typed ?? [])]);
    const set = (next: Value) => {
      spec.set?.(next);
      settingEdits.note(id, next);
    };
    return [choice(id, label, { ...spec, value, set: isHost(room) ? set : null })];
  }

  const setting = <Name extends "mode" | "firstTo" | "level" | "preview" | "hold">(
    name: Name,
    values: readonly RoomSettings[Name][],
    show: (value: RoomSettings[Name]) => string = String,
    typed?: ChoiceSpec<RoomSettings[Name]>["typed"],
  ) =>
    offer(name, words[name], { value: settings[name], values, typed, show, set: (value) => change({ [name]: value }) });

  const rules = offer("rules", words.rules, {
    value: room.rules,
    values: client.hasCustomRules ? RULE_SET_NAMES : RELEASED_RULE_SETS,
    show: (name) => text.rules[name],
    set(name) {
      parts.settings.update({ rules: name });
      client.send({ type: "configure", rules: name });
    },
  });
  const seats = offer("seats", words.seats, {
    value: room.seats.length,
    values: versus && !isLocal(room) && !settings.rated && client.features.includes("manySeats") ? SEAT_COUNTS : [],
    typed: numbersIn({ min: 2, max: MOST_SEATS }),
    show: String,
    set: (count) => client.send({ type: "configure", seats: count }),
  });
  const teamCount = offer("teams", words.teams, {
    value: settings.teams ?? 0,
    values: settings.mode === "marathon" ? teams : [],
    show: (count) => (count ? String(count) : words.noTeams),
    set: (count) => change({ teams: count }),
  });
  const mode = isMany
    ? offer("mode", words.game, {
        value: settings.mode,
        values: modes,
        show: (each) => (each === "sprint" ? words.race : words.battle),
        set: (each) => change({ mode: each }),
      })
    : setting(
        "mode",
        modes.filter((each) => hasPractice || !needsPractice({ mode: each })),
        (each) => modeText(text, each === settings.mode ? settings : { mode: each }),
      );
  const goal = offer("goal", settings.mode === "dig" ? text.match.rows : text.match.lines, {
    value: goalOf(settings),
    values: hasPractice && !versus ? GOAL_CHOICES[settings.mode] : [],
    show: String,
    set: (count) => change({ goal: count }),
  });
  const listing = offer("public", words.listing, {
    value: settings.public,
    values: parts.platform.serverUrl === null ? [] : [true, false],
    show: (listed) => (listed ? words.public : words.private),
    set(listed) {
      if (versus) parts.settings.update({ public: listed });
      change({ public: listed });
    },
  });
  const hasRatings = client.hasCustomRules && client.profile !== undefined;
  const hasPeople = room.seats.length === 2 && !isLocal(room) && !room.seats.some((seat) => seat?.bot);
  // A new room's lobby is full enough, so this waits for a series or an opponent.
  const mayWantRating = settings.firstTo > 0 || !room.seats.includes(null);
  const rated = offer("rated", text.quick.rated, {
    value: settings.rated ?? false,
    values: settings.rated || (hasRatings && hasPeople && mayWantRating) ? [true, false] : [],
    show: (on) => (on ? text.on : text.off),
    set: (on) => change({ rated: on, ...(on && settings.firstTo === 0 && { firstTo: QUICK_MATCH.firstTo }) }),
  });
  const percents = numbersIn(ranges.garbagePercent);
  const [first = 100, second = 100] = settings.garbagePercent.map((percent, seat) =>
    settingEdits.expected(`garbage-${seat}`, percent, percents),
  );
  const garbage = settings.garbagePercent.flatMap((value, seat) =>
    offer(`garbage-${seat}`, words.garbage(seat + 1), {
      value,
      values: versus && !isMany && !settings.rated ? GARBAGE_PERCENTS : [],
      typed: percents,
      show: (percent) => `${percent}%`,
      set: (percent) => change({ garbagePercent: seat === 0 ? [percent, second] : [first, percent] }),
    }),
  );

  return [
    ...rules,
    ...seats,
    ...mode,
    ...goal,
    ...teamCount,
    ...setting(
      "firstTo",
      versus ? SERIES_LENGTHS.filter((wins) => wins > 0 || !settings.rated) : [],
      (wins) => (wins ? words.firstToWins(wins) : words.endless),
      numbersIn(ranges.firstTo),
    ),
    ...rated,
    ...listing,
    ...setting("level", numbersIn(ranges.level), String, numbersIn(ranges.level)),
    ...setting("preview", numbersIn(ranges.preview)),
    ...setting("hold", hold ? [true, false] : [], (on) => (on ? text.on : text.off)),
    ...garbage,
  ];
}
