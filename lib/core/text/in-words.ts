/** A program's name for something as a person would write it: "order.unitPrice" is "Order unit price". */
export function inWords(name: string | readonly string[]): string {
	const steps = typeof name === 'string' ? name.split('.') : name;
	const words = steps
		// People count a list from one.
		.map((step) => (/^\d{1,4}$/.test(step) ? String(Number(step) + 1) : step))
		.join(' ')
		.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
		.split(/[\s_]+/)
		.filter(Boolean)
		.map((word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word))
		.map((word) => (/^(id|url|sku|cpf|cnpj|cep|vat|iban)$/.test(word) ? word.toUpperCase() : word))
		.join(' ');
	return words.charAt(0).toUpperCase() + words.slice(1);
}
