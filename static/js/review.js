// The review page. It works without this script, by links and forms.
import { offerCopying } from "./review-copy.js";
import { judgeAll } from "./review-judge.js";
import { startReplay } from "./review-replay.js";

startReplay();
offerCopying();
judgeAll();
