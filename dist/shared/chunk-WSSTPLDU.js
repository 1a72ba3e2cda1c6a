import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  MERGE_SUBJECT,
  REFERENCE,
  accountOf,
  landedEngagements,
  numbersMatching,
  subjectOf,
  titleKey
} from "./chunk-LKONKTPW.js";
import {
  AGENTS,
  bareLogin
} from "./chunk-SJXHJXC4.js";
import {
  LONG_LIVED_BRANCHES,
  NULL_DEVICE,
  fieldsOf,
  git,
  readRefs,
  startGit
} from "./chunk-5SLZ7ZDM.js";
import {
  escapeStringRegexp
} from "./chunk-NZCF5T3H.js";
import {
  DIFF_LIMITS,
  landingSchema,
  splitIds
} from "./chunk-7KKQ24RU.js";
import {
  DAY,
  addDays,
  isoTime
} from "./chunk-R2RZ24HT.js";
import {
  digest
} from "./chunk-JMGF7WPL.js";
import {
  ROLES
} from "./chunk-4DPCOUAP.js";
import {
  chunks,
  count,
  groupBy,
  nonEmpty,
  present,
  unique
} from "./chunk-G55PF5ON.js";
import {
  Interrupted,
  UserError,
  withoutInvalid
} from "./chunk-ACDDX23C.js";
import {
  __commonJS,
  __toESM
} from "./chunk-PWATMPGN.js";

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports, module) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE2 = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE2) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE2 : run,
        ESCAPE + SPACE2
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path) => {
      const end = path.length - 1;
      const index = path.lastIndexOf(
        SLASH,
        path[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path : path.slice(index + 1);
    };
    var parentOf = (path) => {
      if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path.length - 1;
      const cut = path.lastIndexOf(
        SLASH,
        path.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count2 = 0;
      while (str[str.length - count2 - 1] === ESCAPE) {
        count2++;
      }
      return count2 % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE2) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE2 : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE2 || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path) : path;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename : path
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path, originalPath, doThrow) => {
      if (!isString(path)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path) => {
      const first = path.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path.length === 1) {
        return true;
      }
      const second = path.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path) {
        checkPath(
          path,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path ? this._t(path, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path = convertPath(target);
        if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path);
        }
        const dir = this._t(path, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path, cache) {
        const cached = cache[path];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
      }
      ignores(path) {
        return this._test(path, this._ignoreCache, convertPath(path)).ignored;
      }
      createFilter() {
        return (path) => !this.ignores(path);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path) {
        return this._test(path, this._testCache, convertPath(path));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module.exports = factory;
    factory.default = factory;
    module.exports.isPathValid = isPathValid;
    define(module.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// src/classify/rules.ts
var RULES_VERSION = 6;
function rulesFor(config, repository) {
  const own = Object.entries(config.agents ?? {}).map(([name, { aliases: _aliases, ...marks2 }]) => ({ name, marks: marks2 })).filter(({ marks: marks2 }) => Object.keys(marks2).length > 0);
  const agents = [...own.map(({ name, marks: marks2 }) => ownAgent(name, marks2)), ...AGENTS];
  const marks = agents.flatMap(
    (agent) => ROLES.flatMap((role) => agent[role] ? [{ agent: agent.name, role, marks: agent[role] }] : [])
  );
  const patterns = marks.flatMap(({ marks: { comments, body, text } }) => [comments, body, text].flat()).flatMap((pattern) => pattern?.source.replace(/^\^/, "").replace("?<model>", "?:") ?? []);
  const branches = config.branches?.length ? config.branches : [repository.defaultBranch];
  const gates = (config.gates ?? []).map((name) => name.toLowerCase());
  const automation = (config.automation ?? []).map((name) => bareLogin(name.replace(/^@|^.*<|>$/g, "")));
  return {
    repositoryNames: repository.names.map((name) => name.toLowerCase()),
    branches,
    trunk: branches.includes(repository.defaultBranch) ? repository.defaultBranch : branches[0] ?? "",
    agents,
    marks,
    textHint: new RegExp(patterns.map(withoutLeadIn).join("|"), "im"),
    gates,
    automation,
    // Folders' names that were hidden can only be had by reading again.
    digest: digest(JSON.stringify([RULES_VERSION, own, branches, gates, automation, config.areas === false]))
  };
}
function withoutLeadIn(source) {
  return source.includes("(?:generated|made)") ? "(?:generated|made) (?:with|by) " : source;
}
function ownAgent(name, own) {
  const prefix = (text) => new RegExp(`^${escapeStringRegexp(text.replace(/\*+$/, ""))}`, "i");
  const anywhere = (text) => new RegExp(escapeStringRegexp(text), "i");
  const isComment = (text) => text.startsWith("<!--");
  const marks = {
    accounts: own.logins?.map((login) => bareLogin(login.replace(/^@/, ""))),
    emails: own.emails?.map((email) => email.toLowerCase()),
    branches: own.branches?.map(prefix),
    titles: own.titles?.map(prefix),
    labels: own.labels?.map((label) => label.toLowerCase()),
    comments: own.text?.filter(isComment).map(anywhere),
    text: own.text?.filter((text) => !isComment(text)).map(anywhere)
  };
  return { name, model: own.model, [own.role ?? "author"]: marks };
}

// src/classify/work/landings.ts
var LANDED = new RegExp(
  String.raw`^(?:Summary: )?(?:Pull[ -]Request[ -]resolved: |GitHub-Pull-Request: |PR-URL: |COPYBARA_INTEGRATE_REVIEW=|PR Close )${REFERENCE}|^Closes #\d+ from \S`,
  "gim"
);
var MERGED = new RegExp(MERGE_SUBJECT, "g");
var HINTED = /\(#\d+\)$/g;
var CLOSES = /^(?:closes|merges) #\d+\.?$/gim;
function pullsLandedBy(message, rules) {
  const subject = subjectOf(message);
  const hinted = numbersMatching(subject, HINTED, rules);
  const lines = numbersMatching(message, LANDED, rules);
  const own = nonEmpty(hinted.filter((number) => lines.includes(number))) ?? lines.slice(-1);
  const stated = nonEmpty(numbersMatching(subject, MERGED, rules)) ?? nonEmpty(own);
  if (stated) return { numbers: stated, sure: true };
  return { numbers: nonEmpty(hinted) ?? numbersMatching(message, CLOSES, rules), sure: false };
}
function landingsIn(commit, rules, isMerged) {
  const { numbers, sure } = pullsLandedBy(commit.message, rules);
  return numbers.filter((number) => !isMerged(number)).map(
    (pullRequest) => withoutInvalid(landingSchema, {
      pullRequest,
      commit: commit.oid,
      at: commit.at,
      title: sure ? void 0 : digest(titleKey(subjectOf(commit.message))),
      engagements: nonEmpty(landedEngagements(commit, rules))
    })
  );
}
function hintsAtLanding({ title, labels }) {
  return title.startsWith("[Merged by Bors]") || labels.some((label) => /^(externally-)?merged$/i.test(label));
}
function lands(landing, row) {
  if (landing.at < addDays(row.createdAt, -1)) return false;
  return landing.title === void 0 || row.landingHint === true || landing.title === digest(titleKey(row.title));
}

// src/collect/clone/changes.ts
import { availableParallelism } from "node:os";

// src/collect/clone/blobs.ts
var NEWLINE = 10;
async function heldOf(place, oids) {
  if (oids.length === 0) return /* @__PURE__ */ new Set();
  const { output } = await git(place, ["cat-file", "--batch-check=%(objectname)", "--buffer"], `${oids.join("\n")}
`);
  return new Set(output.split("\n"));
}
async function* readBlobs(place, oids, most) {
  if (oids.length === 0) return;
  const { stdout, exit, stop } = startGit(place, ["cat-file", "--batch", "--buffer"], `${oids.join("\n")}
`);
  let heading = "";
  let blob;
  try {
    for await (let chunk of stdout) {
      while (chunk.length > 0) {
        if (!blob) {
          const end = chunk.indexOf(NEWLINE);
          heading += chunk.toString("latin1", 0, end < 0 ? void 0 : end);
          if (end < 0) break;
          const [oid = "", , size] = heading.split(" ");
          if (size !== void 0) blob = { oid, size: Number(size), parts: [], read: 0 };
          [heading, chunk] = ["", chunk.subarray(end + 1)];
          continue;
        }
        const part = chunk.subarray(0, blob.size + 1 - blob.read);
        if (blob.read < most) blob.parts.push(part);
        blob.read += part.length;
        chunk = chunk.subarray(part.length);
        if (blob.read <= blob.size) continue;
        yield { oid: blob.oid, size: blob.size, bytes: Buffer.concat(blob.parts, Math.min(most, blob.size)) };
        blob = void 0;
      }
    }
  } finally {
    stop();
    await exit;
  }
}

// src/collect/clone/patch-parser.ts
var END_OF_PATCH = "/";
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var HUNK = /^@@ -(\d{1,9})(?:,(\d{1,9}))? /;
var BLOBS = /^index ([\da-f]+)\.\.([\da-f]+)/;
var SPACE = /^\xef\xbb\xbf|[ \t\r\f\v]+/g;
function pathIn(text) {
  const path = text.startsWith('"') ? text.slice(1, -1).replace(
    /\\([0-7]{3}|.)/g,
    (_, code) => code.length > 1 ? String.fromCharCode(Number.parseInt(code, 8)) : ESCAPES[code] ?? code
  ) : text;
  return Buffer.from(path, "latin1").toString();
}
var PatchParser = class {
  constructor(counts, limits = DIFF_LIMITS) {
    this.counts = counts;
    this.limits = limits;
  }
  counts;
  limits;
  unfinished = "";
  files = [];
  file;
  hunk;
  /** What is held of this commit, and how much of that is from before this file. */
  held = { bytes: 0, lines: 0 };
  heldBefore = this.held;
  /** Returns the patches that `text` completes. It has one character for each byte. */
  write(text) {
    const patches = [];
    const lines = text.split("\n");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (line[0] === "+" || line[0] === "-") this.readChange(line);
      else if (line === END_OF_PATCH) patches.push(this.finish());
      else this.readHeader(line);
    }
    return patches;
  }
  readChange(line) {
    const { file, hunk, held, limits } = this;
    if (!file || !hunk) return;
    (line[0] === "+" ? hunk.added : hunk.removed).push(line.slice(1).replace(SPACE, ""));
    held.bytes += line.length;
    held.lines++;
    if (held.bytes <= limits.commitBytes && held.lines <= limits.commitLines) return;
    file.gap = "too-large";
    file.hunks = [];
    this.hunk = void 0;
    this.held = this.heldBefore;
  }
  readHeader(line) {
    if (line.startsWith("diff --git ")) {
      const names = line.slice("diff --git ".length);
      const path = pathIn(names.slice((names.length + 1) / 2)).slice("b/".length);
      this.file = { from: path, to: path, hunks: [] };
      this.files.push(this.file);
      this.hunk = void 0;
      this.heldBefore = { ...this.held };
    }
    const { file } = this;
    if (!file) return;
    if (line.startsWith("@@ ")) this.startHunk(file, line);
    else if (line.startsWith("index ")) file.blob = BLOBS.exec(line)?.[file.to === void 0 ? 1 : 2];
    else if (line.startsWith("new file mode ")) file.from = void 0;
    else if (line.startsWith("deleted file mode ")) file.to = void 0;
    else if (line.startsWith("rename from ")) file.from = pathIn(line.slice("rename from ".length));
    else if (line.startsWith("rename to ")) file.to = pathIn(line.slice("rename to ".length));
    else if (line.startsWith("Binary files ")) file.isBinary = true;
  }
  startHunk(file, line) {
    const [, start, length] = HUNK.exec(line) ?? [];
    this.hunk = void 0;
    if (start === void 0 || file.gap || !this.isCounted(file)) return;
    this.hunk = { start: Math.max(0, Number(start) - (length === "0" ? 0 : 1)), removed: [], added: [] };
    file.hunks.push(this.hunk);
  }
  isCounted({ from, to }) {
    return this.counts(to ?? from ?? "");
  }
  finish() {
    const { files } = this;
    for (const file of files) if (!this.isCounted(file)) file.isUncounted = true;
    this.files = [];
    this.file = void 0;
    this.hunk = void 0;
    this.held = { bytes: 0, lines: 0 };
    return { files };
  }
};

// src/collect/clone/patches.ts
var COMPARE = ["diff-tree", "--stdin", "--always", "--root", "-r", "--ignore-submodules=all"];
var AS_PATCH = ["-p", "-U0", "-w", "-M", "-l1000", "--full-index", "--no-ext-diff", "--no-textconv"];
var SNIFFED_BYTES = 8e3;
var MOST_LEFT_OUT = 100;
function inputFor(spans) {
  return spans.map(({ commit, parent }) => `${present([commit, parent]).join(" ")}
${END_OF_PATCH}
`).join("");
}
async function* readPatches(copy, spans, counts) {
  let done = 0;
  for await (const patch of stream(copy, spans, counts)) {
    done++;
    yield patch;
  }
  if (done < spans.length) yield* readAroundGaps(copy, spans.slice(done), counts);
}
async function* stream(copy, spans, counts, leftOut = []) {
  if (spans.length === 0) return;
  const paths = leftOut.map((path) => `:(exclude,literal)${path}`);
  const { stdout, exit, stop } = startGit(copy, [...COMPARE, ...AS_PATCH, "--", ...paths], inputFor(spans));
  const parser = new PatchParser(counts);
  try {
    for await (const text of stdout.setEncoding("latin1")) {
      for (const patch of parser.write(text)) {
        await tellBinaryFromLarge(copy, patch.files);
        yield patch;
      }
    }
  } finally {
    stop();
    await exit;
  }
  copy.checkTime();
}
async function tellBinaryFromLarge(copy, files) {
  const binary = files.filter(({ isBinary, isUncounted }) => isBinary && !isUncounted);
  if (binary.length === 0) return;
  const objects = await copy.describe(binary.map(({ blob = "" }) => blob));
  for (const [index, file] of binary.entries()) {
    const object = objects[index];
    const isLarge = file.to !== void 0 && object !== void 0 && object.size > DIFF_LIMITS.fileBytes;
    if (isLarge && !await startsAsBinary(copy, object.oid)) file.gap = "too-large";
    else file.isUncounted = true;
  }
}
async function startsAsBinary(copy, blob) {
  const { stdout, exit, stop } = startGit(copy, ["cat-file", "blob", blob]);
  let start = Buffer.alloc(0);
  for await (const chunk of stdout) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= SNIFFED_BYTES) break;
  }
  stop();
  await exit;
  copy.checkTime();
  return start.subarray(0, SNIFFED_BYTES).includes(0);
}
async function listFiles(place, spans) {
  const { stdout, exit } = startGit(place, [...COMPARE, "--raw", "-z", "--no-renames"], inputFor(spans));
  const listed = [];
  let files = [];
  let heading;
  for await (const fields of fieldsOf(stdout)) {
    for (const field of fields) {
      if (heading !== void 0) {
        const [, , before = "", after = "", status] = heading.split(" ");
        const [from, to] = [status === "A" ? void 0 : field, status === "D" ? void 0 : field];
        files.push({ path: field, from, to, hunks: [], blobs: [before, after].filter((oid) => /[^0]/.test(oid)) });
        heading = void 0;
      } else if (field.startsWith(":")) heading = field;
      else if (field.startsWith(`${END_OF_PATCH}
`)) {
        listed.push(files);
        files = [];
      }
    }
  }
  await exit;
  return listed;
}
async function listWithGaps(place, spans) {
  const listed = await listFiles(place, spans);
  const held = await heldOf(place, unique(listed.flat().flatMap((file) => file.blobs)));
  const lacking = listed.map((files) => files.filter((file) => file.blobs.some((oid) => !held.has(oid))));
  return { listed, lacking };
}
async function* readAroundGaps(copy, spans, counts) {
  const { listed, lacking } = await listWithGaps(copy, spans);
  copy.checkTime();
  const whole = stream(
    copy,
    spans.filter((_, index) => lacking[index]?.length === 0),
    counts
  );
  const unread = ({ from, to, path }) => counts(path) ? { from, to, hunks: [], gap: "missing" } : { from, to, hunks: [], isUncounted: true };
  try {
    for (const [index, span] of spans.entries()) {
      const [files, lacked] = [listed[index], lacking[index]];
      if (!files || !lacked) {
        yield { files: [], isMissing: true };
        continue;
      }
      let read;
      if (lacked.length === 0) read = (await whole.next()).value;
      else if (lacked.length < files.length && lacked.length <= MOST_LEFT_OUT) {
        const leftOut = lacked.map(({ path }) => path);
        for await (const patch of stream(copy, [span], counts, leftOut)) read = patch;
      }
      yield { files: read ? [...read.files, ...lacked.map(unread)] : files.map(unread) };
    }
  } finally {
    await whole.return(void 0);
  }
}

// src/collect/clone/changes.ts
var OPTIONS = {
  paths: ["--name-only", "--no-renames"],
  lines: ["--numstat", "--no-renames"],
  written: ["--numstat", "-M", "-l1000"]
};
var MOST_PROCESSES = 4;
var LEAST_PER_PROCESS = 500;
var MOST_RESTARTS = 20;
async function readChanges(clone, commits, detail) {
  const changes = /* @__PURE__ */ new Map();
  const asked = [...new Map(commits.filter(({ parents }) => parents.length > 0).map((one) => [one.oid, one])).values()];
  const size = Math.max(LEAST_PER_PROCESS, Math.ceil(asked.length / Math.min(MOST_PROCESSES, availableParallelism())));
  await Promise.all(
    chunks(asked, size).map(async (part) => {
      let left = part.slice(await compare(clone, part, detail, changes) + 1);
      if (left.length > 0 && detail !== "paths") left = await withAllFiles(clone, left);
      for (let restarts = 0; left.length > 0 && restarts < MOST_RESTARTS; restarts++)
        left = left.slice(await compare(clone, left, detail, changes) + 1);
    })
  );
  if (detail !== "paths") {
    for (const { oid } of asked) if (!changes.has(oid)) clone.unreadable.add(oid);
  }
  return changes;
}
async function withAllFiles({ history }, commits) {
  const spans = commits.map(({ oid, parents }) => ({ commit: oid, parent: parents[0] }));
  const { lacking } = await listWithGaps(history, spans);
  return commits.filter((_, index) => !lacking[index]?.length);
}
async function compare({ history }, commits, detail, changes) {
  const { stdout, exit } = startGit(
    history,
    ["diff-tree", "--stdin", "--always", "-r", "-z", "--ignore-submodules=none", ...OPTIONS[detail]],
    // Git repeats a line that names no commit, which marks the end of the one before it.
    commits.map(({ oid, parents }) => `${oid} ${parents[0]}
/
`).join("")
  );
  let [done, namesToCome] = [0, 0];
  let files;
  const finish = () => {
    if (files) changes.set(commits[done++]?.oid ?? "", files);
    files = void 0;
  };
  for await (const entries of fieldsOf(stdout)) {
    for (const entry of entries) {
      if (entry.startsWith("/\n")) finish();
      const last = files?.at(-1);
      if (last && namesToCome > 0) {
        last.path = entry;
        namesToCome--;
      } else if (files) {
        const [additions, deletions, ...path] = detail === "paths" ? ["0", "0", entry] : entry.split("	");
        if (path[0] === "") namesToCome = 2;
        files.push({ path: path.join("	"), additions: Number(additions) || 0, deletions: Number(deletions) || 0 });
      } else files = [];
    }
  }
  await exit;
  return done;
}

// src/model/landing-times.ts
var LOOK_AHEAD = 40;
var LATEST = 2 * DAY;
function landingTimes(dates, today) {
  const latest = Date.parse(today) + LATEST;
  let time = 0;
  return dates.map((date, index) => {
    let isInOrder = true;
    for (let next = index + 1; isInOrder && next <= index + LOOK_AHEAD; next++)
      isInOrder = (dates[next] ?? date) >= date;
    const possible = isInOrder ? [] : dates.slice(index + 1, index + 1 + LOOK_AHEAD).filter((other) => other >= time && other <= latest);
    const earlier = count(possible, (other) => other < date);
    const ranFast = earlier > 1 && (time === 0 ? earlier === possible.length : earlier * 2 > possible.length);
    if (!ranFast && date <= latest) time = Math.max(time, date);
    return time;
  });
}

// src/collect/clone/log.ts
var LAST_TIME = Date.UTC(9999, 0);
var FIELDS = ["%H", "%P", "%ct", "%an", "%ae", "%B"];
function check({ folder }, { ok, complaint }) {
  if (!ok) throw new UserError(`git could not read the history of ${folder}: ${complaint}`);
}
async function readLines(clone, tips, { since, today }) {
  const landed = /* @__PURE__ */ new Map();
  const before = [];
  const start = Date.parse(since);
  for (const tip of tips) {
    const result = await git(clone.history, ["rev-list", "--first-parent", "--reverse", "--timestamp", tip, "--"]);
    check(clone, result);
    const lines = result.output.trimEnd().split("\n");
    const times = landingTimes(
      lines.map((line) => Number.parseInt(line, 10) * 1e3),
      today
    );
    const oidAt = (index) => lines[index]?.split(" ")[1] ?? "";
    const last = times.findLastIndex((time) => time < start);
    if (last >= 0) before.push(oidAt(last));
    for (let index = last + 1; index < times.length; index++) landed.set(oidAt(index), times[index] ?? 0);
  }
  return { landed, before };
}
async function readCommits(clone, tips, period) {
  const { landed, before } = await readLines(clone, tips, period);
  const commits = /* @__PURE__ */ new Map();
  await eachCommit(clone, tips, before, (commit) => {
    const time = landed.get(commit.oid);
    const own = time === void 0 ? commit.at : isoTime(time);
    const at = own >= period.since ? own : present(commit.parents.map((parent) => commits.get(parent)?.at))[0];
    if (at) commits.set(commit.oid, Object.assign(commit, { at }));
  });
  return new Map([...commits].reverse());
}
async function eachCommit(clone, tips, others, take) {
  const { stdout, exit } = startGit(
    clone.history,
    ["rev-list", "--date-order", "--reverse", `--format=${FIELDS.join("%x00")}%x00`, "--stdin"],
    [...tips, ...others.map((oid) => `^${oid}`)].map((revision) => `${revision}
`).join("")
  );
  const add = ([heading = "", parentIds = "", date, name = "", email = "", message = ""]) => {
    const oid = heading.slice(heading.lastIndexOf("\n") + 1);
    const parents = parentIds.split(" ").filter(Boolean);
    const at = isoTime(Math.min(Number(date) * 1e3, LAST_TIME));
    take({ oid, parents, at, author: { name, email }, message: message.trim(), isMerge: parents.length > 1 });
  };
  const record = [];
  for await (const fields of fieldsOf(stdout)) {
    for (const field of fields) if (record.push(field) === FIELDS.length) add(record.splice(0));
  }
  check(clone, await exit);
}

// src/collect/clone/pull-heads.ts
var MOST_COMMITS = 350;
async function addPullHeads(clone, { pulls, owners }, tips, pathsOf) {
  const refs = await readRefs(clone.history, ["refs/pull/*/head"]);
  const squashes = [...pulls.values()].flatMap((pull) => {
    const head = refs.get(`refs/pull/${pull.number}/head`);
    return head && !pull.mergeCommit.isMerge ? { pull, head } : [];
  });
  const unlanded = await readUnlanded(
    clone,
    squashes.map(({ head }) => head),
    tips
  );
  const found = squashes.map(({ pull, head }) => ({ pull, own: commitsUnder(head, unlanded) }));
  const changes = await readChanges(
    clone,
    found.flatMap(({ own }) => own.filter(({ isMerge }) => !isMerge)),
    "paths"
  );
  return found.flatMap(({ pull, own }) => {
    const { mergeCommit: landed } = pull;
    const paths = new Set(pathsOf(landed.oid));
    const isSameWork = own.some(({ oid }) => changes.get(oid)?.some(({ path }) => paths.has(path)));
    if (!isSameWork || (own.at(-1)?.at ?? "") > addDays(landed.at, 1)) return [];
    for (const { oid } of own) if (!owners.has(oid)) owners.set(oid, pull.number);
    const createdAt = [landed, ...own].map(({ at }) => at).sort()[0];
    Object.assign(pull, { commits: own, createdAt, body: bodyWithout(own, pull) });
    return own;
  });
}
async function readUnlanded(clone, heads, tips) {
  const commits = /* @__PURE__ */ new Map();
  try {
    if (heads.length > 0)
      await eachCommit(clone, heads, tips, (commit) => commits.set(commit.oid, { commit, place: commits.size }));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    commits.clear();
  }
  return commits;
}
function commitsUnder(head, unlanded) {
  const own = new Set(present([unlanded.get(head)]));
  for (const { commit } of own) {
    for (const parent of present(commit.parents.map((oid) => unlanded.get(oid)))) own.add(parent);
    if (own.size > MOST_COMMITS) return [];
  }
  return [...own].sort((a, b) => a.place - b.place).map(({ commit }) => commit);
}
function bodyWithout(commits, { body }) {
  const repeated = new Set(commits.flatMap(({ message }) => message.split("\n").map((line) => line.trim())));
  const isRepeated = (line) => /\w/.test(line) && !line.startsWith("```") && repeated.has(line);
  return body.split("\n").filter((line) => !/^co-authored-by:/i.test(line) && !isRepeated(line.trim().replace(/^\* /, ""))).join("\n");
}

// src/collect/clone/pulls.ts
var MERGE_BRANCH = /^(?:Merge pull request #\d+ from |(?:Auto|Rollup) merge of #\d+ - )(?<from>[^/:\s]+)[/:](?<branch>[^\s,]+)/;
function rebuildPulls(commits, branch, { landedBy, owner }, into) {
  const seen = /* @__PURE__ */ new Set([...into.owners.keys(), ...into.pushed.map(({ oid }) => oid)]);
  const unseen = (oid) => oid && !seen.has(oid) ? commits.get(oid) : void 0;
  const lineFrom = (tip) => {
    const line = [];
    for (let commit = unseen(tip); commit; commit = unseen(commit.parents[0])) line.push(commit);
    return line.reverse();
  };
  const broughtInBy = (merge) => {
    const own = [];
    const waiting = merge.parents.slice(1);
    for (const oid of waiting) {
      const commit = unseen(oid);
      if (!commit) continue;
      seen.add(oid);
      own.push(commit);
      waiting.push(...commit.parents);
    }
    return own.reverse();
  };
  const holdsPulls = (merge) => {
    const { from, branch: name = "" } = MERGE_BRANCH.exec(merge.message)?.groups ?? {};
    if (merge.parents.length < 2 || owner && from && from.toLowerCase() !== owner.toLowerCase()) return false;
    const line = lineFrom(merge.parents[1]);
    const landings = present(line.map(({ message }) => landedBy(message)));
    const distinct = unique(landings.map(({ number }) => number)).length;
    return landings.some(({ sure }) => sure) || distinct > (LONG_LIVED_BRANCHES.includes(name) || name.startsWith("release") ? 0 : Math.max(1, line.length / 2));
  };
  const walk = (tip, base, loose) => {
    const passed = [];
    for (const commit of lineFrom(tip)) {
      seen.add(commit.oid);
      const number = landedBy(commit.message)?.number;
      const sides = commit.parents.slice(1);
      const isRollUp = /^Rollup merge of #/.test(commits.get(sides[0] ?? "")?.message ?? "");
      if (number === void 0 || isRollUp) passed.push(...sides.map((parent) => walk(parent, base, loose)));
      if (number === void 0) {
        loose.push(commit);
        passed.push([commit]);
        continue;
      }
      const name = MERGE_BRANCH.exec(commit.message)?.groups?.branch ?? "";
      const head = name === base ? "" : name;
      const direct = [];
      const inside = !isRollUp && holdsPulls(commit) ? sides.flatMap((parent) => walk(parent, head, direct)) : [];
      const rest = broughtInBy(commit);
      const own = [...direct, ...rest];
      for (const { oid } of [commit, ...own]) into.owners.set(oid, number);
      if (!into.pulls.has(number))
        into.pulls.set(number, pullOf({ number, base, head }, commit, [...inside, ...rest], own[0]));
      passed.push(inside, rest, [commit]);
    }
    return passed.flat();
  };
  walk(branch.tip, branch.name, into.pushed);
}
function pullOf({ number, base, head }, landed, held, firstOwn = landed) {
  const [subject = "", ...rest] = landed.message.split("\n");
  const below = rest.join("\n").trim();
  const [title = "", ...body] = MERGE_SUBJECT.test(subject) && below ? below.split("\n") : [subject.trim().replace(/ ?\(#\d+\)$/, ""), below];
  return {
    number,
    title: title.trim(),
    body: body.join("\n"),
    state: "MERGED",
    author: accountOf(firstOwn.author),
    baseBranch: base,
    headBranch: head,
    createdAt: firstOwn.at,
    updatedAt: landed.at,
    closedAt: landed.at,
    labels: [],
    commits: held.length > 0 ? held : [landed],
    mergeCommit: landed,
    paths: []
  };
}

// src/scan/clone-history.ts
async function readCloneHistory(clone, rules, period, name) {
  const branches = present(
    rules.branches.map((branch) => clone.tips.has(branch) && { name: branch, tip: clone.tips.get(branch) ?? "" })
  );
  if (branches.length === 0)
    throw new UserError(
      `branches: the clone has no branch ${rules.branches.join(" or ")}. Fetch it, or correct the configuration.`
    );
  const tips = branches.map(({ tip }) => tip);
  const commits = await readCommits(clone, tips, period);
  const cut = present([...clone.boundary].map((oid) => commits.get(oid)?.at)).sort().at(-1);
  const rebuilt = { pulls: /* @__PURE__ */ new Map(), owners: /* @__PURE__ */ new Map(), pushed: [] };
  const landedBy = (message) => {
    const { numbers, sure } = pullsLandedBy(message, rules);
    const isHinted = /^.*\(#\d+\)\s*(\n|$)/.test(message);
    const number = numbers.find((one) => sure || isHinted && !rebuilt.pulls.has(one));
    return number === void 0 ? void 0 : { number, sure };
  };
  for (const branch of branches) rebuildPulls(commits, branch, { landedBy, owner: name?.split("/")[0] }, rebuilt);
  const landings = [...rebuilt.pulls.values()].map((pull) => pull.mergeCommit);
  const changes = await readChanges(clone, [...landings, ...rebuilt.pushed.filter(({ isMerge }) => !isMerge)], "paths");
  const pathsOf = (oid = "") => changes.get(oid)?.map((file) => file.path);
  const squashed = await addPullHeads(clone, rebuilt, tips, pathsOf);
  return { ...rebuilt, branches, commits, squashed, pathsOf, cut };
}

// src/collect/logs/recorded.ts
var SAMPLES_OF_MAIN_LOG = 12;
function byLog(usage) {
  return [...groupBy(usage, ({ path = "" }) => path).values()];
}
function sampleOf({ usage, shares }) {
  const [main = [], ...others] = byLog(usage.filter((_, index) => shares?.[index] !== 0));
  const step = Math.max(1, (main.length - 1) / (SAMPLES_OF_MAIN_LOG - 1));
  const places = new Set(Array.from({ length: SAMPLES_OF_MAIN_LOG }, (_, index) => Math.round(index * step)));
  return [...main.filter((_, index) => places.has(index)), ...others.flatMap((log) => log.slice(-1))].map(
    ({ id }) => digest(id)
  );
}
function withoutRecorded(sessions, recorded) {
  const runOf = new Map(
    recorded.flatMap(({ requests, engagement }) => splitIds(requests).map((hash) => [hash, engagement.run]))
  );
  return sessions.flatMap((session) => {
    const own = withoutCopies(session, runOf);
    return own === session || own.usage.length > 0 ? own : [];
  });
}
function withoutCopies(session, runOf) {
  if (runOf.size === 0) return session;
  const copies = new Set(
    byLog(session.usage).flatMap((log) => {
      const runs = log.map(({ id }) => runOf.get(digest(id)));
      const lastCopy = runs.findLastIndex((run) => run !== void 0 && run !== session.id);
      const firstOwn = lastCopy < 0 ? -1 : runs.findIndex((run, index) => index > lastCopy && run !== void 0);
      return log.slice(0, Math.max(lastCopy + 1, firstOwn));
    })
  );
  if (copies.size === 0) return session;
  const until = [...copies].reduce((latest, { at = 0 }) => Math.max(latest, at), 0);
  return {
    ...session,
    usage: session.usage.filter((request) => !copies.has(request)),
    // Its running total includes what its original spent.
    total: void 0,
    turns: session.turns.filter(({ at = until + 1 }) => at > until),
    work: session.work && {
      ...session.work,
      edits: session.work.edits.filter(({ at }) => at > until),
      commits: session.work.commits.filter(({ at }) => at > until)
    }
  };
}

// src/classify/lines/counted.ts
var import_ignore = __toESM(require_ignore(), 1);
var LOCK_FILES = [
  "*.lock",
  "*.lockb",
  "*.lockfile",
  "*.lock.json",
  "*.lock.yml",
  "*.lock.hcl",
  "*-lock.json",
  "*-lock.yaml",
  "npm-shrinkwrap.json",
  "shrinkwrap.yaml",
  "Package.resolved",
  "Cartfile.resolved",
  "go.sum",
  "go.work.sum",
  "pylock.toml",
  "pylock.*.toml"
];
var SNAPSHOTS = ["*.snap", "*.snap.*", "*.snapshot", "*.ambr", "*.golden", "**/__snapshots__/**"];
var BINARY = "png jpg jpeg gif webp avif ico pdf zip gz xz zst jar whl wasm exe dll so woff woff2 ttf mp3 mp4 mov webm";
var UNCOUNTED_FILES = [...LOCK_FILES, ...SNAPSHOTS, ...BINARY.split(" ").map((ending) => `*.${ending}`)];
function asPattern(typed) {
  return typed.replace(/^(!?)\.\//, "$1/").replace(/(?<=\w)\\(?=\w)/g, "/");
}
function pathRule(ignored = []) {
  const lists = [UNCOUNTED_FILES, ignored.map(asPattern)].map(
    (patterns) => (0, import_ignore.default)({ ignorecase: false, allowRelativePaths: true }).add(patterns)
  );
  return (path) => !lists.some((list) => list.ignores(path));
}
function isCountedLine(text) {
  if (/[A-Za-z\d]/.test(text)) return true;
  return /[\x80-\xff]/.test(text) && /[\p{L}\p{N}\uFFFD]/u.test(Buffer.from(text, "latin1").toString());
}

// src/collect/clone/bare-copy.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
var OUT_OF_TIME = "max-minutes ran out";
var NO_ROOM = "there is no room to write in the temporary folder. Free some disk space";
var SHA_256_DIGITS = 64;
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var SETTINGS = {
  "core.quotePath": "false",
  "core.ignoreCase": "false",
  "core.hooksPath": NULL_DEVICE,
  // Git does not load a larger file to compare it.
  "core.bigFileThreshold": String(DIFF_LIMITS.fileBytes),
  "diff.indentHeuristic": "true",
  "gc.auto": "0",
  "maintenance.auto": "false"
};
function withSettings(settings) {
  const entries = Object.entries({ ...SETTINGS, ...settings });
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(entries.length)],
    ...entries.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value]
    ])
  ]);
}
var BareCopy = class _BareCopy {
  constructor(folder, signal, borrows) {
    this.folder = folder;
    this.signal = signal;
    this.env = {
      ...withSettings({}),
      GIT_DIR: folder,
      GIT_OBJECT_DIRECTORY: borrows && join(borrows.gitFolder, "objects"),
      GIT_CONFIG_GLOBAL: NULL_DEVICE,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_PARAMETERS: void 0
    };
  }
  folder;
  signal;
  env;
  /** Removes it afterwards, also when the run is cancelled. Throws `Interrupted` where it cannot go on. */
  static async use(plan, work) {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), Math.max(0, plan.deadline - Date.now()));
    let folder;
    const cleanUp = () => {
      clearTimeout(timer);
      controller.abort();
      for (const signal of SIGNALS) process.off(signal, onSignal);
      process.off("exit", cleanUp);
      if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    };
    const onSignal = (signal) => {
      cleanUp();
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
    process.on("exit", cleanUp);
    try {
      if (plan.deadline <= Date.now()) throw new Interrupted(OUT_OF_TIME);
      try {
        folder = mkdtempSync(resolve(plan.temporary, "agent-outcomes-git-"));
        layOut(folder, plan);
      } catch (cause) {
        throw new Interrupted(NO_ROOM, { cause });
      }
      await work(new _BareCopy(folder, controller.signal, plan.borrows));
    } finally {
      cleanUp();
    }
  }
  /** For saving what has been read when the time is up. */
  get withoutDeadline() {
    return { folder: this.folder, env: this.env };
  }
  checkTime() {
    if (this.signal.aborted) throw new Interrupted(OUT_OF_TIME);
  }
  /** Runs git, which may fail. Running out of time or of disk is thrown. */
  async attempt(args, input, env) {
    const result = await git({ ...this, env: { ...this.env, ...env } }, args, input);
    this.checkTime();
    if (!result.ok && /No space left|quota exceeded|File too large/i.test(result.errors))
      throw new Interrupted(NO_ROOM);
    return result;
  }
  async read(args, input) {
    const { ok, output } = await this.attempt(args, input);
    if (!ok)
      throw new Interrupted(`git ${args[0]} failed. Check the clone with git fsck, and that git is 2.32 or later`);
    return output;
  }
  /** The id and size of each object, by any name that git reads. Absent where there is none. */
  async describe(names) {
    const output = await this.read(
      ["cat-file", "--batch-check", "--buffer"],
      names.map((name) => `${name}
`).join("")
    );
    return output.split("\n", names.length).map((line) => {
      const [oid = "", , size] = line.split(" ");
      return size === void 0 ? void 0 : { oid, size: Number(size) };
    });
  }
};
function layOut(folder, { sampleId, skipped, borrows }) {
  const isSha256 = sampleId.length === SHA_256_DIGITS;
  const files = {
    HEAD: ["ref: refs/heads/none"],
    config: [
      "[core]",
      "bare = true",
      `repositoryFormatVersion = ${isSha256 ? 1 : 0}`,
      ...isSha256 ? ["[extensions]", "objectFormat = sha256"] : []
    ],
    "info/attributes": ["* !diff", ...skipped.map((pattern) => `${pattern} -diff`)],
    shallow: [...borrows?.boundary ?? []]
  };
  for (const name of ["objects", "refs", "info"]) mkdirSync(join(folder, name));
  for (const [name, lines] of Object.entries(files))
    if (lines.length > 0) writeFileSync(join(folder, name), `${lines.join("\n")}
`);
}

export {
  UNCOUNTED_FILES,
  pathRule,
  isCountedLine,
  landingTimes,
  OUT_OF_TIME,
  withSettings,
  BareCopy,
  heldOf,
  readBlobs,
  readPatches,
  listFiles,
  pullsLandedBy,
  landingsIn,
  hintsAtLanding,
  lands,
  rulesFor,
  readChanges,
  readCloneHistory,
  sampleOf,
  withoutRecorded
};
