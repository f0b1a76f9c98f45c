import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { messageOf } from '../lib/core/errors';

/** Takes the words after its name and returns the exit code. Whatever it throws exits 2. */
export type Subcommand = (args: string[]) => Promise<number>;

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
	typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** A mistake on the command line, which is shown with the way to the help. */
export class UsageError extends Error {}

export function subcommand<const Options extends ParseArgsOptionsConfig>(
	{ name, help, options }: { name: string; help: string; options: Options },
	work: (parsed: Parsed<Options>) => Promise<number>,
): Subcommand {
	return async (args) => {
		if (args.includes('--help') || args.includes('-h')) {
			console.log(help);
			return 0;
		}
		try {
			return await work(parse(args, options));
		} catch (error) {
			if (!(error instanceof UsageError)) throw error;
			throw new Error(`${error.message}\nSee "holdpoint ${name} --help".`);
		}
	};
}

function parse<Options extends ParseArgsOptionsConfig>(
	args: string[],
	options: Options,
): Parsed<Options> {
	try {
		const parsed = parseArgs({ args, options, allowPositionals: true, tokens: true });
		// parseArgs keeps the last, and a policy that is silently dropped guards nothing.
		const single = parsed.tokens.flatMap((token) =>
			token.kind === 'option' && !options[token.name]?.multiple ? [token.name] : [],
		);
		const repeated = single.find((name, index) => single.indexOf(name) < index);
		if (repeated) throw new Error(`--${repeated} is given twice.`);
		return parsed;
	} catch (error) {
		throw new UsageError(messageOf(error).replace(/ To specify a positional.*/s, ''));
	}
}

export function choiceOf<Word extends string>(
	option: string,
	value: string | undefined,
	words: readonly Word[],
): Word | undefined {
	const word = words.find((one) => one === value);
	if (word || value === undefined) return word;
	throw new UsageError(`--${option} takes ${words.join(', ')}; not "${value}".`);
}
