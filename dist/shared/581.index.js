export const id = 581;
export const ids = [581];
export const modules = {

/***/ 5581:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8179);
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8330);
/* harmony import */ var _commands_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2698);
/* harmony import */ var _interface_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1850);
/* harmony import */ var _interface_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8709);
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4678);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9997);








/** The CLI: data on stdout, everything else on stderr, and no colour anywhere. */
const { stdout, stderr, env } = process;
const CLEAR_LINE = "\r\x1b[K";
/** A hook must never hold the agent up, whatever the network does. */
const HOOK_SECONDS = 20;
const showsProgress = stderr.isTTY && env.TERM !== "dumb";
let isProgressShown = false;
function say(stream, text) {
    if (isProgressShown)
        stderr.write(CLEAR_LINE);
    isProgressShown = false;
    if (text)
        stream.write(text.endsWith("\n") ? text : `${text}\n`);
}
const context = {
    surface: "cli",
    env,
    now: Date.now(),
    width: Number(env.COLUMNS) || stdout.columns || 200,
    progress(text) {
        if (!showsProgress)
            return;
        stderr.write(CLEAR_LINE + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .clipped */ .cz)(text, (stderr.columns || 80) - 1));
        isProgressShown = true;
    },
    notice: (text) => say(stderr, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .inert */ .tJ)(text)),
    warn: (text) => say(stderr, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .inert */ .tJ)(`warning: ${text}`)),
    readInput: () => (process.stdin.isTTY ? Promise.resolve("") : (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(process.stdin)),
};
function fail(message, exitCode) {
    say(stderr, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .inert */ .tJ)(message));
    process.exitCode = exitCode;
}
function declare(program, command) {
    const given = {};
    const sub = program.command(command.name).description(command.summary);
    const argument = command.argument && (0,_interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionNamed */ .b7)(command.argument);
    if (argument)
        sub.argument(`<${command.argument}${argument.repeats ? "..." : ""}>`, argument.description);
    for (const name of command.options) {
        const { value, description, default: fallback, only, repeats } = (0,_interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionNamed */ .b7)(name);
        if (only === "action" || name === command.argument)
            continue;
        sub.option(`--${name}${value ? ` <${value}>` : ""}`, value && fallback ? `${description} Default: ${fallback}.` : description);
        sub.on(`option:${name}`, (text = "true") => {
            given[name] = repeats && given[name] ? `${given[name]}\n${text}` : text;
        });
    }
    if (command.printsData !== false)
        sub.option("--json", "Print JSON, and nothing else, on stdout.");
    sub.addHelpText("after", `\nExamples:\n${command.examples.map((example) => `  ${_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .Ax} ${example}`).join("\n")}`);
    sub.action(async () => {
        if (command.argument)
            given[command.argument] = sub.args.join("\n");
        const options = (0,_interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseOptions */ .Ac)(given);
        const { text = "", json, failure } = await (await command.load()).run(options, context);
        say(stdout, sub.opts().json ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .inertJson */ .nl)(json ?? null, 2) : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .inert */ .tJ)(text));
        if (failure)
            fail(failure.message, failure.exitCode);
    });
}
// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
for (const stream of [stdout, stderr]) {
    stream.on("error", (error) => {
        if (error.code !== "EPIPE")
            throw error;
    });
}
const isHook = process.argv[2] === "stamp" && process.argv.includes("--hook");
if (isHook)
    setTimeout(() => process.exit(_interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.done), HOOK_SECONDS * 1000).unref();
const program = new commander__WEBPACK_IMPORTED_MODULE_1__/* .Command */ .uB(_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .Ax)
    .description("Which coding agents produce changes that merge and stay in, and at what cost?")
    .version(_package_json__WEBPACK_IMPORTED_MODULE_2__/* .version */ .rE)
    .exitOverride()
    .showHelpAfterError("Add --help to see the options.")
    .addHelpText("after", `\nTry it on a clone:\n  ${_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .Ax} report --git .\n\nToken: GH_TOKEN, GITHUB_TOKEN, then "gh auth token".\nExit codes: 0 done, 1 a limit is broken, 2 could not run or judge.`);
for (const command of _commands_index_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMANDS */ .L)
    declare(program, command);
try {
    await program.parseAsync();
}
catch (error) {
    if (error instanceof commander__WEBPACK_IMPORTED_MODULE_1__/* .CommanderError */ .b7)
        process.exitCode = error.exitCode === 0 ? _interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.done : _interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.couldNotRun;
    else
        fail(`error: ${(0,_interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic)(error, _commands_index_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMANDS */ .L.find(({ name }) => name === program.args[0])?.options)}`, _interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.couldNotRun);
}
// Claude Code takes exit code 2 as an order to keep working.
if (isHook)
    process.exitCode = _interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.done;

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
