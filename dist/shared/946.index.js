export const id = 946;
export const ids = [946];
export const modules = {

/***/ 9946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseBlob: () => (/* binding */ parseBlob),
/* harmony export */   parseBytes: () => (/* binding */ parseBytes),
/* harmony export */   parseConfig: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var _model_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4663);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(817);
/* harmony import */ var _model_product_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4678);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5709);







function checkConfigSize(bytes, where) {
    if (bytes > _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.configBytes) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${where} is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.configBytes / 1024} KiB. Remove what is no longer needed.`);
    }
}
function notUtf8(where) {
    return new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${where} is not UTF-8 text. Save it as UTF-8.`);
}
function parseBytes(bytes, where) {
    checkConfigSize(bytes.length, where);
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw notUtf8(where);
    return parseConfig(new TextDecoder().decode(bytes), where);
}
/** Parses a file from GitHub's GraphQL API, which omits the text of a file that it considers binary. */
function parseBlob({ text, byteSize = 0 }, where) {
    checkConfigSize(byteSize, where);
    if (typeof text !== "string" || text.includes("\0"))
        throw notUtf8(where);
    return parseConfig(text, where);
}
function parseConfig(saved, where) {
    // Text that is pasted from a web page has no-break spaces, which YAML does not take for spaces.
    const text = saved.replaceAll("\u00A0", " ");
    let document;
    try {
        // A key with nothing under it, as commenting out its entries leaves it, is as good as absent.
        const dropEmpty = (_key, value) => value ?? undefined;
        document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, dropEmpty, { maxAliasCount: _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.configAliases, merge: true, logLevel: "error" });
    }
    catch (error) {
        const cause = (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error).split("\n")[0]?.replace(/:$/, "");
        const line = error instanceof yaml__WEBPACK_IMPORTED_MODULE_1__/* .YAMLError */ .IP && text.split("\n")[(error.linePos?.[0].line ?? 0) - 1]?.trim();
        const needsQuotes = /Unresolved alias|\[bot\]/.test(`${cause} ${line}`);
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${where} cannot be read as YAML: ${cause}${line ? `, in ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(line)}` : ""}. ${needsQuotes ? "Put a value that starts with * or holds brackets in quotes" : "Correct it and run again"}.`);
    }
    const result = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_6__/* .validate */ .tf)(_model_config_js__WEBPACK_IMPORTED_MODULE_2__/* .configSchema */ .Qn, document ?? {});
    if ("problem" in result)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${where}: ${result.problem}. See ${(0,_model_product_js__WEBPACK_IMPORTED_MODULE_4__/* .docsUrl */ .fs)("configuration")}`);
    return result.value;
}


/***/ })

};
