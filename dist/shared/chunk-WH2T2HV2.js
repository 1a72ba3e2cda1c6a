import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  parseJson
} from "./chunk-UMEJXRB2.js";
import {
  shortId
} from "./chunk-7KKQ24RU.js";
import {
  storedFlag,
  storedNumber,
  storedOid,
  storedTime
} from "./chunk-GHJENKY7.js";
import {
  coordinates,
  isOwnedBy,
  isWholeOwner
} from "./chunk-5PSXJDA7.js";
import {
  addDays,
  isoTime
} from "./chunk-R2RZ24HT.js";
import {
  PRODUCT,
  ROLES,
  SESSION_OUTCOMES,
  SIGNATURE
} from "./chunk-4DPCOUAP.js";
import {
  ascending,
  chunks,
  defined,
  groupBy,
  present,
  sum,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  _enum,
  array,
  boolean,
  coerce_exports,
  int,
  iso_exports,
  literal,
  maybe,
  messageOf,
  number,
  object,
  record,
  string,
  union,
  validate
} from "./chunk-ACDDX23C.js";

// node_modules/universal-user-agent/index.js
function getUserAgent() {
  if (typeof navigator === "object" && "userAgent" in navigator) {
    return navigator.userAgent;
  }
  if (typeof process === "object" && process.version !== void 0) {
    return `Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`;
  }
  return "<environment undetectable>";
}

// node_modules/@octokit/endpoint/dist-bundle/index.js
var VERSION = "0.0.0-development";
var userAgent = `octokit-endpoint.js/${VERSION} ${getUserAgent()}`;
var DEFAULTS = {
  method: "GET",
  baseUrl: "https://api.github.com",
  headers: {
    accept: "application/vnd.github.v3+json",
    "user-agent": userAgent
  },
  mediaType: {
    format: ""
  }
};
function lowercaseKeys(object2) {
  if (!object2) {
    return {};
  }
  return Object.keys(object2).reduce((newObj, key) => {
    newObj[key.toLowerCase()] = object2[key];
    return newObj;
  }, {});
}
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const proto = Object.getPrototypeOf(value);
  if (proto === null) return true;
  const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
  return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
function mergeDeep(defaults, options) {
  const result = Object.assign({}, defaults);
  Object.keys(options).forEach((key) => {
    if (isPlainObject(options[key])) {
      if (!(key in defaults)) Object.assign(result, { [key]: options[key] });
      else result[key] = mergeDeep(defaults[key], options[key]);
    } else {
      Object.assign(result, { [key]: options[key] });
    }
  });
  return result;
}
function removeUndefinedProperties(obj) {
  for (const key in obj) {
    if (obj[key] === void 0) {
      delete obj[key];
    }
  }
  return obj;
}
function merge(defaults, route, options) {
  if (typeof route === "string") {
    let [method, url] = route.split(" ");
    options = Object.assign(url ? { method, url } : { url: method }, options);
  } else {
    options = Object.assign({}, route);
  }
  options.headers = lowercaseKeys(options.headers);
  removeUndefinedProperties(options);
  removeUndefinedProperties(options.headers);
  const mergedOptions = mergeDeep(defaults || {}, options);
  if (options.url === "/graphql") {
    if (defaults && defaults.mediaType.previews?.length) {
      mergedOptions.mediaType.previews = defaults.mediaType.previews.filter(
        (preview) => !mergedOptions.mediaType.previews.includes(preview)
      ).concat(mergedOptions.mediaType.previews);
    }
    mergedOptions.mediaType.previews = (mergedOptions.mediaType.previews || []).map((preview) => preview.replace(/-preview/, ""));
  }
  return mergedOptions;
}
function addQueryParameters(url, parameters) {
  const separator = /\?/.test(url) ? "&" : "?";
  const names = Object.keys(parameters);
  if (names.length === 0) {
    return url;
  }
  return url + separator + names.map((name) => {
    if (name === "q") {
      return "q=" + parameters.q.split("+").map(encodeURIComponent).join("+");
    }
    return `${name}=${encodeURIComponent(parameters[name])}`;
  }).join("&");
}
var urlVariableRegex = /\{[^{}}]+\}/g;
function removeNonChars(variableName) {
  return variableName.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g, "").split(/,/);
}
function extractUrlVariableNames(url) {
  const matches = url.match(urlVariableRegex);
  if (!matches) {
    return [];
  }
  return matches.map(removeNonChars).reduce((a, b) => a.concat(b), []);
}
function omit(object2, keysToOmit) {
  const result = { __proto__: null };
  for (const key of Object.keys(object2)) {
    if (keysToOmit.indexOf(key) === -1) {
      result[key] = object2[key];
    }
  }
  return result;
}
function encodeReserved(str) {
  return str.split(/(%[0-9A-Fa-f]{2})/g).map(function(part) {
    if (!/%[0-9A-Fa-f]/.test(part)) {
      part = encodeURI(part).replace(/%5B/g, "[").replace(/%5D/g, "]");
    }
    return part;
  }).join("");
}
function encodeUnreserved(str) {
  return encodeURIComponent(str).replace(/[!'()*]/g, function(c) {
    return "%" + c.charCodeAt(0).toString(16).toUpperCase();
  });
}
function encodeValue(operator, value, key) {
  value = operator === "+" || operator === "#" ? encodeReserved(value) : encodeUnreserved(value);
  if (key) {
    return encodeUnreserved(key) + "=" + value;
  } else {
    return value;
  }
}
function isDefined(value) {
  return value !== void 0 && value !== null;
}
function isKeyOperator(operator) {
  return operator === ";" || operator === "&" || operator === "?";
}
function getValues(context, operator, key, modifier) {
  var value = context[key], result = [];
  if (isDefined(value) && value !== "") {
    if (typeof value === "string" || typeof value === "number" || typeof value === "bigint" || typeof value === "boolean") {
      value = value.toString();
      if (modifier && modifier !== "*") {
        value = value.substring(0, parseInt(modifier, 10));
      }
      result.push(
        encodeValue(operator, value, isKeyOperator(operator) ? key : "")
      );
    } else {
      if (modifier === "*") {
        if (Array.isArray(value)) {
          value.filter(isDefined).forEach(function(value2) {
            result.push(
              encodeValue(operator, value2, isKeyOperator(operator) ? key : "")
            );
          });
        } else {
          Object.keys(value).forEach(function(k) {
            if (isDefined(value[k])) {
              result.push(encodeValue(operator, value[k], k));
            }
          });
        }
      } else {
        const tmp = [];
        if (Array.isArray(value)) {
          value.filter(isDefined).forEach(function(value2) {
            tmp.push(encodeValue(operator, value2));
          });
        } else {
          Object.keys(value).forEach(function(k) {
            if (isDefined(value[k])) {
              tmp.push(encodeUnreserved(k));
              tmp.push(encodeValue(operator, value[k].toString()));
            }
          });
        }
        if (isKeyOperator(operator)) {
          result.push(encodeUnreserved(key) + "=" + tmp.join(","));
        } else if (tmp.length !== 0) {
          result.push(tmp.join(","));
        }
      }
    }
  } else {
    if (operator === ";") {
      if (isDefined(value)) {
        result.push(encodeUnreserved(key));
      }
    } else if (value === "" && (operator === "&" || operator === "?")) {
      result.push(encodeUnreserved(key) + "=");
    } else if (value === "") {
      result.push("");
    }
  }
  return result;
}
function parseUrl(template) {
  return {
    expand: expand.bind(null, template)
  };
}
function expand(template, context) {
  var operators = ["+", "#", ".", "/", ";", "?", "&"];
  template = template.replace(
    /\{([^\{\}]+)\}|([^\{\}]+)/g,
    function(_, expression, literal3) {
      if (expression) {
        let operator = "";
        const values = [];
        if (operators.indexOf(expression.charAt(0)) !== -1) {
          operator = expression.charAt(0);
          expression = expression.substr(1);
        }
        expression.split(/,/g).forEach(function(variable) {
          var tmp = /([^:\*]*)(?::(\d+)|(\*))?/.exec(variable);
          values.push(
            ...getValues(context, operator, tmp[1], tmp[2] || tmp[3])
          );
        });
        if (operator && operator !== "+") {
          var separator = ",";
          if (operator === "?") {
            separator = "&";
          } else if (operator !== "#") {
            separator = operator;
          }
          return (values.length !== 0 ? operator : "") + values.join(separator);
        } else {
          return values.join(",");
        }
      } else {
        return encodeReserved(literal3);
      }
    }
  );
  if (template === "/") {
    return template;
  } else {
    return template.replace(/\/$/, "");
  }
}
function parse(options) {
  let method = options.method.toUpperCase();
  let url = (options.url || "/").replace(/:([a-z]\w+)/g, "{$1}");
  let headers = Object.assign({}, options.headers);
  let body;
  let parameters = omit(options, [
    "method",
    "baseUrl",
    "url",
    "headers",
    "request",
    "mediaType"
  ]);
  const urlVariableNames = extractUrlVariableNames(url);
  url = parseUrl(url).expand(parameters);
  if (!/^http/.test(url)) {
    url = options.baseUrl + url;
  }
  const omittedParameters = Object.keys(options).filter((option) => urlVariableNames.includes(option)).concat("baseUrl");
  const remainingParameters = omit(parameters, omittedParameters);
  const isBinaryRequest = /application\/octet-stream/i.test(headers.accept);
  if (!isBinaryRequest) {
    if (options.mediaType.format) {
      headers.accept = headers.accept.split(/,/).map(
        (format2) => format2.replace(
          /application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,
          `application/vnd$1$2.${options.mediaType.format}`
        )
      ).join(",");
    }
    if (url.endsWith("/graphql")) {
      if (options.mediaType.previews?.length) {
        const previewsFromAcceptHeader = headers.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g) || [];
        headers.accept = previewsFromAcceptHeader.concat(options.mediaType.previews).map((preview) => {
          const format2 = options.mediaType.format ? `.${options.mediaType.format}` : "+json";
          return `application/vnd.github.${preview}-preview${format2}`;
        }).join(",");
      }
    }
  }
  if (["GET", "HEAD"].includes(method)) {
    url = addQueryParameters(url, remainingParameters);
  } else {
    if ("data" in remainingParameters) {
      body = remainingParameters.data;
    } else {
      if (Object.keys(remainingParameters).length) {
        body = remainingParameters;
      }
    }
  }
  if (!headers["content-type"] && typeof body !== "undefined") {
    headers["content-type"] = "application/json; charset=utf-8";
  }
  if (["PATCH", "PUT"].includes(method) && typeof body === "undefined") {
    body = "";
  }
  return Object.assign(
    { method, url, headers },
    typeof body !== "undefined" ? { body } : null,
    options.request ? { request: options.request } : null
  );
}
function endpointWithDefaults(defaults, route, options) {
  return parse(merge(defaults, route, options));
}
function withDefaults(oldDefaults, newDefaults) {
  const DEFAULTS2 = merge(oldDefaults, newDefaults);
  const endpoint2 = endpointWithDefaults.bind(null, DEFAULTS2);
  return Object.assign(endpoint2, {
    DEFAULTS: DEFAULTS2,
    defaults: withDefaults.bind(null, DEFAULTS2),
    merge: merge.bind(null, DEFAULTS2),
    parse
  });
}
var endpoint = withDefaults(null, DEFAULTS);

// node_modules/content-type/dist/index.js
var SP = 32;
var HTAB = 9;
var SEMI = 59;
var EQ = 61;
var DQUOTE = 34;
var BSLASH = 92;
var COMMA = 44;
var LOWER_CASE = 1;
var OWS = 2;
var SEMI_FLAG = 4;
var COMMA_FLAG = 8;
var TOKEN_FLAG = 16;
var NON_ASCII = 65280;
var CASE_FLAGS = LOWER_CASE | NON_ASCII;
var CHAR_MAP = new Uint8Array(256);
CHAR_MAP[HTAB] |= OWS;
CHAR_MAP[SP] |= OWS;
CHAR_MAP[SEMI] |= SEMI_FLAG;
CHAR_MAP[COMMA] |= COMMA_FLAG;
for (let code = 128; code <= 255; code++) {
  CHAR_MAP[code] |= LOWER_CASE;
}
for (const char of "!#$%&'*+-.^_`|~") {
  CHAR_MAP[char.charCodeAt(0)] |= TOKEN_FLAG;
}
for (let code = 48; code <= 57; code++) {
  CHAR_MAP[code] |= TOKEN_FLAG;
}
for (let code = 65; code <= 90; code++) {
  CHAR_MAP[code] |= LOWER_CASE | TOKEN_FLAG;
}
for (let code = 97; code <= 122; code++) {
  CHAR_MAP[code] |= TOKEN_FLAG;
}
var NullObject = /* @__PURE__ */ (() => {
  const C = function() {
  };
  C.prototype = /* @__PURE__ */ Object.create(null);
  return C;
})();
function parse2(header, options) {
  const stopFlags = SEMI_FLAG | (options?.comma === true ? COMMA_FLAG : 0);
  const len = header.length;
  let valueStart = options?.start ?? 0;
  while ((CHAR_MAP[header.charCodeAt(valueStart)] & OWS) !== 0) {
    valueStart++;
  }
  let index = valueStart;
  let typeFlags = 0;
  let whitespace = -1;
  let stop = options?.parameters === false ? COMMA_FLAG : 0;
  while (index < len) {
    const code = header.charCodeAt(index);
    const flags = CHAR_MAP[code];
    if ((flags & stopFlags) !== 0) {
      stop |= flags & COMMA_FLAG;
      break;
    }
    if ((flags & OWS) !== 0) {
      if (whitespace === -1)
        whitespace = index;
    } else {
      whitespace = -1;
    }
    typeFlags |= code & NON_ASCII | flags;
    index++;
  }
  const valueEnd = whitespace === -1 ? index : whitespace;
  const value = header.slice(valueStart, valueEnd);
  const type = (typeFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
  if (index === len || stop !== 0) {
    return { type, index, parameters: new NullObject() };
  }
  return parseParameters(header, type, index, len, stopFlags);
}
function parseParameters(header, type, index, len, stopFlags) {
  const parameters = new NullObject();
  parameter: while (index < len) {
    index++;
    while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) {
      index++;
    }
    const keyStart = index;
    let keyFlags = 0;
    let keyWhitespace = -1;
    while (index < len) {
      const code = header.charCodeAt(index);
      const flags = CHAR_MAP[code];
      if ((flags & stopFlags) !== 0) {
        if ((flags & COMMA_FLAG) !== 0)
          break parameter;
        continue parameter;
      }
      if (code === EQ) {
        const keyEnd = keyWhitespace === -1 ? index : keyWhitespace;
        const value = header.slice(keyStart, keyEnd);
        const key = (keyFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
        index++;
        while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) {
          index++;
        }
        if (index < len && header.charCodeAt(index) === DQUOTE) {
          const quotedStart = ++index;
          let escaped = false;
          while (index < len) {
            const code2 = header.charCodeAt(index);
            if (code2 === DQUOTE) {
              if (parameters[key] === void 0) {
                parameters[key] = escaped ? unescapeQuotedPairs(header, quotedStart, index) : header.slice(quotedStart, index);
              }
              index++;
              let stop2 = 0;
              while (index < len) {
                const code3 = header.charCodeAt(index);
                const flags2 = CHAR_MAP[code3];
                if ((flags2 & stopFlags) !== 0) {
                  stop2 = flags2 & COMMA_FLAG;
                  break;
                }
                index++;
              }
              if (stop2 !== 0)
                break parameter;
              continue parameter;
            }
            if (code2 === BSLASH && index + 1 < len) {
              escaped = true;
              index += 2;
              continue;
            }
            index++;
          }
          continue parameter;
        }
        const valueStart = index;
        let stop = 0;
        let valueWhitespace = -1;
        while (index < len) {
          const code2 = header.charCodeAt(index);
          const flags2 = CHAR_MAP[code2];
          if ((flags2 & stopFlags) !== 0) {
            stop = flags2 & COMMA_FLAG;
            break;
          }
          if ((flags2 & OWS) !== 0) {
            if (valueWhitespace === -1)
              valueWhitespace = index;
          } else {
            valueWhitespace = -1;
          }
          index++;
        }
        if (parameters[key] === void 0) {
          const valueEnd = valueWhitespace === -1 ? index : valueWhitespace;
          parameters[key] = header.slice(valueStart, valueEnd);
        }
        if (stop !== 0)
          break parameter;
        continue parameter;
      }
      if ((flags & OWS) !== 0) {
        if (keyWhitespace === -1)
          keyWhitespace = index;
      } else {
        keyWhitespace = -1;
      }
      keyFlags |= code & NON_ASCII | flags;
      index++;
    }
  }
  return { type, index, parameters };
}
function unescapeQuotedPairs(str, start, end) {
  let result = "";
  for (let index = start; index < end; index++) {
    if (str.charCodeAt(index) === BSLASH) {
      result += str.slice(start, index);
      start = ++index;
    }
  }
  return result + str.slice(start, end);
}

// node_modules/json-with-bigint/json-with-bigint.js
var intRegex = /^-?\d+$/;
var noiseValue = /^-?\d+n+$/;
var originalStringify = JSON.stringify;
var originalParse = JSON.parse;
var customFormat = /^-?\d+n$/;
var bigIntsStringify = /([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g;
var noiseStringify = /([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g;
var isUnstringifiable = (val) => val === void 0 || typeof val === "function" || typeof val === "symbol";
var isRawJSON = (val) => typeof JSON.isRawJSON === "function" && JSON.isRawJSON(val);
var decodeMarkedString = (value) => {
  if (typeof value !== "string") return value;
  if (customFormat.test(value)) return BigInt(value.slice(0, -1));
  if (noiseValue.test(value)) return value.slice(0, -1);
  return value;
};
var applyUserReviver = (reviver, thisArg, key, value, context) => {
  if (typeof reviver !== "function") return value;
  return reviver.call(thisArg, key, value, context);
};
var stringifyIteratively = (rootValue, replacer, spaceParam) => {
  let space = "";
  if (typeof spaceParam === "number") {
    space = " ".repeat(Math.min(10, Math.max(0, Math.floor(spaceParam))));
  } else if (typeof spaceParam === "string") {
    space = spaceParam.slice(0, 10);
  }
  const isFunctionReplacer = typeof replacer === "function";
  const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
  const supportsRawJSON = "rawJSON" in JSON;
  const prepareVal = (parent, key, val) => {
    const isObject = val !== null && typeof val === "object";
    const hasToJSON = isObject && typeof val.toJSON === "function";
    if (hasToJSON) {
      val = val.toJSON(key);
    }
    if (isFunctionReplacer) {
      val = replacer.call(parent, key, val);
    }
    const isPostReplacerObject = val !== null && typeof val === "object";
    if (isPostReplacerObject) {
      const isPrimitiveWrapper = val instanceof Number || val instanceof String || val instanceof Boolean;
      if (isPrimitiveWrapper) {
        val = val.valueOf();
      }
    }
    if (!supportsRawJSON && typeof val === "string" && noiseValue.test(val)) {
      return val + "n";
    }
    if (typeof val === "bigint") {
      if (supportsRawJSON) return JSON.rawJSON(val.toString());
      return val.toString() + "n";
    }
    return val;
  };
  const rootProcessed = prepareVal({ "": rootValue }, "", rootValue);
  if (isUnstringifiable(rootProcessed)) {
    return void 0;
  }
  const isRootPrimitive = rootProcessed === null || typeof rootProcessed !== "object";
  const isRootNativeRawJSON = isRawJSON(rootProcessed);
  if (isRootPrimitive || isRootNativeRawJSON) {
    return originalStringify(rootProcessed);
  }
  const createStackNode = (parent, key, val) => {
    const isArray = Array.isArray(val);
    return {
      parent,
      key,
      val,
      isArray,
      length: isArray ? val.length : 0,
      keys: isArray ? null : Object.keys(val),
      index: 0,
      first: true
    };
  };
  const chunks2 = [];
  let level = 0;
  const stack = [createStackNode({ "": rootProcessed }, "", rootProcessed)];
  const visited = new WeakSet([rootProcessed]);
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    if (node.index === 0) {
      chunks2.push(node.isArray ? "[" : "{");
      level++;
    }
    let isDone = false;
    if (node.isArray) {
      if (node.index < node.length) {
        if (!node.first) chunks2.push(",");
        if (space) chunks2.push("\n" + space.repeat(level));
        const childRaw = node.val[node.index];
        const childVal = prepareVal(node.val, String(node.index), childRaw);
        if (isUnstringifiable(childVal)) {
          chunks2.push("null");
          node.first = false;
          node.index++;
        } else {
          const isComplexObject = childVal !== null && typeof childVal === "object";
          const isNativeRaw = isRawJSON(childVal);
          if (isComplexObject && !isNativeRaw) {
            if (visited.has(childVal)) {
              throw new TypeError("Converting circular structure to JSON");
            }
            visited.add(childVal);
            stack.push(createStackNode(node.val, String(node.index), childVal));
            node.first = false;
            node.index++;
          } else {
            chunks2.push(originalStringify(childVal));
            node.first = false;
            node.index++;
          }
        }
      } else {
        isDone = true;
      }
    } else {
      while (node.index < node.keys.length) {
        const k = node.keys[node.index++];
        const isFilteredOutByArray = propertyList && !propertyList.has(k);
        if (isFilteredOutByArray) continue;
        const childRaw = node.val[k];
        const childVal = prepareVal(node.val, k, childRaw);
        if (isUnstringifiable(childVal)) continue;
        if (!node.first) chunks2.push(",");
        if (space) {
          chunks2.push("\n" + space.repeat(level) + originalStringify(k) + ": ");
        } else {
          chunks2.push(originalStringify(k) + ":");
        }
        const isComplexObject = childVal !== null && typeof childVal === "object";
        const isNativeRaw = isRawJSON(childVal);
        if (isComplexObject && !isNativeRaw) {
          if (visited.has(childVal)) {
            throw new TypeError("Converting circular structure to JSON");
          }
          visited.add(childVal);
          stack.push(createStackNode(node.val, k, childVal));
          node.first = false;
          break;
        } else {
          chunks2.push(originalStringify(childVal));
          node.first = false;
        }
      }
      const isNodeFullyProcessed = node.index >= node.keys.length && stack[stack.length - 1] === node;
      if (isNodeFullyProcessed) {
        isDone = true;
      }
    }
    if (isDone) {
      level--;
      if (!node.first && space) chunks2.push("\n" + space.repeat(level));
      chunks2.push(node.isArray ? "]" : "}");
      visited.delete(node.val);
      stack.pop();
    }
  }
  return chunks2.join("");
};
var createStringifyReplacer = (replacer, mapBigInt, markNoise) => {
  const isFunctionReplacer = typeof replacer === "function";
  const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
  let isTopLevel = true;
  return function(key, val) {
    const isPlainHolderObject = typeof this === "object" && this !== null && !Array.isArray(this);
    const isFilteredKey = !isTopLevel && propertyList !== null && isPlainHolderObject && !propertyList.has(String(key));
    isTopLevel = false;
    if (isFilteredKey) return void 0;
    if (isFunctionReplacer) {
      val = replacer.call(this, key, val);
    }
    if (markNoise && typeof val === "string" && noiseValue.test(val)) {
      return val + "n";
    }
    if (typeof val === "bigint") {
      return mapBigInt(val);
    }
    return val;
  };
};
var JSONStringify = (value, replacer, space) => {
  try {
    const supportsRawJSON = "rawJSON" in JSON;
    if (supportsRawJSON) {
      return originalStringify(
        value,
        createStringifyReplacer(
          replacer,
          (val) => JSON.rawJSON(val.toString()),
          false
        ),
        space
      );
    }
    if (!value && typeof value !== "bigint") {
      return originalStringify(value, replacer, space);
    }
    const convertedToCustomJSON = originalStringify(
      value,
      createStringifyReplacer(replacer, (val) => val.toString() + "n", true),
      space
    );
    if (convertedToCustomJSON === void 0) return void 0;
    const processedJSON = convertedToCustomJSON.replace(
      bigIntsStringify,
      "$1$2$3"
    );
    return processedJSON.replace(noiseStringify, "$1$2$3");
  } catch (error) {
    if (error instanceof RangeError) {
      const convertedJSON = stringifyIteratively(value, replacer, space);
      if (convertedJSON === void 0) return void 0;
      const supportsRawJSON = "rawJSON" in JSON;
      if (supportsRawJSON) return convertedJSON;
      const processedJSON = convertedJSON.replace(bigIntsStringify, "$1$2$3");
      return processedJSON.replace(noiseStringify, "$1$2$3");
    }
    throw error;
  }
};
var featureCache = /* @__PURE__ */ new Map();
var isContextSourceSupported = () => {
  const parseFingerprint = JSON.parse.toString();
  if (featureCache.has(parseFingerprint)) {
    return featureCache.get(parseFingerprint);
  }
  try {
    const result = JSON.parse(
      "1",
      (_, __, context) => !!context?.source && context.source === "1"
    );
    featureCache.set(parseFingerprint, result);
    return result;
  } catch {
    featureCache.set(parseFingerprint, false);
    return false;
  }
};
var convertMarkedBigIntsReviver = function(key, value, context, userReviver) {
  value = decodeMarkedString(value);
  return applyUserReviver(userReviver, this, key, value, context);
};
var JSONParseV2 = (text, reviver) => {
  return JSON.parse(text, function(key, value, context) {
    const isNumber = typeof value === "number";
    const isBigNumber = isNumber && (value > Number.MAX_SAFE_INTEGER || value < Number.MIN_SAFE_INTEGER);
    const hasSource = context !== void 0 && typeof context.source === "string";
    const isIntSource = hasSource && intRegex.test(context.source);
    const isBigInt = isBigNumber && isIntSource;
    if (isBigInt) value = BigInt(context.source);
    return applyUserReviver(reviver, this, key, value, context);
  });
};
var MAX_INT = Number.MAX_SAFE_INTEGER.toString();
var MAX_DIGITS = MAX_INT.length;
var stringsOrLargeNumbers = /"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g;
var noiseValueWithQuotes = /^"-?\d+n+"$/;
var jsonWhitespace = /* @__PURE__ */ new Set([" ", "	", "\r", "\n"]);
var isFollowedByColon = (text, startIndex) => {
  let index = startIndex;
  while (jsonWhitespace.has(text[index])) {
    index++;
  }
  return text[index] === ":";
};
var applyReviverIteratively = (parsed, userReviver) => {
  const rootHolder = { "": parsed };
  const stack = [{ parent: rootHolder, key: "", visited: false }];
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    if (!node.visited) {
      node.visited = true;
      const value = node.parent[node.key];
      const isComplexObject = value !== null && typeof value === "object";
      if (isComplexObject) {
        const keys = Object.keys(value);
        for (let i = keys.length - 1; i >= 0; i--) {
          stack.push({ parent: value, key: keys[i], visited: false });
        }
      }
    } else {
      const { parent, key } = node;
      let value = decodeMarkedString(parent[key]);
      value = applyUserReviver(userReviver, parent, key, value);
      const isDeleted = value === void 0;
      if (isDeleted) {
        Reflect.deleteProperty(parent, key);
      } else {
        Reflect.defineProperty(parent, key, {
          value,
          writable: true,
          enumerable: true,
          configurable: true
        });
      }
      stack.pop();
    }
  }
  return rootHolder[""];
};
var serializeBigInts = (text) => {
  return text.replace(
    stringsOrLargeNumbers,
    (match, digits, fractional, exponential, offset) => {
      const isString = match[0] === '"';
      const isNoise = isString && noiseValueWithQuotes.test(match);
      if (isNoise) {
        const afterMatch = offset + match.length;
        const isPropertyName = isFollowedByColon(text, afterMatch);
        if (isPropertyName) return match;
        return match.slice(0, -1) + 'n"';
      }
      const hasFractionalOrExponential = fractional || exponential;
      const isLessThanMaxSafeInt = digits && (digits.length < MAX_DIGITS || digits.length === MAX_DIGITS && digits <= MAX_INT);
      const isStandardValue = isString || hasFractionalOrExponential || isLessThanMaxSafeInt;
      if (isStandardValue) return match;
      return '"' + match + 'n"';
    }
  );
};
var createGuardedReviver = (reviver, onError) => {
  if (typeof reviver !== "function") return reviver;
  return function(...args) {
    try {
      return Reflect.apply(reviver, this, args);
    } catch (error) {
      onError();
      throw error;
    }
  };
};
var JSONParse = (text, reviver) => {
  if (typeof text !== "string" || !text) return originalParse(text, reviver);
  let reviverFailed = false;
  const guardedReviver = createGuardedReviver(reviver, () => {
    reviverFailed = true;
  });
  try {
    if (isContextSourceSupported()) return JSONParseV2(text, guardedReviver);
    const serializedData = serializeBigInts(text);
    return originalParse(serializedData, function(key, value, context) {
      return convertMarkedBigIntsReviver.call(
        this,
        key,
        value,
        context,
        guardedReviver
      );
    });
  } catch (error) {
    if (error instanceof RangeError && !reviverFailed) {
      const serializedData = serializeBigInts(text);
      const parsed = originalParse(serializedData);
      return applyReviverIteratively(parsed, reviver);
    }
    throw error;
  }
};

// node_modules/@octokit/request-error/dist-src/index.js
var RequestError = class extends Error {
  name;
  /**
   * http status code
   */
  status;
  /**
   * Request options that lead to the error.
   */
  request;
  /**
   * Response object if a response was received
   */
  response;
  constructor(message, statusCode, options) {
    super(message, { cause: options.cause });
    this.name = "HttpError";
    this.status = Number.parseInt(statusCode);
    if (Number.isNaN(this.status)) {
      this.status = 0;
    }
    if ("response" in options) {
      this.response = options.response;
    }
    const requestCopy = Object.assign({}, options.request);
    if (options.request.headers.authorization) {
      requestCopy.headers = Object.assign({}, options.request.headers, {
        authorization: options.request.headers.authorization.replace(
          /(?<! ) .*$/,
          " [REDACTED]"
        )
      });
    }
    requestCopy.url = requestCopy.url.replace(/\bclient_secret=\w+/g, "client_secret=[REDACTED]").replace(/\baccess_token=\w+/g, "access_token=[REDACTED]");
    this.request = requestCopy;
  }
};

// node_modules/@octokit/request/dist-bundle/index.js
var VERSION2 = "10.0.19";
var defaults_default = {
  headers: {
    "user-agent": `octokit-request.js/${VERSION2} ${getUserAgent()}`
  }
};
function isPlainObject2(value) {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const proto = Object.getPrototypeOf(value);
  if (proto === null) return true;
  const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
  return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
var noop = () => "";
async function fetchWrapper(requestOptions) {
  const fetch = requestOptions.request?.fetch || globalThis.fetch;
  if (!fetch) {
    throw new Error(
      "fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing"
    );
  }
  const log = requestOptions.request?.log || console;
  const parseSuccessResponseBody = requestOptions.request?.parseSuccessResponseBody !== false;
  const body = isPlainObject2(requestOptions.body) || Array.isArray(requestOptions.body) ? JSONStringify(requestOptions.body) : requestOptions.body;
  const requestHeaders = Object.fromEntries(
    Object.entries(requestOptions.headers).map(([name, value]) => [
      name,
      String(value)
    ])
  );
  let fetchResponse;
  try {
    fetchResponse = await fetch(requestOptions.url, {
      method: requestOptions.method,
      body,
      redirect: requestOptions.request?.redirect,
      headers: requestHeaders,
      signal: requestOptions.request?.signal,
      // duplex must be set if request.body is ReadableStream or Async Iterables.
      // See https://fetch.spec.whatwg.org/#dom-requestinit-duplex.
      ...requestOptions.body && { duplex: "half" }
    });
  } catch (error) {
    let message = "Unknown Error";
    if (error instanceof Error) {
      if (error.name === "AbortError") {
        error.status = 500;
        throw error;
      }
      message = error.message;
      if (error.name === "TypeError" && "cause" in error) {
        if (error.cause instanceof Error) {
          message = error.cause.message;
        } else if (typeof error.cause === "string") {
          message = error.cause;
        }
      }
    }
    const requestError = new RequestError(message, 500, {
      request: requestOptions
    });
    requestError.cause = error;
    throw requestError;
  }
  const status = fetchResponse.status;
  const url = fetchResponse.url;
  const responseHeaders = Object.fromEntries(fetchResponse.headers);
  const octokitResponse = {
    url,
    status,
    headers: responseHeaders,
    data: ""
  };
  if ("deprecation" in responseHeaders) {
    const matches = responseHeaders.link && responseHeaders.link.match(/<([^<>]+)>; rel="deprecation"/);
    const deprecationLink = matches && matches.pop();
    log.warn(
      `[@octokit/request] "${requestOptions.method} ${requestOptions.url}" is deprecated. It is scheduled to be removed on ${responseHeaders.sunset}${deprecationLink ? `. See ${deprecationLink}` : ""}`
    );
  }
  if (status === 204 || status === 205) {
    return octokitResponse;
  }
  if (requestOptions.method === "HEAD") {
    if (status < 400) {
      return octokitResponse;
    }
    throw new RequestError(fetchResponse.statusText, status, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  if (status === 304) {
    octokitResponse.data = await getResponseData(fetchResponse);
    throw new RequestError("Not modified", status, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  if (status >= 400) {
    octokitResponse.data = await getResponseData(fetchResponse);
    throw new RequestError(toErrorMessage(octokitResponse.data), status, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  octokitResponse.data = parseSuccessResponseBody ? await getResponseData(fetchResponse) : fetchResponse.body;
  return octokitResponse;
}
async function getResponseData(response) {
  const contentType = response.headers.get("content-type");
  if (!contentType) {
    return response.text().catch(noop);
  }
  const mimetype = parse2(contentType);
  if (isJSONResponse(mimetype)) {
    let text = "";
    try {
      text = await response.text();
      return JSONParse(text);
    } catch (err) {
      return text;
    }
  } else if (mimetype.type.startsWith("text/") || // `application/octet-stream` is the canonical "arbitrary binary" type
  // (RFC 2046) and must never be decoded as text, even when the response
  // carries a (misleading) `charset=utf-8` parameter — see #751.
  mimetype.parameters.charset?.toLowerCase() === "utf-8" && mimetype.type !== "application/octet-stream") {
    return response.text().catch(noop);
  } else {
    return response.arrayBuffer().catch(
      /* v8 ignore next -- @preserve */
      () => new ArrayBuffer(0)
    );
  }
}
function isJSONResponse(mimetype) {
  return mimetype.type === "application/json" || mimetype.type === "application/graphql-response+json" || mimetype.type === "application/scim+json";
}
function toErrorMessage(data) {
  if (typeof data === "string") {
    return data;
  }
  if (data instanceof ArrayBuffer) {
    return "Unknown error";
  }
  if (typeof data === "object" && data !== null && "message" in data) {
    const objectData = data;
    const suffix = "documentation_url" in objectData ? ` - ${objectData.documentation_url}` : "";
    return Array.isArray(objectData.errors) ? `${objectData.message}: ${objectData.errors.map((v) => JSONStringify(v)).join(", ")}${suffix}` : `${objectData.message}${suffix}`;
  }
  return `Unknown error: ${JSONStringify(data)}`;
}
function withDefaults2(oldEndpoint, newDefaults) {
  const endpoint2 = oldEndpoint.defaults(newDefaults);
  const newApi = function(route, parameters) {
    const endpointOptions = endpoint2.merge(route, parameters);
    if (!endpointOptions.request || !endpointOptions.request.hook) {
      return fetchWrapper(endpoint2.parse(endpointOptions));
    }
    const request2 = (route2, parameters2) => {
      return fetchWrapper(
        endpoint2.parse(endpoint2.merge(route2, parameters2))
      );
    };
    Object.assign(request2, {
      endpoint: endpoint2,
      defaults: withDefaults2.bind(null, endpoint2)
    });
    return endpointOptions.request.hook(request2, endpointOptions);
  };
  return Object.assign(newApi, {
    endpoint: endpoint2,
    defaults: withDefaults2.bind(null, endpoint2)
  });
}
var request = withDefaults2(endpoint, defaults_default);

// node_modules/@octokit/graphql/dist-bundle/index.js
var VERSION3 = "0.0.0-development";
function _buildMessageForResponseErrors(data) {
  return `Request failed due to following response errors:
` + data.errors.map((e) => ` - ${e.message}`).join("\n");
}
var GraphqlResponseError = class extends Error {
  constructor(request2, headers, response) {
    super(_buildMessageForResponseErrors(response));
    this.request = request2;
    this.headers = headers;
    this.response = response;
    this.errors = response.errors;
    this.data = response.data;
    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, this.constructor);
    }
  }
  request;
  headers;
  response;
  name = "GraphqlResponseError";
  errors;
  data;
};
var NON_VARIABLE_OPTIONS = [
  "method",
  "baseUrl",
  "url",
  "headers",
  "request",
  "query",
  "mediaType",
  "operationName"
];
var FORBIDDEN_VARIABLE_OPTIONS = ["query", "method", "url"];
var GHES_V3_SUFFIX_REGEX = /\/api\/v3\/?$/;
function graphql(request2, query, options) {
  if (options) {
    if (typeof query === "string" && "query" in options) {
      return Promise.reject(
        new Error(`[@octokit/graphql] "query" cannot be used as variable name`)
      );
    }
    for (const key in options) {
      if (!FORBIDDEN_VARIABLE_OPTIONS.includes(key)) continue;
      return Promise.reject(
        new Error(
          `[@octokit/graphql] "${key}" cannot be used as variable name`
        )
      );
    }
  }
  const parsedOptions = typeof query === "string" ? Object.assign({ query }, options) : query;
  const requestOptions = Object.keys(
    parsedOptions
  ).reduce((result, key) => {
    if (NON_VARIABLE_OPTIONS.includes(key)) {
      result[key] = parsedOptions[key];
      return result;
    }
    if (!result.variables) {
      result.variables = {};
    }
    result.variables[key] = parsedOptions[key];
    return result;
  }, {});
  const baseUrl = parsedOptions.baseUrl || request2.endpoint.DEFAULTS.baseUrl;
  if (GHES_V3_SUFFIX_REGEX.test(baseUrl)) {
    requestOptions.url = baseUrl.replace(GHES_V3_SUFFIX_REGEX, "/api/graphql");
  }
  return request2(requestOptions).then((response) => {
    if (response.data.errors) {
      const headers = {};
      for (const key of Object.keys(response.headers)) {
        headers[key] = response.headers[key];
      }
      throw new GraphqlResponseError(
        requestOptions,
        headers,
        response.data
      );
    }
    return response.data.data;
  });
}
function withDefaults3(request2, newDefaults) {
  const newRequest = request2.defaults(newDefaults);
  const newApi = (query, options) => {
    return graphql(newRequest, query, options);
  };
  return Object.assign(newApi, {
    defaults: withDefaults3.bind(null, newRequest),
    endpoint: newRequest.endpoint
  });
}
var graphql2 = withDefaults3(request, {
  headers: {
    "user-agent": `octokit-graphql.js/${VERSION3} ${getUserAgent()}`
  },
  method: "POST",
  url: "/graphql"
});
function withCustomRequest(customRequest) {
  return withDefaults3(customRequest, {
    method: "POST",
    url: "/graphql"
  });
}

// src/github/failures.ts
var Overloaded = class extends Interrupted {
  constructor(detail) {
    super(`GitHub kept failing (${detail})`);
  }
};
var Refused = class extends UserError {
  constructor(status, reason) {
    super(
      status === 401 ? "GitHub rejected the token. Check that it is valid and has not expired." : `GitHub refused a request (${status}): ${reason}`
    );
    this.status = status;
    this.reason = reason;
  }
  status;
  reason;
};
var UnknownField = class extends UserError {
  constructor(field) {
    super(
      `This GitHub has no field ${field} in its API, so it is probably an older Enterprise Server. Upgrade the server, or run report --git on a clone.`
    );
  }
};
var CursorRefused = class extends Interrupted {
  constructor() {
    super("GitHub refused to go on with a list");
  }
};
var BAD_CURSOR = /does not appear to be a valid cursor/;
function rejectBadCursor(errors) {
  if (errors.some(({ type, message }) => type === "INVALID_CURSOR_ARGUMENTS" || BAD_CURSOR.test(message)))
    throw new CursorRefused();
}
function refusalOf(status, reason) {
  const [, field, type] = /^Field '(\w+)' doesn't exist on type '(\w+)'/.exec(reason) ?? [];
  if (field) return new UnknownField(`${type}.${field}`);
  return BAD_CURSOR.test(reason) ? new CursorRefused() : new Refused(status, reason);
}
function missingPermission(line, toDo) {
  return new UserError(
    `The token may not ${toDo}. Add "${line}" under permissions: in the workflow, or grant it to the token.`
  );
}
var fieldErrorSchema = object({
  type: string().nullish(),
  message: string(),
  path: array(union([string(), number()])).nullish()
});
var headersSchema = record(string(), coerce_exports.string()).catch({});
var httpErrorSchema = object({
  status: number(),
  response: object({ headers: headersSchema }).optional()
});
var BROKEN_REPLY = "a reply was empty or cut short";
var TOO_HEAVY = /RESOURCE_LIMITS_EXCEEDED|MAX_NODE_LIMIT_EXCEEDED|Something went wrong|timed? ?out/i;
function diagnose(error) {
  if (error instanceof GraphqlResponseError) {
    const headers2 = headersSchema.parse(error.headers);
    const errors = array(fieldErrorSchema).catch([]).parse(error.errors);
    const said = errors.map(({ type, message }) => `${type} ${message}`).join("\n");
    const limit2 = limitIn(said);
    if (limit2) return { kind: limit2, headers: headers2 };
    if (TOO_HEAVY.test(said)) return { kind: "overloaded", detail: "the query timed out", headers: headers2 };
    if (error.data) return { kind: "partial", data: error.data, errors, headers: headers2 };
    return { kind: "refused", status: 200, reason: errors[0]?.message ?? "no reason given", headers: headers2 };
  }
  const http = httpErrorSchema.safeParse(error).data;
  const headers = http?.response?.headers ?? {};
  const reason = messageOf(error).replace(/\s+/g, " ").slice(0, 300);
  if (error instanceof SyntaxError) return { kind: "overloaded", detail: BROKEN_REPLY, headers };
  if (!http?.response) return { kind: "overloaded", detail: "the connection failed or timed out", headers };
  if (http.status >= 500 || http.status === 408 || http.status === 422 && /request timed out/i.test(reason))
    return { kind: "overloaded", detail: `status ${http.status}`, headers };
  const limit = limitIn(reason) ?? (http.status === 429 ? "secondary-limit" : void 0);
  return limit ? { kind: limit, headers } : { kind: "refused", status: http.status, reason, headers };
}
function limitIn(message) {
  if (/secondary rate limit|abuse detection/i.test(message)) return "secondary-limit";
  return /RATE_LIMIT|API rate limit/.test(message) ? "primary-limit" : void 0;
}

// src/model/trust.ts
function isInsider(association) {
  return ["owner", "member", "collaborator"].includes(association.toLowerCase());
}
function isByInsider({ fork }) {
  return !fork || isInsider(fork);
}
function isTrusted({ trust = [] }, row) {
  return isByInsider(row) || trust.some((level) => level === "all" || level === row.fork);
}
function vouchedForIn({ corrections = [] }) {
  const settled = corrections.filter(({ exclude }) => exclude !== void 0);
  const last = new Map(settled.map((correction) => [correction["pull-request"], correction.exclude]));
  return new Set([...last].flatMap(([number2, exclude]) => exclude ? [] : number2));
}
function forkOf(association) {
  return association?.toLowerCase().replaceAll("_", "-");
}

// src/model/spending.ts
var SPENDING_FILE = "spending.json";
var BILLS_FILE = "bills.json";
var SPENDING_FILES = [SPENDING_FILE, BILLS_FILE];
var SPENDING_VERSION = 1;
var RUN_SOURCES = ["job-log", "copilot-task"];
var usd = number().min(0);
var sessionSchema = object({
  at: storedTime.describe("When it started."),
  endedAt: storedTime.optional(),
  agent: string(),
  id: string().optional().describe("The agent's own id for it, which a stamp gives as its run."),
  attempt: int().optional().describe("In a workflow run, the attempt."),
  job: string().optional().describe("In a workflow run, the job's key."),
  workflow: string().optional(),
  model: string().optional(),
  costUsd: usd.optional().describe("Absent where it is unknown."),
  minCostUsd: usd.optional().describe("In its place, the last total of a session that was killed."),
  outcome: _enum(SESSION_OUTCOMES).optional(),
  relation: _enum(["opened", "worked", "visited"]).optional().describe("It made its pull request's branch, was given the work, or was called in and may only have reviewed."),
  pullRequest: storedNumber.optional(),
  head: string().optional().describe("A hash of its branch's name."),
  commit: storedOid.optional().describe("The head that it ran on."),
  inFork: storedFlag.describe("Its branch is a fork's."),
  pushed: string().optional().describe("The commits that the agent added while it ran."),
  otherCommits: array(storedTime).optional().describe("When the agent made its other commits on that pull request."),
  commitsAsOf: storedTime.optional().describe("That pull request's `at` when its commits were read.")
});
var runSchema = object({
  source: _enum(RUN_SOURCES).describe("What it was read from."),
  id: string().describe("The workflow run or the task."),
  at: storedTime.describe("When it last changed."),
  attempts: int().optional(),
  final: storedFlag.describe("All of it was read and understood. Any other run is tried again."),
  expired: storedFlag.describe("What was not read of it is gone from GitHub, so only `rebuild` tries it again."),
  sessions: array(sessionSchema).describe("Empty where the agent never started.")
});
var readingSchema = object({
  refused: storedFlag.describe("The token may not read this source."),
  behind: storedFlag.describe("Some runs are still to be read."),
  knownSince: storedTime.optional().describe("The earliest window start for which every run was read."),
  newest: storedTime.optional().describe("The newest run at the time."),
  workflows: string().optional().describe("A hash of the workflows that it was read for."),
  failed: int().optional().describe("How many logs that GitHub still has could not be read.")
});
var billedDaySchema = object({
  day: iso_exports.date(),
  agent: string(),
  role: _enum(ROLES).optional(),
  usd,
  covers: _enum(["day", "month"]).describe("Whether it pays for that day's work, or for its whole month's."),
  until: iso_exports.date().optional().describe("The last day that it can hold, where it was imported before its month ended.")
});
var feeShareSchema = object({
  agent: string(),
  role: _enum(ROLES).optional(),
  workflow: string().optional(),
  month: string(),
  usd,
  over: int().describe("The merges or reviews, in all repositories, that it was shared over.")
});
var identity = { repository: string(), repositoryId: int().optional() };
var signed = { version: literal(SPENDING_VERSION), generator: string().optional() };
var spendingSchema = object({
  ...signed,
  ...identity,
  reading: record(string(), readingSchema).default({}).describe("How far each source of runs has been read."),
  rollUp: object({ repositories: int(), fees: array(feeShareSchema) }).optional().describe("How the last roll-up shared the fees that several repositories have in common."),
  runs: array(runSchema).default([]),
  bills: array(billedDaySchema).default([]).describe("In a folder, a copy of this repository's imported bills.")
});
var billsSchema = object({ ...signed, days: array(billedDaySchema.extend(identity)).default([]) });
function isSettled(run) {
  return Boolean(run?.final ?? run?.expired);
}
function mayHold(a, b) {
  const holds = (wide, narrow) => isWholeOwner(wide.repository) && isOwnedBy(narrow.repository, wide.repository);
  return a.covers === "day" && b.covers === "day" && (holds(a, b) || holds(b, a));
}
function noSpending() {
  return { reading: {}, runs: [], bills: [] };
}
function sourceInWords(source) {
  return source.replaceAll("-", " ");
}

// src/ledger/stored-file.ts
function parseStored(kind, schema, text, where) {
  const document = parseJson(text.trim());
  if (document === void 0) throw kind.damaged(where, "it is not valid JSON");
  const { version } = Object(document);
  if (typeof version === "number" && version > kind.version) {
    throw new UserError(
      `${where} has format version ${version}, which is newer than this program's (${kind.version}), and was left as it is. Upgrade ${PRODUCT} to its latest release.`
    );
  }
  const result = validate(schema, document, { showValue: false });
  if ("problem" in result) throw kind.damaged(where, result.problem);
  return result.value;
}
var ENTRIES_AT_ONCE = 500;
function formatStored({ version }, header, lists) {
  const fields = Object.entries(defined({ version, generator: SIGNATURE, ...header })).map(
    ([key, value]) => `"${key}":${JSON.stringify(value)}`
  );
  const pieces = [Buffer.from(`{${fields.join(",\n")}`)];
  for (const [key, list] of Object.entries(lists)) {
    if (!list) continue;
    const lineOf = (entry) => JSON.stringify(list.schema ? list.schema.parse(entry) : entry);
    pieces.push(Buffer.from(`,
"${key}":[
`));
    for (const [index, some] of chunks(list.entries, ENTRIES_AT_ONCE).entries())
      pieces.push(Buffer.from((index > 0 ? ",\n" : "") + some.map(lineOf).join(",\n")));
    pieces.push(Buffer.from("\n]"));
  }
  return Buffer.concat([...pieces, Buffer.from("}\n")]);
}

// src/ledger/spending.ts
var SPENDING = {
  version: SPENDING_VERSION,
  damaged: (where, cause) => new UserError(
    `${where} is damaged or is not this product's (${cause}), and was left as it is. Restore it from git history, or delete it to do without its dollars.`
  )
};
function format(schema, content) {
  const fields = Object.entries(schema.parse({ ...content, version: SPENDING_VERSION, generator: SIGNATURE }));
  const lists = fields.flatMap(
    ([key, value]) => Array.isArray(value) && value.length > 0 ? [[key, { entries: value }]] : []
  );
  return formatStored(
    SPENDING,
    Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value))),
    Object.fromEntries(lists)
  );
}
function parseSpending(text, where) {
  return parseStored(SPENDING, spendingSchema, text, where);
}
function formatSpending(file) {
  const { reading, rollUp, runs, bills } = file;
  if (!rollUp && Object.keys(reading).length + runs.length + bills.length === 0) return void 0;
  return format(spendingSchema, {
    ...file,
    reading: Object.fromEntries(Object.entries(reading).sort(ascending(([source]) => source))),
    runs: runs.toSorted(ascending((run) => run.at + keyOf(run)))
  });
}
function parseBills(text, where) {
  return parseStored(SPENDING, billsSchema, text, where);
}
function formatBills(file) {
  const days = file.days.toSorted(
    ascending(({ repository, day, agent, role }) => [repository, day, agent, role].join())
  );
  return format(billsSchema, { ...file, days });
}
function keyOf({ source, id }) {
  return `${source} ${id}`;
}
function mergeRun(earlier, fresh) {
  if (!earlier) return fresh;
  const placeOf = ({ at, attempt, job }) => JSON.stringify([at, attempt, job]);
  const byId = new Map(earlier.sessions.map((session) => [session.id ?? session, session]));
  if (fresh.final) {
    const withCost = (session) => defined({ ...session, costUsd: session.costUsd ?? byId.get(session.id ?? "")?.costUsd });
    return { ...fresh, sessions: fresh.sessions.map(withCost) };
  }
  const [before, now] = [groupBy(earlier.sessions, placeOf), groupBy(fresh.sessions, placeOf)];
  const known = (sessions2 = []) => sum(sessions2, ({ costUsd, relation }) => 1 + (costUsd === void 0 ? 0 : 4) + (relation ? 2 : 0));
  const sessions = unique([...before.keys(), ...now.keys()]).flatMap(
    (place) => (known(now.get(place)) >= known(before.get(place)) ? now : before).get(place) ?? []
  );
  return { ...fresh, sessions };
}
function latestRuns(runs) {
  const latest = /* @__PURE__ */ new Map();
  for (const run of runs.toSorted(ascending(({ at, final }) => at + Number(final === true))))
    latest.set(keyOf(run), mergeRun(latest.get(keyOf(run)), run));
  return [...latest.values()];
}
function mergeSpending(older, newer) {
  return {
    ...older,
    ...newer,
    reading: { ...older.reading, ...newer.reading },
    runs: older.runs.length > 0 ? latestRuns([...older.runs, ...newer.runs]) : newer.runs,
    bills: newer.bills.length > 0 ? newer.bills : older.bills
  };
}

// src/model/run.ts
var COST_SOURCES = {
  correction: "a correction",
  fee: "the flat fee",
  stamp: "its own marks",
  "job-log": "the job log",
  "copilot-task": "the Copilot task",
  checkpoint: "an Entire checkpoint's tokens",
  bill: "an imported bill"
};
var PRECEDENCE = Object.keys(COST_SOURCES);
function outranks(a, b) {
  return a !== void 0 && PRECEDENCE.indexOf(a) < PRECEDENCE.indexOf(b);
}
var WAITING_DAYS = 14;
var SESSION_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
var STEP_ID = /^\d+-\d+-./;
function isSessionId({ run = "", runCostUsd }) {
  return run !== "" && (runCostUsd !== void 0 || SESSION_ID.test(run));
}
function identityOf(marker, scope = "") {
  const { run, agent } = marker;
  return run && (isSessionId(marker) || STEP_ID.test(run) ? run : JSON.stringify([scope, agent, run]));
}
function runOfParked({ at, engagement, pullRequest, head, issue, local, share }) {
  const target = { pullRequest, head, issue, forks: "insiders", until: addDays(at, WAITING_DAYS) };
  const found = defined({ isLocal: local && true, share });
  return { ...engagement, role: engagement.role ?? "author", source: "parked", at, target, ...found };
}
function targetOf({ pullRequest, head, commit, inFork }) {
  return { pullRequest, head, commit, forks: inFork && "only" };
}
function runsIn({ runs }) {
  return runs.flatMap(
    ({ source: origin, id, at: changedAt, sessions }) => sessions.map((stored, index) => {
      const { at, endedAt = changedAt, agent, workflow, model, costUsd, minCostUsd, attempt, job, outcome } = stored;
      const { relation, pushed, otherCommits } = stored;
      return defined({
        ...{ at, endedAt, agent, workflow, model, costUsd, minCostUsd, relation, pushed, otherCommits, origin },
        role: "author",
        source: "parked",
        mark: origin,
        run: stored.id ?? `${id}-${index + 1}`,
        session: outcome && { outcome, confidence: "high" },
        step: attempt ? { workflowRun: id, attempt, job } : void 0,
        target: targetOf(stored)
      });
    })
  );
}

// src/ledger/join.ts
var Joiner = class {
  byNumber;
  byHead;
  closers;
  constructor(pulls) {
    const all = [...pulls].sort(ascending(({ number: number2 }) => number2));
    this.byNumber = new Map(all.map((pull) => [pull.number, pull]));
    this.byHead = groupBy(all, ({ head }) => head);
    this.closers = all.filter(({ closes }) => closes);
  }
  /** Oldest first. */
  fromBranch(target) {
    return (this.byHead.get(target.head ?? "") ?? []).filter((pull) => mayBe(pull, target));
  }
  /** Branches' names get reused, so it is the one that holds the run's commit, else the first to close after the run. */
  pullOf({ at, target = {}, relation }) {
    const { pullRequest, commit, issue } = target;
    if (pullRequest !== void 0) return this.byNumber.get(pullRequest);
    const isNext = (pull) => pull.outcome === "open" || pull.at >= at;
    const pulls = this.fromBranch(target);
    const holders = commit ? pulls.filter((pull) => `${pull.commits} ${pull.merges}`.includes(shortId(commit))) : [];
    if (holders.length > 0) return holders.find(isNext) ?? holders.at(-1);
    const next = pulls.find(isNext);
    if (next) return next;
    if (issue) return this.closers.find((pull) => pull.closes?.includes(issue) && mayBe(pull, target) && isNext(pull));
    return relation && pulls.findLast((pull) => pull.at >= addDays(at, -1));
  }
};
function mayBe(pull, { forks, until }) {
  const isInTime = until === void 0 || (pull.createdAt ?? until) <= until;
  return isInTime && (forks === "insiders" ? isByInsider(pull) : Boolean(pull.fork) === (forks === "only"));
}

// src/github/budget.ts
var RESERVE = 0.1;
var OUT_OF_BUDGET = "the token's hourly budget ran out";
var OverBudget = class extends Interrupted {
  constructor() {
    super(OUT_OF_BUDGET);
  }
};
var Budget = class {
  latest;
  underWay = 0;
  surcharges = /* @__PURE__ */ new Map();
  observe(headers) {
    const [limit, remaining, reset] = ["limit", "remaining", "reset"].map(
      (name) => Number(headers[`x-ratelimit-${name}`])
    );
    if (!limit || remaining === void 0 || Number.isNaN(remaining)) return;
    const resetAt = (reset || 0) * 1e3;
    const isStale = this.latest?.resetAt === resetAt && this.latest.remaining < remaining;
    if (!isStale) this.latest = { limit, remaining, resetAt };
  }
  /** Where GitHub charged more than the formula says, later requests of that operation are expected to cost as much. */
  charged(operation, expected, cost) {
    this.surcharges.set(operation, Math.max(1, cost / expected));
  }
  /** Runs `request` unless its points would eat into the reserve. Saving a run's progress may. */
  async spend(expense, request2) {
    const points = (expense.points ?? 1) * (this.surcharges.get(expense.operation ?? "") ?? 1);
    if (this.latest && !expense.essential && Date.now() < this.latest.resetAt) {
      const left = this.latest.remaining - this.underWay - points - (expense.spare ?? 0);
      if (left < this.latest.limit * (expense.reserve ?? RESERVE)) throw new OverBudget();
    }
    this.underWay += points;
    try {
      return await request2();
    } finally {
      this.underWay -= points;
    }
  }
};

// src/github/page-size.ts
import { setTimeout as sleep } from "node:timers/promises";
var PAUSE_MS = 200;
var QUICK_MS = 4e3;
var LEAST_PATIENCE = 2;
var MOST_PATIENCE = 128;
var LARGEST_PAGE = 100;
var PageSize = class {
  /** `memory` only ever holds a size that has not failed, so a later run can start from it. */
  constructor(largest = LARGEST_PAGE, memory = { size: largest }) {
    this.largest = largest;
    this.memory = memory;
  }
  largest;
  memory;
  quickAnswers = 0;
  get size() {
    return Math.min(this.memory.size, this.largest);
  }
  /** `request` is told how many items to ask for, and whether it is down to one and should be retried as it is. */
  async fit(request2, wanted = this.largest) {
    for (let most = Math.min(wanted, this.largest); ; ) {
      const mayGrow = this.quickAnswers >= (this.memory.patience ?? LEAST_PATIENCE);
      const size = Math.min(most, this.size * (mayGrow ? 2 : 1));
      const began = Date.now();
      try {
        const result = await request2(size, size === 1);
        this.succeeded(size, Date.now() - began < QUICK_MS);
        return result;
      } catch (error) {
        if (size === 1) throw error;
        if (error instanceof OverBudget) most = Math.ceil(size / 2);
        else if (error instanceof Overloaded) await this.failed(size);
        else throw error;
      }
    }
  }
  succeeded(size, wasQuick) {
    if (size > this.size) this.settleOn(size);
    if (size === this.size) this.quickAnswers = wasQuick ? this.quickAnswers + 1 : 0;
  }
  async failed(size) {
    if (size > this.size) this.memory.patience = Math.min(MOST_PATIENCE, (this.memory.patience ?? LEAST_PATIENCE) * 4);
    else this.settleOn(Math.ceil(size / 2));
    this.quickAnswers = 0;
    await sleep(PAUSE_MS);
  }
  settleOn(size) {
    Object.assign(this.memory, { size, patience: void 0 });
    this.quickAnswers = 0;
  }
};

// src/github/batch.ts
function literal2(text) {
  return JSON.stringify(text ?? null);
}
function pointsFor(connections) {
  return Math.max(1, Math.round(connections / 100));
}
function errorsBelow(errors, ...path) {
  return errors.filter((error) => path.every((step, index) => error.path?.[index] === step)).map((error) => ({ ...error, path: error.path?.slice(path.length) }));
}
async function askInBatches(client, repository, keys, batch) {
  const schema = object({ repository: record(string(), batch.schema.nullable()) });
  const size = batch.size ?? new PageSize();
  const answers = [];
  const request2 = async (count, retry) => {
    const part = keys.slice(answers.length, answers.length + count);
    const fields = part.map((key, index) => `n${index}: ${batch.field(key)}`).join("\n");
    const document = `query ${batch.name}($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } } ${batch.fragments ?? ""}`;
    const options = {
      points: pointsFor(part.length * (batch.connections ?? 0)),
      retry,
      essential: batch.essential,
      reserve: batch.reserve,
      spare: batch.spare
    };
    const { data, errors } = await client.query(document, coordinates(repository), schema, options);
    return part.map((key, index) => ({
      key,
      node: data.repository[`n${index}`],
      errors: errorsBelow(errors, "repository", `n${index}`)
    }));
  };
  for (let key = keys[0]; key !== void 0; key = keys[answers.length]) {
    try {
      answers.push(...await size.fit(request2, keys.length - answers.length));
    } catch (error) {
      if (!(error instanceof Overloaded)) throw error;
      await confirmGitHubIsUp(client, repository, batch.essential);
      answers.push({ key, errors: [] });
    }
  }
  return answers;
}
async function askAll(client, repository, keys, batch) {
  const answers = await askInBatches(client, repository, keys, batch);
  if (answers.some(({ node }) => node === void 0)) throw new Overloaded("a look-up timed out");
  return answers;
}
async function confirmGitHubIsUp(client, repository, essential) {
  const document = "query Probe($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { id } }";
  await client.query(document, coordinates(repository), object({ repository: object({}) }), {
    retry: false,
    essential
  });
}

// src/collect/github/replies.ts
var PAGE_INFO = "pageInfo { hasNextPage endCursor }";
var textSchema = string().catch("");
function connectionOf(node) {
  return object({
    nodes: array(node.nullable().catch(null)).nullable(),
    totalCount: maybe(number()),
    pageInfo: object({ hasNextPage: boolean(), endCursor: string().nullable() }).optional()
  }).transform(({ nodes, pageInfo, totalCount }) => ({
    nodes: nodes ?? [],
    totalCount,
    next: pageInfo?.hasNextPage && pageInfo.endCursor || void 0
  }));
}
function nodesOf(connection) {
  return present(connection?.nodes ?? []);
}
var timeSchema = string().refine((text) => !Number.isNaN(Date.parse(text))).transform((text) => isoTime(Date.parse(text)));
var ACCOUNT = "{ __typename login }";
var accountSchema = maybe(
  object({ __typename: textSchema, login: string() }).transform(({ __typename, login }) => ({ login, isBot: __typename === "Bot" || login.endsWith("[bot]") }))
);
var COMMIT = "oid message author { name email }";
var commitSchema = object({
  oid: string(),
  message: textSchema,
  author: object({ name: textSchema, email: textSchema }).catch({ name: "", email: "" })
});
var parentsSchema = connectionOf(object({ oid: string() }));

export {
  getUserAgent,
  request,
  withCustomRequest,
  Overloaded,
  Refused,
  UnknownField,
  CursorRefused,
  rejectBadCursor,
  refusalOf,
  missingPermission,
  headersSchema,
  BROKEN_REPLY,
  diagnose,
  OUT_OF_BUDGET,
  OverBudget,
  Budget,
  LARGEST_PAGE,
  PageSize,
  literal2 as literal,
  pointsFor,
  errorsBelow,
  askInBatches,
  askAll,
  PAGE_INFO,
  textSchema,
  connectionOf,
  nodesOf,
  timeSchema,
  ACCOUNT,
  accountSchema,
  COMMIT,
  commitSchema,
  parentsSchema,
  isInsider,
  isByInsider,
  isTrusted,
  vouchedForIn,
  forkOf,
  COST_SOURCES,
  outranks,
  WAITING_DAYS,
  SESSION_ID,
  isSessionId,
  identityOf,
  runOfParked,
  targetOf,
  runsIn,
  SPENDING_FILE,
  BILLS_FILE,
  SPENDING_FILES,
  RUN_SOURCES,
  isSettled,
  mayHold,
  noSpending,
  sourceInWords,
  parseStored,
  formatStored,
  Joiner,
  parseSpending,
  formatSpending,
  parseBills,
  formatBills,
  mergeRun,
  mergeSpending
};
