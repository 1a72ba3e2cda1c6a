export const id = 638;
export const ids = [638];
export const modules = {

/***/ 638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   titlePrefixesIn: () => (/* binding */ titlePrefixesIn)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5709);



const FRONT_MATTER = /^---[ \t]*\r?\n([\s\S]*?)\n---/;
const frontMatterSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    "safe-outputs": zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .maybe */ .no)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ "title-prefix": zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1) }))),
});
function titlePrefixesIn(text) {
    const [, yaml = ""] = FRONT_MATTER.exec(text) ?? [];
    if (!yaml.includes("title-prefix"))
        return [];
    let outputs = {};
    try {
        outputs = frontMatterSchema.parse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(yaml, { logLevel: "silent" }).toJS())["safe-outputs"];
    }
    catch {
        // Invalid front matter declares no prefixes, since such a workflow could not have run.
    }
    return Object.entries(outputs).flatMap(([output, settings]) => settings ? { prefix: settings["title-prefix"], isOfPull: output === "create-pull-request" } : []);
}


/***/ })

};
