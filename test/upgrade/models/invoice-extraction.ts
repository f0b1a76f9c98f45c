import { readAmount } from '../../../lib/core/values/amount';
import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** Reads an invoice by its labels. The second reading takes a smudged digit for 7, the first for 1. */
const script: ModelScript = ({ system, user }) => {
	const text = user.replace('?', system.startsWith('Audit') ? '7' : '1');
	const [, currency = null, amount] = /Total: (\w+) ([\d.,]*\d)/.exec(text) ?? [];
	const total = readAmount(amount);
	const invoice = {
		number: /Invoice (\S+)/.exec(text)?.[1] ?? null,
		supplier: /from ([^.]+)/.exec(text)?.[1] ?? null,
		total: total.kind === 'number' ? total.value : null,
		currency,
		due: /Due: ([\d/]+)/.exec(text)?.[1] ?? null,
	};
	// It copies the date as printed until feedback reminds it of the format.
	if (invoice.due && user.includes('YYYY-MM-DD'))
		invoice.due = invoice.due.split('/').reverse().join('-');
	return `Here is the data:\n\`\`\`json\n${JSON.stringify(invoice)}\n\`\`\``;
};
export default script;
