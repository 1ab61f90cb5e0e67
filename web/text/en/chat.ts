export const chat = {
  title: "Chat",
  hint: "Say something…",
  worldHint: "Say it to the world…",
  send: "Send",
  all: "All",
  team: "Team",
  private: "Whisper",
  to: (name: string) => `To ${name}`,
  stopWhispering: "Stop whispering",
  empty: "Nobody has spoken yet.",
};
