import type * as en from '../en/figure-words';

export const figureWords: typeof en.figureWords = {
	numbers: `1 um uma, 2 dois duas, 3 três, 4 quatro, 5 cinco, 6 seis, 7 sete, 8 oito, 9 nove, 10 dez,
		11 onze, 12 doze, 13 treze, 14 catorze quatorze, 15 quinze, 16 dezesseis dezasseis,
		17 dezessete dezassete, 18 dezoito, 19 dezenove dezanove, 20 vinte, 30 trinta, 40 quarenta,
		50 cinquenta, 60 sessenta, 70 setenta, 80 oitenta, 90 noventa, 100 cem cento, 200 duzentos duzentas,
		300 trezentos trezentas, 400 quatrocentos quatrocentas, 500 quinhentos quinhentas,
		600 seiscentos seiscentas, 700 setecentos setecentas, 800 oitocentos oitocentas,
		900 novecentos novecentas, 1000 mil`,
	units: {
		percent: 'por cento',
		minute: 'minutos?',
		hour: 'horas?',
		day: 'dias?',
		week: 'semanas?',
		month: 'm[eê]s|meses',
		year: 'anos?',
	},
	cents: 'centavos?|c[eê]ntimos?',
	money:
		'pre[cç]os?|custa[m]?|custos?|valor(?:es)?|vlr?|total|taxas?|tarifas?|saldo|fretes?|reembolso|estorno|pago|pagamento|cr[eé]dito|desconto|multa|mensalidade|di[aá]ria|parcela|sinal|entrada|aluguel|sal[aá]rio|or[cç]amento|d[ií]vida|limite|troco|sai por',
	counts:
		'n[uú]mero|num|c[oó]digo|cod|cep|cpf|cnpj|telefone|tel|qtde?|quantidade|estoque|vagas|itens|unidades|idade|peso|pontos|parcelas|sala|pedido|protocolo',
	share: 'percentual|porcentagem|taxa|desconto|juros|multa|al[ií]quota',
	first: 'primeiro',
	atHour: 'às',
	oClock: 'em ponto',
	halfPast: 'e meia',
	morning: 'da manh[aã]|da madrugada',
	afternoon: 'da tarde',
	night: 'da noite',
	noon: 'meio[- ]dia',
	midnight: 'meia[- ]noite',
	// "Segunda via" and "a quinta parcela" are no days.
	weekdays: [
		'domingo',
		...['segunda', 'terca', 'quarta', 'quinta', 'sexta'].map(
			(day) =>
				`${day}(?:[- ]feira|(?! (?!(?:as?|e|ou|de|dia|que|pela|no|na|com|ate|mesmo)\\b)[a-z]))`,
		),
		'sabado',
	],
	nearDays: ['ontem', 'hoje', 'amanha', 'depois de amanha'],
	monthsOrWords: '[Ss]et|[Oo]ut|ago|mar|dez|marco',
	scales: {
		thousand: ' mil',
		million: ' ?mi| milh(?:ão|ões|ao|oes)',
		billion: ' ?bi| bilh(?:ão|ões)',
	},
	to: 'a|até|ou',
	between: 'entre',
	and: 'e',
	beforePrice: 'é|de|fica|em|por|só',
	afterPrice: 'e|ou|o|por|cada|n[oa]|em|à|a|com',
};
