const ADA = { id: "a".repeat(32), name: "Ada", rating: 1662, deviation: 90, ratedMatches: 12 };

/** Gives a page a leaderboard without end, with one player on each of its pages. */
export const fakeLeaderboard = (page) =>
  page.route("**/api/leaderboard*", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), items: [ADA], more: true } }),
  );
