/** Any embedding model: one vector for each text, in order. A failed call rejects. */
export type Embed = (texts: string[]) => Promise<number[][]>;

export function cosine(a: readonly number[], b: readonly number[]): number {
	let [both, first, second] = [0, 0, 0];
	for (const [at, one] of a.entries()) {
		const other = b[at] ?? 0;
		both += one * other;
		first += one * one;
		second += other * other;
	}
	return both / Math.sqrt(first * second) || 0;
}

/** Embeds each distinct text once, in one call, and gives the cosine of any two of them. */
export async function closenessAmong(
	embed: Embed,
	texts: readonly string[],
): Promise<(a: string, b: string) => number> {
	const distinct = [...new Set(texts)];
	const vectors = await embed(distinct);
	if (vectors.length !== distinct.length || vectors.some((vector) => !vector.length)) {
		throw new Error('The embedding model did not give one vector for each text.');
	}
	const byText = new Map(distinct.map((text, at) => [text, vectors[at]]));
	return (a, b) => cosine(byText.get(a) ?? [], byText.get(b) ?? []);
}
