import fc from "fast-check";
import { scratch } from "./programs.js";

fc.configureGlobal({ seed: 20_260_101 });

// Commands that run in this process look for agents' logs in the home folder, which must not be the real one.
process.env.HOME = process.env.USERPROFILE = scratch();
