/** Looks no further than `levels`, so it is safe on a value that would overflow the stack. */
export function isNestedDeeperThan(value: unknown, levels: number): boolean {
	if (typeof value !== 'object' || value === null) return false;
	return (
		levels === 0 || Object.values(value).some((inner) => isNestedDeeperThan(inner, levels - 1))
	);
}
