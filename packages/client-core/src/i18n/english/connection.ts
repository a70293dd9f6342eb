export const connection = {
  connection: {
    connecting: "Connecting…",
    reconnecting: "Connection lost. Reconnecting…",
    wrongOrigin: (url: string) =>
      `The server refuses this page, because a proxy hides its address. Whoever runs it must start it with --public-url ${url}`,
    noUpgrade:
      "The server answers, but the game's WebSocket does not get through. A proxy may not be passing upgrades.",
    stopped: "Disconnected",
    retry: "Back to the menu",
    private: "A private server",
    password: "Password",
    askPassword: "Enter the password that you were given for this server.",
    updated: "The server was updated, so this page was loaded again.",
    partMissing: "This part of the game did not load. Check your connection, then reload the page.",
    reload: "Reload",
    watchingInstead: "Both seats are taken, so you are watching.",
    seatLost: "You were away too long, so your seat was given up.",
  },
  invite: {
    friend: "Invite a friend",
    spectators: "Invite spectators",
    copy: "Copy link",
    copied: "Link copied.",
    copyByHand: "The link is selected. Copy it with Ctrl+C.",
    qr: "QR code",
    sentToClipboard: "The link went to your terminal's clipboard, if it allows that.",
    qrLabel: "The invite as a QR code",
    bySsh: "From a terminal",
    worksOnly: { machine: "For this machine only.", network: "For your network only." },
    elsewhere: "Friend elsewhere?",
    advice:
      "The server needs a public address. Whoever runs it can forward a port or open a tunnel (ssh -R, cloudflared, Tailscale), then start it with --public-url. The steps are in docs/hosting.md.",
  },
};
