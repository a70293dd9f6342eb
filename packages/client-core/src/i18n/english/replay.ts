export const replay = {
  replay: {
    title: "Replay",
    review: "Review",
    play: "Play",
    seek: "Seek",
    step: "Step",
    previousFrame: "Previous frame",
    nextFrame: "Next frame",
    save: "Save",
    link: "Link",
    open: "Open a replay file",
    timeline: "Stack heights and attacks",
    saved: (name: string) => `Saved as ${name}`,
    notSaved: "The file could not be saved here.",
    notStored: "This result is not stored yet.",
  },
};
