export const id = 730;
export const ids = [730];
export const modules = {

/***/ 1730:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6421);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1916);
/* harmony import */ var _commands_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2698);
/* harmony import */ var _interface_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1850);
/* harmony import */ var _interface_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8709);
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4678);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9997);









/** The Action: inputs in; outputs, annotations and a job summary out. */
(0,_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .runsFrom */ .Hg)(process.env.GITHUB_ACTION_REPOSITORY, process.env.GITHUB_ACTION_REF);
const context = {
    surface: "action",
    env: process.env,
    now: Date.now(),
    width: 160,
    progress: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .debug */ .Yz((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text)),
    notice: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text)),
    warn: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text)),
    readInput: async () => "",
};
function chosenCommand() {
    const available = _commands_index_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMANDS */ .L.filter((command) => command.inAction);
    const name = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4("command") || "report";
    const command = available.find((candidate) => candidate.name === name.toLowerCase());
    if (!command)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`command: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(name)} is not one of ${available.map((one) => one.name).join(", ")}.`);
    return command;
}
/**
 * The runner passes a misspelt input along with only a warning, and a limit that is ignored would never fail. But a
 * job may have variables of its own, such as INPUT_DIR. Those have no hyphen, and are not like any long input's name.
 */
function isMisspelt(name, inputs) {
    const spelled = name.replaceAll("_", "-");
    return name.includes("-") || inputs.some((input) => input.length >= 10 && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(spelled, input) <= 2);
}
function givenInputs(command) {
    const inputs = _interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .OPTION_NAMES */ .TM.filter((name) => (0,_interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionNamed */ .b7)(name).only !== "cli");
    for (const [variable, value] of Object.entries(process.env)) {
        const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
        if (name && value && name !== "command" && !inputs.some((input) => input === name) && isMisspelt(name, inputs))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`There is no input ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(name)}. The inputs are listed at ${(0,_model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .docsUrl */ .fs)("options")}`);
    }
    for (const name of inputs.filter((input) => !command.options.includes(input) && !(0,_interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .optionNamed */ .b7)(input).actionDefault)) {
        if (_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4(name))
            context.warn(`The input ${name} does nothing with command: ${command.name}.`);
    }
    return Object.fromEntries(inputs.filter((name) => command.options.includes(name)).map((name) => [name, _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4(name)]));
}
async function run() {
    try {
        const command = chosenCommand();
        const options = (0,_interface_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseOptions */ .Ac)(givenInputs(command));
        return await (await command.load()).run(options, context);
    }
    catch (error) {
        return { failure: { exitCode: _interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.couldNotRun, message: (0,_interface_command_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic)(error) } };
    }
}
const { text, outputs = {}, jobSummary, failure } = await run();
if (text)
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text));
for (const [name, value] of Object.entries(outputs))
    if (value !== undefined)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH(name, value);
if (jobSummary && process.env.GITHUB_STEP_SUMMARY)
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, jobSummary);
if (failure) {
    // By this title, a later scan tells a failed check from a failure of the repository's own CI.
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3((0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(failure.message), { title: _model_product_js__WEBPACK_IMPORTED_MODULE_6__/* .PRODUCT */ .Ax });
    process.exitCode = failure.exitCode;
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ })

};
