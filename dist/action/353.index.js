export const id = 353;
export const ids = [353];
export const modules = {

/***/ 8353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkConfigSize: () => (/* binding */ checkConfigSize),
/* harmony export */   notUtf8: () => (/* binding */ notUtf8),
/* harmony export */   parseConfig: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(351);
/* harmony import */ var _product_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(248);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4344);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(131);






function checkConfigSize(bytes, where) {
    if (bytes > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.configBytes) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} is over the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.configBytes / 1024} KiB. Remove what is no longer needed.`);
    }
}
function notUtf8(where) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} is not UTF-8 text. Save it as UTF-8.`);
}
function parseConfig(saved, where) {
    // Text that is pasted from a web page has no-break spaces, which YAML does not take for spaces.
    const text = saved.replaceAll("\u00A0", " ");
    let document;
    try {
        // A key with nothing under it, as commenting out its entries leaves it, is as good as absent.
        const dropEmpty = (_key, value) => value ?? undefined;
        document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, dropEmpty, { maxAliasCount: _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.configAliases, merge: true, logLevel: "error" });
    }
    catch (error) {
        const cause = (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split("\n")[0]?.replace(/:$/, "");
        const line = error instanceof yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLError */ .IP && text.split("\n")[(error.linePos?.[0].line ?? 0) - 1]?.trim();
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} cannot be read as YAML: ${cause}${line ? `, in ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(line)}` : ""}. Correct it and run again.`);
    }
    const result = (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .t)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Qn, document ?? {});
    if ("problem" in result)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where}: ${result.problem}. See ${(0,_product_js__WEBPACK_IMPORTED_MODULE_5__/* .docsUrl */ .fs)("configuration")}`);
    return result.value;
}


/***/ })

};
