// The review page. It works without this script, by links and forms.
import "./copying.js";
import { followJudging } from "./review-judge.js";
import { startReplay } from "./review-replay.js";

startReplay();
followJudging();
