import { type Language, LANGUAGES, type Translated } from '../language';
import { wordSet } from './words';

/** Articles, pronouns, prepositions, auxiliaries and question words, with their chat spellings. */
export const STOP_WORDS: Translated<ReadonlySet<string>> = {
	en: wordSet(`
		a an the this that these those there here some any each every all both either other another such
		i me my mine myself we us our ours you your yours he him his she her hers it its itself they them
		their theirs someone anyone something anything u r ur im ive
		what which who whom whose when where why how whats hows wheres wat
		am is are was were be been being do does did done doing have has had having
		can could may might must shall should will would cannot
		s t d m ll re ve don doesn didn isn aren wasn weren haven hasn couldn wouldn won dont doesnt cant
		of in on at to for from by with about as into onto over under up out off through during between
		after before against among upon within per via than and or but if so because while whether then also too very just
		not no nor only still already yet ever even much many more most`),
	pt: wordSet(`
		o a os as um uma uns umas este esta estes estas esse essa esses essas isso isto aquele aquela
		aquilo algum alguma alguns algumas algo alguém cada todo toda todos todas outro outra outros outras
		eu me mim comigo meu minha meus minhas nós nos nosso nossa nossos nossas tu te teu tua você vocês
		vc vcs cê ele ela eles elas lhe lhes lo la seu sua seus suas dele dela deles delas se si
		que q oq quê qual quais quem quando qdo qnd onde aonde cadê como cm porque pq quanto quanta quantos
		quantas qto qnt qnto cujo cuja
		ser é eh sou são somos era eram foi foram fui será serão seria seriam seja sejam sendo sido for
		estar está estão estou estava estavam tá tão tô ter tem têm tenho temos tinha tinham teve terá tenha
		haver há havia houve ir vai vou vão poder pode podem posso podemos poderia poderá poderão possa
		dever deve devem devo deverá deverão deveria
		de do da dos das em no na nas num numa ao aos por pelo pela pelos pelas para pra pras pro pros p com c
		contra após antes depois sobre entre até desde durante deste desta desse dessa disso neste nesta nesse nessa nisso
		e ou mas pois então também tb tbm já ainda só muito muita muitos muitas mais não n nem aqui aí lá né`),
	es: wordSet(`
		el la los las lo un una unos unas este esta estos estas ese esa esos esas eso esto aquel aquella
		algún alguna algunos algunas algo alguien cada todo toda todos todas otro otra otros otras
		yo me mi mis conmigo nos nosotros nuestro nuestra nuestros nuestras tú te ti tus vos usted ustedes
		ud uds él ella ellos ellas le les su sus se sí
		que q k cuál cuáles quién quiénes cuándo dónde adónde cómo porque xq pq cuánto cuánta cuántos
		cuántas cuyo cuya
		ser es soy son somos era eran fue fueron será serán sería sea sean siendo sido
		estar está están estoy estaba tener tiene tienen tienes tengo tenemos tenía tuvo
		haber hay ha han he has había hubo ir va voy van poder puede pueden puedes puedo podemos podría
		deber debe deben debo debería
		de del en a al por x para pa con contra tras antes después sobre entre hasta desde durante hacia
		y e o u pero pues entonces también tb ya aún todavía solo muy mucho mucha muchos muchas más no ni
		aquí acá ahí allí`),
};

/** The language whose stop words are commonest among these folded words. */
export function guessLanguage(words: readonly string[], fallback: Language): Language {
	const count = (language: Language): number =>
		words.filter((word) => STOP_WORDS[language].has(word)).length;
	return LANGUAGES.reduce((best, next) => (count(next) > count(best) ? next : best), fallback);
}
