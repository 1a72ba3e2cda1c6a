export const id = 878;
export const ids = [878];
export const modules = {

/***/ 2878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _read_many_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3572);


for (const reading of (0,_read_many_js__WEBPACK_IMPORTED_MODULE_1__/* .readFrom */ .z)(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.workerData))
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(reading);
// Signal the end, so that the main thread need not wait for this one to exit.
node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage(null);


/***/ })

};
