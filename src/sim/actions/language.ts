// A language is the common words plus a mode's and an embedder's. It gives both the shape of a tree and its compiler.
import { z } from "zod";
import type { Shapes } from "../core/tables.ts";
import { NEVER } from "../core/time.ts";
import type { Action, ActionWord, Compiler, ConditionWord, Grammar, Phrase, Tree, Word } from "./action.ts";
import { CONDITIONS } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { FLOW, sequence } from "./flow.ts";

/** The most actions that one tree may be able to run in one tick. */
const MAX_TREE_WORK = 1000;

export interface Language extends Compiler {
  grammar(shapes: Shapes): Grammar;
}

export function createLanguage(extraWords: readonly Word[] = []): Language {
  const words = new Map<string, Word>();
  for (const word of [...FLOW, ...CONDITIONS, ...EFFECTS, ...extraWords]) {
    if (words.has(word.name)) throw new Error(`Two actions are named "${word.name}".`);
    words.set(word.name, word);
  }

  function compilePhrase<W extends Word>(phrase: Phrase): ReturnType<W["compile"]> {
    const [name, params] = Object.entries(phrase)[0]!;
    const word = words.get(name);
    if (!word) throw new Error(`The content uses the action "${name}", which this mode was not given.`);
    return word.compile(params, compiler) as ReturnType<W["compile"]>;
  }

  const compiler: Compiler = {
    compile: (tree: Tree): Action => sequence(tree.map(compilePhrase<ActionWord>)),
    condition: compilePhrase<ConditionWord>,
  };

  function phraseShape(kind: Word["kind"], grammar: () => Grammar): z.ZodType<Phrase> {
    return z.lazy(() => {
      const ofKind = [...words.values()].filter((word) => word.kind === kind);
      return z
        .strictObject(Object.fromEntries(ofKind.map((word) => [word.name, word.shape(grammar()).optional()])))
        .refine((phrase) => Object.keys(phrase).length === 1, {
          error: `Expected exactly one ${kind} here; start each with its own "- "`,
          when: isSound,
        });
    });
  }

  function grammar(shapes: Shapes): Grammar {
    const phrase = phraseShape("action", () => whole);
    // The innermost list that is at fault reports it, and the lists around it are then no longer sound.
    const tree = z.array(phrase).check(
      z.superRefine(
        (phrases, context) => {
          const fault = faultOf(phrases.map(compilePhrase<ActionWord>));
          if (fault) context.addIssue({ code: "custom", ...fault });
        },
        { when: isSound },
      ),
    );
    const whole: Grammar = { ...shapes, tree, phrase, condition: phraseShape("condition", () => whole) };
    return whole;
  }

  const grammars = new WeakMap<Shapes, Grammar>();
  return {
    ...compiler,
    grammar(shapes) {
      if (!grammars.has(shapes)) grammars.set(shapes, grammar(shapes));
      return grammars.get(shapes)!;
    },
  };
}

function isSound({ issues }: z.core.ParsePayload): boolean {
  return issues.length === 0;
}

function faultOf(actions: readonly Action[]): { path: number[]; message: string } | undefined {
  let work = 0;
  for (const [index, action] of actions.entries()) {
    work += action.work;
    if (work === NEVER) {
      return {
        path: [index],
        message: "This could loop without time passing: give it times, or a delay on every path",
      };
    }
    if (work > MAX_TREE_WORK) {
      return { path: [index], message: `This could run ${work} actions in one tick; the limit is ${MAX_TREE_WORK}` };
    }
  }
}
