/** Why a change is routine: it bumps a version or makes a release, its account is listed, or it repeats others. */
export type RoutineRule = "release" | "account" | "repeated";

/** How many changes with the same subject, on the same few files, make a routine. */
export const LEAST_REPEATS = 10;
export const FEW_FILES = 10;
