// The review page. It works without this script, by links and forms.
import "./copying.js";
import { judgeAll } from "./review-judge.js";
import { startReplay } from "./review-replay.js";

startReplay();
judgeAll();
