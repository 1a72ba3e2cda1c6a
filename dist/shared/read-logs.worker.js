#!/usr/bin/env node
import { logReader } from "../shared/index.js";

await logReader();
