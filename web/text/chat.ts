export const chat = {
  title: "Chat",
  hint: "Say something…",
  send: "Send",
  all: "All",
  team: "Team",
  empty: "Nobody has spoken yet.",
};
