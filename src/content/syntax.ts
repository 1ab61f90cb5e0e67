// Parses YAML, and puts the parser's errors into a designer's words.
import { Composer, type CST, type ErrorCode, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { LIMITS } from "./limits.ts";
import { type Place, Unreadable } from "./mistakes.ts";

export const TOO_DEEP = `This is nested more than ${LIMITS.depth} levels deep, which is the limit`;

const CAUSES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces, not tabs",
  BLOCK_AS_IMPLICIT_KEY: "A text with a colon in it needs quotes, or the next line is indented too far",
  MULTILINE_IMPLICIT_KEY: 'A key needs ": " after it, and the same indentation as its neighbours',
  TAG_RESOLVE_FAILED: 'A text that starts with "!" needs quotes',
};

export interface Syntax {
  /** One for each document. */
  roots: ParsedNode[];
  at(offset: number): Place;
}

export function parseYaml(file: string, text: string): Syntax {
  const lines = new LineCounter();
  lines.addNewLine(0);

  function at(offset: number): Place {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  }

  /** The parser is fed by hand, so that it can be stopped as soon as it is too deep. */
  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // Its stack also holds the document and the innermost value.
      if (parser.stack.length > LIMITS.depth + 2) throw new Unreadable(TOO_DEEP, at(parser.stack.at(-1)!.offset));
    }
    yield* parser.end();
  }

  const composer = new Composer({ schema: "core", resolveKnownTags: false, uniqueKeys: false });
  const roots = [...composer.compose(tokens(), true, text.length)].flatMap(({ contents, errors, warnings }) => {
    // After its first error a parser only guesses, and its further errors would mislead.
    const [error] = [...errors, ...warnings].sort((a, b) => a.pos[0] - b.pos[0]);
    if (!error) return contents ?? [];
    const place = at(error.pos[0]);
    throw new Unreadable(`This is not valid YAML. ${causeOf(error, text.split("\n")[place.line - 1]!)}`, place);
  });
  return { roots, at };
}

function causeOf({ code, message }: YAMLError, line: string): string {
  if (/(^ *|:)[^\S \t]/.test(line)) return "This line has a no-break or wide space where a plain one is needed";
  return CAUSES[code] ?? message.replace(/\s+/g, " ");
}
