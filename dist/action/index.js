#!/usr/bin/env node
import { action } from "../shared/index.js";

await action();
