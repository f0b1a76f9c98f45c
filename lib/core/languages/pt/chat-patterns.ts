import type * as en from '../en';

export const chatPatterns: typeof en.chatPatterns = {
	greeting:
		/bom dia{1,9}|boa (?:tarde|noite)e{0,9}|(?:tudo|td) (?:bem|bom|certo)(?: (?:com|c) (?:voc[eê]s?|vcs?)| por a[ií])?|como vai voc[eê]|(?:bom|[oó]timo) (?:fim de semana|final de semana|fds|trabalho)|boa semana|boas festas|feliz (?:natal|ano novo)/,
	measure: /(?:quanto|qto|qnto?) tempo/,
	textTask:
		/^(?:(?:por favor|pode|voce pode),? ){0,2}(?:resum(?:a|e|ir)|tradu(?:za|z|zir)|reescrev(?:a|e|er)|corri(?:ja|ge|gir)) (?:isso|isto|(?:o|este|esse|esta|essa) (?:texto|mensagem|email))(?: p(?:a?ra) mim)?(?: (?:para o|para|em) (?:ingles|portugues|espanhol))?(?:,? por favor)?(?:[.!?]{0,3}$|:[^?]*$)/,
	introduction:
		/^(?:(?:o )?meu nome e|(?:eu )?me chamo|chamo me) \w+(?: \w+){0,3}$|^(?:(?:eu )?sou|aqui e) [ao] \w+(?: \w+)?$/,
	question:
		/^(?:(?:e|em|de|a|para|pra|por|com|ate) )?(?:qual|quais|quem|quando|qdo|onde|cade|como|quant[oa]s?|qn?t[oa]?s?|(?:o )?q(?:ue)?(?= (?!bom|otimo|legal|pena)\w)|o que|oq|por que|pq)\b|^(?:e )?(?:aceita|faz(?! sentido)|vende|entrega|atende|abre|funciona|precisa|parcela|emite|inclui|demora|tem|ha|existem?|voces|vcs|sera que|e (?:possivel|preciso|necessario)|(?!tambem|ontem|ninguem|alguem|homem|foram)\w{3,}[ae]m(?<!gem))\b|\b(?:posso|da pra|da para|(?:voces|vcs) (?:tem|\w+[ae]m))\b/,
	openQuestion:
		/\b(?:qual|quais|quem|quando|onde|cade|como|quant[oa]s?|qn?t[oa]?s?|qdo|que|q|oq|pq)\b/,
	wishToKnow:
		/\b(?:(?:quero|queria|gostaria de|gostava de|preciso(?: de)?) (?:saber|perguntar|entender)|saber (?:se|sobre|qua\w+|como)|sabe (?:se|dizer|qua\w+)|me (?:diz|diga|dizer|fala|informa|informe|informar)|quis dizer|me refiro|perguntando|recomenda\w*|expli(?:ca|car|que|quem)|(?:duvidas?|informac(?:ao|oes)) (?:sobre|de|do|da))\b/,
	wish: /\b(?:quero|queria|qro|gostaria|gostava|preciso|prefiro|desejo|vou querer)\b/,
	request:
		/\b(?:pode|poderia|podia|consegue|podem|tem como) (?:me |por favor )?\w+r\b|^(?:e )?(?:me )?(?:cancel|mand|envi|pass|marc|agend|remarc|reserv|alter|mud|troc|coloc|tir|atualiz|confirm|estorn|desmarc|separ)[ae]\b/,
	account:
		/^(?:eu|(?:o |a )?(?:meu|minha)|sou|estou|to|tenho|fiz|recebi|fico|aguardo|vou|moro|\w{3,}ei)\b/,
	remark:
		/\b(?:obrigad[oa]+|obg|valeu|vlw|desculp[ae]|nossa|eu|vou|vamos|to|tava|estava|vim|vi|segue|confirmo|ja|(?!volei)\w{2,}ei)\b/,
	asksLive:
		/\b(?:ja \w+[oi]u|estoque|disponibilidade|disponive(?:l|is)|encaixe|vagas?(?! de)|horario (?:livre|vago|pra|para)|tem (?:o|a|ess[ea]|el[ea]|n[oa]))\b/,
	own: /\b(?:meus?|minhas?)\b/,
	definite: /^[dn]?(?:[oa]|ess[ea]|est[ea])$/,
	statement: /\b(?:eu|meu|minha|ele|ela|isso|(?<= )e|foi|era|esta|ta|sao|veio|\w{3,}ou)\b/,
	trouble:
		/\b(?:nao|nunca|quebrad[oa]|quebrou|defeito|errad[oa]|faltando|atrasad[oa]|duas vezes|erro|perdi|esqueci)\b/,
	complaint:
		/\b(?:(?:nao|n) (?:me )?(?:serviu|serviram|coube|couberam)|(?:ficou|ficaram|veio|vieram) (?:muito |mto? |meio )?(?:apertad|folgad|pequen|grand|curt|larg)[aoe]s?|(?:veio|vieram|chegou|chegaram) (?:(?:quebrad|rasgad|manchad|amassad|errad|trocad|danificad)[ao]s?|com defeito)|me arrependi(?: da compra)?)\b/,
	whereabouts:
		/^a?onde (?:(?:voces|vcs) (?:ficam|estao)|ficam?(?: a loja)?|e a loja)(?: localizad\w+)?$/,
	narrowing: /\b(?:em|n[oa]|para|pr[oa]|p)\b/,
	goesOn: /^(?:e|(?:eu )?(?:quis dizer|me refiro|(?:estou|to) perguntando))\b/,
	refersBack: /\b(?:isso|isto|ess[ea]s?|el[ea]s?|del[ea]s?|nel[ea]s?|disso|nisso|dess[ea]s?)\b/,
	prompt:
		/\b(?:(?:me )?(?:informe|envie|mande|confirme|diga|digite|escolha)|me (?:passa|passe|manda|diz)|preciso d[oa]s?)\b/,
	offer:
		/\b(?:posso (?:te |lhe )?ajud\w+|mais alguma|algo mais|(?:outra|sua|alguma) (?:duvida|pergunta)|gostaria de saber|o que (?:voce )?(?:deseja|precisa))\b/,
	listJoint: /\b(?:e|ou)\b/,
	numberedThing: /pedido|fatura|protocolo|reserva|cep/,
	asksWho: /\bquem\b/,
	asksWhen: /\b(?:quando|data|validade)\b/,
	asksWhere: /\b(?:onde|aonde)\b/,
	asksHow: /\b(?:como|procedimentos?|de que (?:forma|modo)s?)\b|\bo que .{0,20}fazer\b/,
	asksMeaning: /\bo que (?:e|sao|se entende|significa)\b|\bconsiste\b/,
	asksPrice:
		/\b(?:(?:quanto|qto|qnto?) (?:que |q )?(?:e|eh|custam?|fica|sai|ta|esta|cobram|pago)|precos?|presso|(?:qual|quais) (?:e |sao )?(?:os? |as? )?(?:valor|valores|custo|taxas?))\b/,
	statesPrice:
		/\b(?:gratis|gratuit[oa]s?|gratuitamente|sem (?:custo|taxa))\b|\b(?:preco|custa|valor)\b[ :="]{1,4}\d/,
	asksDeadline:
		/\b(?:prazos?|(?:quanto|qto|qnto?) tempo|quantos dias|(?:quanto|qto) demora|ate quando|quando (?:chega|vence))\b/,
	statesDeadline:
		/\b(?:imediat[oa]|imediatamente|na hora|mesmo dia|dia seguinte|qualquer momento|uma? (?:hora|dia|semana|mes|ano))\b|\d\) (?:dias|meses)/,
};
