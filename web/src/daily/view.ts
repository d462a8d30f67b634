import type { View } from "../net/connection";
import type { DailyStage, DailySurface, PastPuzzle } from "../protocol";

export type Table = View & DailySurface & { stage: DailyStage; recap: PastPuzzle[] };
