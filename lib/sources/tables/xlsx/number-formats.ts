import { DAY_MS } from '../../../core/time/units';
import type { Cell } from '../grid';
import { elements } from './xml';

const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
/** Excel's own limit. */
const MAX_FORMAT_LENGTH = 255;
/** The built-in formats that change what a number means. A file gives only their IDs. */
const BUILT_IN: [ids: number[], code: string][] = [
	[[9, 10], '0%'],
	[[14, 15, 16, 17, 22], 'd'],
	[[18, 19, 20, 21, 45, 46, 47], 'h'],
];

export type NumberFormat = (value: number) => Cell;

/** Excel keeps 15 digits, and stores 0.3 as 0.30000000000000004. */
export function plainNumber(value: number): number {
	return Number(value.toPrecision(15));
}

function formatFor(code: string, epoch: number): NumberFormat {
	const mask = code.replace(/[\\"]/g, '');
	// Codes such as 007 or 01310-100, which are numbers shown with their zeros.
	if (/^00[0\-./ ]*$/.test(mask) && !/^0+\.0+$/.test(code)) {
		return (value) => {
			if (!Number.isSafeInteger(value) || value < 0) return value;
			const digits = [...String(value)];
			const shown = [...mask]
				.reverse()
				.map((mark) => (mark === '0' ? (digits.pop() ?? '0') : mark));
			return digits.join('') + shown.reverse().join('');
		};
	}
	const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
	if (symbols.includes('%')) return (value) => `${plainNumber(value * 100)}%`;
	if (!/[dmyhs]/i.test(symbols)) return plainNumber;
	return (value) => {
		const moment = new Date(epoch + Math.round((value * DAY_MS) / 1000) * 1000);
		if (Number.isNaN(moment.getTime())) return value;
		const text = moment.toISOString().slice(0, 19);
		return value < 1 ? text.slice(11) : text.replace('T00:00:00', '');
	};
}

/** For each cell style, how its numbers read: as they are, as a code, a percentage or a date. */
export function readNumberFormats(stylesXml: string, from1904: boolean): NumberFormat[] {
	const codes = new Map(BUILT_IN.flatMap(([ids, code]) => ids.map((id) => [id, code] as const)));
	for (const { numFmtId, formatCode = '' } of elements(stylesXml, 'numFmt', 'numFmts')) {
		codes.set(Number(numFmtId), formatCode.slice(0, MAX_FORMAT_LENGTH));
	}
	return elements(stylesXml, 'xf', 'cellXfs').map(({ numFmtId }) =>
		formatFor(codes.get(Number(numFmtId)) ?? '', from1904 ? EPOCH_1904 : EPOCH_1900),
	);
}
