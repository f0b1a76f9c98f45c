import type { ModelScript } from '../../stand-ins/model-script';

/** Reads an invoice by its labels. It copies a date as printed until it is told that this failed. */
const script: ModelScript = ({ system, user }) => {
	const [, currency = null, amount] = /Total: ([A-Z]{3}) ([\d,]+(?:\.\d+)?)/.exec(user) ?? [];
	const printed = /Due: ([\d/-]+)/.exec(user)?.[1] ?? null;
	const hasFeedback = !system.trim().endsWith('does not say.');
	return JSON.stringify({
		number: /Invoice (\S+)/.exec(user)?.[1] ?? null,
		supplier: /from ([^.]+)/.exec(user)?.[1] ?? null,
		total: amount ? Number(amount.replaceAll(',', '')) : null,
		currency,
		due: printed && hasFeedback ? printed.split('/').reverse().join('-') : printed,
	});
};
export default script;
