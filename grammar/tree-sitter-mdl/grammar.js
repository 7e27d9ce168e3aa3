/**
 * @file The Maze Description Language, 1.0 and 1.1.
 *
 * Like the compiler's parser, it commits to a form at a line's first token. Where a line goes
 * wrong, the rest of it becomes an `invalid` node. So a mistake never reaches the next line, as it
 * may with tree-sitter's own recovery.
 */

const SPACES = " \t\u00a0\ufeff";
const ANY_CHARACTER = except("");
const NOT_SPACE_OR_QUOTE = except(`${SPACES}"`);
const WORD_CHARACTER = except(`${SPACES},:;()\\[\\]">“”/`);

export default grammar({
  name: "mdl",

  extras: ($) => [new RegExp(`[${SPACES}]`), $.comment],

  rules: {
    source_file: ($) => seq(optional($._line), repeat(seq(/[\r\n]/, optional($._line)))),

    _line: ($) =>
      choice(alias($._hash_comment, $.comment), seq($._item, optional($._stray)), $._stray),
    _item: ($) => choice($.setting, $.row, $.path, $.trail, $.chain, $.shade),
    _stray: ($) => alias($._rest_of_line, $.invalid),

    // [size:7,7]
    setting: ($) =>
      seq(
        "[",
        required(
          $,
          field("name", alias($.word, $.name)),
          seq(":", list($, $._value, ","), required($, "]")),
        ),
      ),
    _value: ($) => choice($.coordinate, $.rgb, $.hex_color, $.string, $._number, $._word),

    // r0: wwpw;
    row: ($) =>
      seq(
        keyword("r"),
        required($, field("index", $.number), seq(":", repeat($._cells), required($, ";"))),
      ),
    _cells: ($) => choice($.wall, $.open, $.terrain),
    wall: () => /[wW]+/,
    open: () => /[pP]+/,
    terrain: () => /[a-oq-vx-zA-OQ-VX-Z]+/,

    // p2: p(1,3)rd(2);
    path: ($) =>
      seq(
        keyword("p"),
        required(
          $,
          field("number", $.number),
          ":",
          seq(field("start", $._start), repeat($.move), required($, ";")),
        ),
      ),
    _start: ($) => choice($.entrance, $.exit, $._cell, $.fork),
    entrance: () => /[eE]/,
    exit: () => /[xX]/,
    fork: ($) =>
      seq(
        keyword("p"),
        required($, "(", field("path", $.number), ",", field("index", $.number), ")"),
      ),
    move: ($) => seq($.direction, optional(seq("(", required($, field("count", $.number), ")")))),
    direction: () => /[lurdLURD]/,

    // v: p(1,0,4,red);
    trail: ($) => seq(keyword("v"), required($, ":", $.stretch, ";")),
    stretch: ($) =>
      seq(
        keyword("p"),
        required(
          $,
          "(",
          field("path", $.number),
          ",",
          field("from", $.number),
          ",",
          seq(field("to", $.number), optional(seq(",", required($, $._paint))), required($, ")")),
        ),
      ),

    // vc: red, c(1,1) > c(1,2);
    chain: ($) =>
      seq(
        keyword("vc"),
        required($, ":", $._paint, seq(",", list($, $._cell, ">"), required($, ";"))),
      ),

    // vs: red, c(1,1), c(3,3);
    shade: ($) =>
      seq(
        keyword("vs"),
        required($, ":", $._paint, seq(",", list($, $._cell, ","), required($, ";"))),
      ),

    _cell: ($) => choice($.coordinate, seq(keyword("c"), $.invalid)),
    coordinate: ($) =>
      seq(keyword("c"), "(", required($, field("row", $.number), ",", field("col", $.number), ")")),

    // red dashed "A*"
    _paint: ($) =>
      seq(
        field("color", $._color),
        repeat(choice(alias($.word, $.style), field("label", $.string))),
      ),
    _color: ($) => choice($.rgb, $.hex_color, alias(choice($.word, anyCase("rgb")), $.color_name)),
    rgb: ($) =>
      seq(
        keyword("rgb"),
        "(",
        list($, choice($._number, $.word), choice(":", ",")),
        required($, ")"),
      ),

    _number: ($) => choice($.number, alias($._decimal, $.number)),
    // Without a bracket after them these are words, as in `[terrain:c,2,red]`.
    _word: ($) => choice($.word, alias(anyCase("c"), $.word), alias(anyCase("rgb"), $.word)),

    // Of two tokens of one length the earlier wins, so these stand before `word`.
    number: () => /[+-]?[0-9]+/,
    _decimal: () => /[+-]?[0-9]*\.[0-9]+/,
    hex_color: () => /#([0-9a-fA-F]{3}){1,2}/,
    // One slash is part of a word. Two start a comment.
    word: () => token(choice("/", seq(repeat1(seq(optional("/"), WORD_CHARACTER)), optional("/")))),

    // The last `\"` closes a string if nothing else does.
    string: () =>
      token(
        seq('"', repeat(choice(except('"\\\\'), seq("\\", ANY_CHARACTER))), optional("\\"), '"'),
      ),

    comment: () => token(seq("//", repeat(ANY_CHARACTER))),
    _hash_comment: () => token(seq("#", repeat(ANY_CHARACTER))),

    _rest_of_line: () => token(prec(-1, restOfLine(choice(NOT_SPACE_OR_QUOTE, '"')))),
    // It is empty where a line ends too soon. It is also empty before a quote, where it would be
    // longer than the string `".\"`, and so win over it.
    invalid: () => token(prec(-2, optional(restOfLine(NOT_SPACE_OR_QUOTE)))),
  },
});

/**
 * The parts in order, or as many as are there and then `invalid`.
 * @param {GrammarSymbols<string>} $
 * @param {RuleOrLiteral} first
 * @param {RuleOrLiteral[]} rest
 * @returns {Rule}
 */
function required($, first, ...rest) {
  const [next, ...others] = rest;
  if (next === undefined) return choice(first, $.invalid);
  return choice(seq(first, required($, next, ...others)), $.invalid);
}

/**
 * One item or more, with a separator between them.
 * @param {GrammarSymbols<string>} $
 * @param {RuleOrLiteral} item
 * @param {RuleOrLiteral} separator
 */
function list($, item, separator) {
  return seq(required($, item), repeat(seq(separator, required($, item))));
}

/** @param {string} word */
function anyCase(word) {
  const letters = [...word].map((letter) => `[${letter}${letter.toUpperCase()}]`);
  return new RegExp(letters.join(""));
}

/**
 * A word in any case, which queries name in lower case.
 * @param {string} word
 */
function keyword(word) {
  return alias(anyCase(word), word);
}

/**
 * Any character of a line but these.
 * @param {string} characters as in a regular expression's class
 */
function except(characters) {
  return new RegExp(`[^${characters}\\r\\n]`);
}

/** @param {RuleOrLiteral} first */
function restOfLine(first) {
  return seq(first, repeat(ANY_CHARACTER));
}
