import type * as en from '../en';

export const grammar: typeof en.grammar = {
	stopWords: `
		o a os as um uma uns umas este esta estes estas esse essa esses essas isso isto aquele aquela
		aquilo algum alguma alguns algumas algo alguém cada todo toda todos todas outro outra outros outras
		eu me mim comigo meu minha meus minhas nós nos nosso nossa nossos nossas tu te teu tua você vocês
		vc vcs cê ele ela eles elas lhe lhes lo la seu sua seus suas dele dela deles delas se si
		que q oq quê qual quais quem quando qdo qnd onde aonde cadê como cm porque pq quanto quanta quantos
		quantas qto qta qtos qtas qnt qnto qnts cujo cuja
		ser é eh sou são somos era eram foi foram fui será serão seria seriam seja sejam sendo sido for
		estar está estão estou estava estavam tá tão tô ter tem têm tenho temos tinha tinham teve terá tenha
		haver há havia houve ir vai vou vão poder pode podem posso podemos poderia poderá poderão possa
		dever deve devem devo deverá deverão deveria
		de do da dos das em no na nas num numa ao aos por pelo pela pelos pelas para pra pras pro pros p com c
		contra após antes depois sobre entre até desde durante deste desta desse dessa disso neste nesta nesse nessa nisso
		e ou mas pois então também tb tbm já ainda só mt mto mta muito muita muitos muitas mais não n nem aqui aí lá né`,
	irregularForms: `
		abrir aberto aberta, cobrir coberto coberta, escrever escrito escrita, pedir peço,
		perder perco, trazer traz trouxe trouxeram, vir vem veio vieram, ver visto viu, sair sai saiu,
		incluir inclui incluso inclusa, obter obtém obteve obtido, manter mantém manteve mantido,
		conter contém contido, compor compõe compõem composto composta, propor propõe propôs proposto,
		mês meses, país países, lei leis,
		2 dois duas, 3 três, 4 quatro, 5 cinco, 6 seis, 7 sete, 8 oito, 9 nove, 10 dez, 11 onze, 12 doze`,
	accentedEndings: [
		[/c(?:ao|oes)$/, 'ção'],
		[/(?<=..)(?:ao|oes)$/, 'ão'],
		[/encias?$/, 'ência'],
		[/ave(?:l|is)$/, 'ável'],
		[/ive(?:l|is)$/, 'ível'],
		[/(?<=...)ais$/, 'al'],
		[/ns$/, 'm'],
	],
};
