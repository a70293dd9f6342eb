export const practice = {
  freePlay: "Free play",
  freePlayHint: "Undo, hints, garbage and your own queue. It sets no record",
  fumen: {
    field: "Fumen code or link",
    open: "Open",
    copied: "Fumen copied.",
    sentToClipboard: "The fumen went to your terminal's clipboard, if it allows that.",
    notCopied: "The browser did not allow copying. Try again.",
    tooTall: (rows: number) => `A fumen has ${rows} rows, so those above are left out.`,
    mistakes: {
      empty: "Paste a fumen code or its link first.",
      tooLong: "That fumen is too long: the limit is 30,000 characters. Copy only the page that you want.",
      notFumen: "That is not a fumen. A code starts with v115@. For a short link, open it and copy the full address.",
      version: "Only v115 and v110 fumens can be read. Open it in a fumen editor and copy it again.",
      damaged: "That fumen is damaged or cut short. Copy the whole code again.",
      blank: "That fumen is empty: it has no blocks on its first page, and no pieces.",
    },
  },
};
