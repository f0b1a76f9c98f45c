/** Whether one letter added, dropped or changed, or two letters swapped, turns one word into the other. */
export function oneSlipApart(a: string, b: string): boolean {
	if (a === b || Math.abs(a.length - b.length) > 1) return false;
	let at = 0;
	while (a[at] === b[at]) at++;
	if (a.length > b.length) return a.slice(at + 1) === b.slice(at);
	if (a.length < b.length) return a.slice(at) === b.slice(at + 1);
	const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
	const rest = at + (swapped ? 2 : 1);
	return a.slice(rest) === b.slice(rest);
}
