/** Stops the clock, here and in the CLI, so that the demo gives the README's figures on any date. */

Date.now = () => Date.parse("2026-06-30T12:00:00Z");
