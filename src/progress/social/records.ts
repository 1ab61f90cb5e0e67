// What the Store keeps for the rules of this folder.

export interface SocialRows {
  /** How a player stands towards another. A friendship is two rows, one each way. */
  relations: { playerId: string; otherId: string; kind: "asked" | "friend" | "blocked"; since: number };
  /** `mu` and `sigma` are OpenSkill's, and `rating` is the figure that players see. */
  ratings: {
    playerId: string;
    mode: string;
    test: boolean;
    mu: number;
    sigma: number;
    rating: number;
    battles: number;
    wins: number;
    ratedAt: number;
  };
  history: {
    battleId: string;
    playerId: string;
    mode: string;
    map: string;
    endedAt: number;
    team: number;
    /** How many bots fought. */
    bots: number;
    outcome: "win" | "loss" | "draw";
    quit: boolean;
    exp: number;
    /** Null in a battle that was not rated. */
    ratingChange: number | null;
  };
}
