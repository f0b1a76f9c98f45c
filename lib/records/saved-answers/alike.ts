import { readQuestion } from '../../checks/coverage/question/question';
import type { Language } from '../../core/language';

/** The share of their words that two wordings of one question have in common, at least. */
const ALIKE = 0.6;
const READ_LENGTH = 300;

export interface Wording {
	text: string;
	language: Language;
}

function stemsOf({ text, language }: Wording): Set<string> {
	const terms = readQuestion(text.slice(0, READ_LENGTH), [], language).parts.flatMap(
		(part) => part.terms,
	);
	const telling = terms.filter(({ isBackground, stem }) => !isBackground && !/\d{3}/.test(stem));
	return new Set(telling.map(({ stem }) => stem));
}

/** Puts together the questions that ask one thing, the largest group first. Each keeps its order. */
export function groupAlike<Item>(
	items: readonly Item[],
	wordingOf: (item: Item) => Wording,
): Item[][] {
	type Group = { stems: Set<string>; members: Item[] };
	const groups: Group[] = [];
	const byText = new Map<string, Group>();
	const byStem = new Map<string, Group[]>();
	for (const item of items) {
		const wording = wordingOf(item);
		let group = byText.get(wording.text);
		if (!group) {
			const stems = stemsOf(wording);
			const shared = new Map<Group, number>();
			for (const other of [...stems].flatMap((stem) => byStem.get(stem) ?? []))
				shared.set(other, (shared.get(other) ?? 0) + 1);
			group = [...shared].find(
				([other, both]) => both >= ALIKE * (stems.size + other.stems.size - both),
			)?.[0];
			if (!group) {
				groups.push((group = { stems, members: [] }));
				for (const stem of stems) byStem.set(stem, [...(byStem.get(stem) ?? []), group]);
			}
			byText.set(wording.text, group);
		}
		group.members.push(item);
	}
	return groups.map(({ members }) => members).sort((a, b) => b.length - a.length);
}
