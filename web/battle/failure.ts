import { createContext } from "preact";

/** Told when a stage cannot be built or drawn. Without one, the stage says so itself. */
export const StageFailure = createContext<((error: unknown) => void) | undefined>(undefined);
