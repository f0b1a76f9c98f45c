/** The default is as many rows or IDs as one statement can safely take. */
export function inChunks<Row>(rows: readonly Row[], size = 250): Row[][] {
	return Array.from({ length: Math.ceil(rows.length / size) }, (_, n) =>
		rows.slice(n * size, (n + 1) * size),
	);
}
