import type { Choice } from '../../core/types/selection-verdict';
import { type Choices, isOffered, keyOf, namesOf, toChoice } from './choice';

interface Index {
	/**
	 * For each key, the position of each choice that answers to it. Nearly always one, kept as a bare
	 * number: in a long list, each further object on the way is a miss of the processor's cache.
	 */
	positions: Map<string, number | number[]>;
	/** What each position was called when the index was built. */
	names: string[][];
}

const indexes = new WeakMap<Choices, Index>();

function buildIndex(choices: Choices): Index {
	const names = Array.from(choices, (entry) => namesOf(toChoice(entry)));
	const positions: Index['positions'] = new Map();
	for (const [position, own] of names.entries()) {
		for (const key of new Set(own.map(keyOf))) {
			const known = positions.get(key);
			if (Array.isArray(known)) known.push(position);
			else if (key) positions.set(key, known === undefined ? position : [known, position]);
		}
	}
	const index = { positions, names };
	indexes.set(choices, index);
	return index;
}

/** Rebuilds the index if the array was changed in place. Returns whether it had been. */
export function refreshIndex(choices: Choices): boolean {
	const names = indexes.get(choices)?.names ?? [];
	const isAsIndexed = (entry: Choice | string, position: number): boolean => {
		const [now, before = []] = [namesOf(toChoice(entry)), names[position]];
		return now.length === before.length && now.every((name, at) => name === before[at]);
	};
	if (Object.isFrozen(choices) || choices.every(isAsIndexed)) return false;
	buildIndex(choices);
	return true;
}

function indexed(choices: Choices, { positions }: Index, key: string): Choice[] {
	const found = positions.get(key) ?? [];
	return (Array.isArray(found) ? found : [found]).map((at) => toChoice(choices[at] ?? ''));
}

/**
 * The choices on offer that answer to `key`, in constant time: the index is kept with the array.
 * Each hit is checked against the array, so one that was edited never yields a choice that left it.
 */
export function lookUp(choices: Choices, key: string, segment?: string): Choice[] {
	const index = indexes.get(choices);
	const hits = index?.names.length === choices.length ? indexed(choices, index, key) : undefined;
	const stillAnswers = (choice: Choice): boolean =>
		namesOf(choice).some((name) => keyOf(name) === key);
	const found = hits?.every(stillAnswers) ? hits : indexed(choices, buildIndex(choices), key);
	return found.filter((choice) => isOffered(choice, segment));
}
