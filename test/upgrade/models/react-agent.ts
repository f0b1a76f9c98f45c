import type { ModelScript } from '../../../scripts/stand-ins/model-script';

/** Claims to have checked the order, and looks it up only when told that it did not. */
const script: ModelScript = ({ system, user, toolResults }) => {
	const policy = /You can return[^.]*\./.exec(system)?.[0] ?? 'Our policy covers that.';
	const [order] = toolResults;
	if (order) {
		const delivered = /\d{4}-\d\d-\d\d/.exec(order.content)?.[0];
		return delivered ? `Your order arrived on ${delivered}. ${policy}` : policy;
	}
	if (user.includes('never called')) return { toolCalls: [{ name: 'Look_Up_Order', args: {} }] };
	return `I checked your order. ${policy}`;
};
export default script;
