// The words of a list of choices, and of a model's answer. Each entry has commas between.
export const choiceWords = {
	columns: {
		value: 'value, choice, option, model',
		description: 'description, when to use',
		aliases: 'aliases, alias, synonyms, synonym, other names',
		enabled: 'enabled, active, is active, is enabled, available, allowed',
		disabled: 'disabled, inactive',
		segments: 'segment, segments',
	},
	/** Headers that name the choice where no column above does, the surest first. */
	naming: {
		name: 'name',
		product: 'product',
		item: 'item',
		dish: 'dish',
		service: 'service',
		flavour: 'flavor, flavour',
		plan: 'plan',
		course: 'course',
		title: 'title',
		choices: 'choices, options',
	},
	vaguer: {
		value: '',
		category: 'category',
		intent: 'intent',
	},
	prices: 'price, cost',
	serials: 'id, code, sku, ref, n, no, number',
	/** These three leave the meaning of an answer alone when they stand in front of it. */
	nouns: `answer, response, result, output, choice, option, selection, decision, value, name,
		label, model, category, categories, class, classification, intent, topic, type,
		team, department, queue, route, agent, tool, language, tag, product, plan, code,
		sku, item, status, priority, action, area, group, skill, provider, verdict,
		sentiment, llm, ai, engine, destination, city, country, region, state, store,
		branch, service, size, color, template`,
	verbs: 'is, are, be, choose, chose, pick, select, use, recommend',
	fillers: `the, my, our, i, i'd, would, will, final, best, right, correct, most, suitable,
		appropriate, chosen, selected, recommended, suggested, for, this, task, request, id,
		programming, to`,
	negations: `no, not, non, never, none, neither, nor, without, except, but, cannot, dont, don't,
		isn't, can't, won't`,
	misgivings: `avoid, wrong, worst, bad, incorrect, rejected, excluded, maybe, perhaps, or,
		actually, instead, wait`,
	/** Fields of a JSON answer that comment on the choice, and cannot be it. */
	comments: `reason, reasoning, rationale, explanation, justification, why, thought, thoughts,
		confidence, score`,
	/** In a column of segments. */
	everyone: '*, all, any, everyone',
	/** They open the reason that follows an answer. */
	grounds: 'because, since, based on',
};
