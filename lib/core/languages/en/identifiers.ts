export const identifiers = {
	/** Words in an argument's name. Under these, any single word is an ID. */
	always: 'id ids uuid guid sku skus',
	/** Under these, one with a digit is. */
	withDigit:
		'code codes number numbers no ref reference order ticket invoice account booking reservation tracking coupon voucher iban',
	phones: 'phone mobile whatsapp tel telephone',
	addresses: 'email emails mail to cc bcc recipient recipients',
	/** Under these stands a quantity, or an ID that the caller is meant to make up. */
	never:
		'new idempotency request correlation trace nonce amount total price value date time count quantity qty of by',
	/** Values that name no record. */
	stock: 'primary default me self all any auto current new none null undefined',
	invented: (fields: string) =>
		`Neither the customer, a tool nor the agent's input gave ${fields}.`,
};
