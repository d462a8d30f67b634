"""J1 to J3 and the family filter, in the languages other than English."""

import subprocess
import sys
from itertools import pairwise

import pytest

from parlour import languages
from parlour.decks import packs
from parlour.engine import guesses
from parlour.engine.cards import Card, in_language
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster, is_very_name, judge_person, judge_word, name_in
from parlour.engine.judging.dictionaries import MOST_GUEST_LANGUAGES, load
from parlour.engine.judging.letters import folded
from parlour.engine.judging.titles import titles
from parlour.engine.manners import is_rude

OTHERS = [language for language in languages.available() if language != "en"]


def cases(**by_language):
    """Each is written "guess = secret", and a secret may end in ": category"."""
    return [
        (language, *(side.strip() for side in case.split("=")))
        for language, text in by_language.items()
        for case in text.split(";")
    ]


def verdict(language, guess, secret, **options):
    load(language)
    card = Card(*secret.split(": "))
    return judge_word(guess, card, Roster([card], language), **options)


SAME = cases(
    es="""lapices = lápiz; camiones = camión; velas = vela; bota = botas; osos polares = oso polar;
    la gata = gato: animal; perritos = perro: animal; nadando = nadar; nadar = nadando; 7 = siete;
    camión de basura = camión de la basura; ¿Es un tren? = tren; creo que es el sol, ¿no? = sol;
    sal y pimienta = sal & pimienta; sera una nube = nube; is it a tren? = tren""",
    fr="""chevaux = cheval; des yeux = œil; hiboux = hibou; pommes de terre = pomme de terre;
    choux-fleurs = chou-fleur; de l'eau = eau; l’île = île; boulangère = boulanger: job;
    je pense que c'est un train = train; est-ce qu'il s'agit d'un pont ? = pont; cest un nid = nid;
    chateaux d’eau = château d'eau; un lit peut-être ? = lit""",
    de="""Häuser = Haus; Maeuse = Maus; Museen = Museum; Bären = Bär; Kuehlschraenke = Kühlschrank;
    Zahn Bürste = Zahnbürste; Zahn-Bürsten = Zahnbürste; Lehrerinnen = Lehrer: job;
    Kätzchen = Katze: animal; Ist es ein Zug? = Zug; ich glaube, das ist ein Hut = Hut;
    könnte es ein Zelt sein? = Zelt; Handschuh = Handschuhe; fuenf = 5""",
    pt="""leões = leão; pães = pão; anéis = anel; nuvens = nuvem; flores = flor;
    uma leoa = leão: animal; gatinho = gato: animal; acho que é um trem = trem;
    será que e o sol? = sol; estrelas-do-mar = estrela do mar""",
    it="""funghi = fungo; le uova = uovo; uomini = uomo; pirati = pirata; arance = arancia;
    un'ape = ape; l'isola = isola; gattino = gatto: animal; pittrice = pittore: job;
    secondo me è un treno = treno; e' il sole? = sole; ferri da stiro = ferro da stiro""",
    nl="huizen = huis; het boek = boeken",
)
MISSPELT = cases(
    es="sanaoria = zanahoria; cabayo = caballo; uebo = huevo; elefnate = elefante",
    fr="bato = bateau; éléfant = éléphant; giraffe = girafe",
    de="Fahrad = Fahrrad; Fogel = Vogel; Zwibel = Zwiebel",
    pt="jirafa = girafa; xave = chave; palhasso = palhaço",
    it="squola = scuola; conilio = coniglio; farfala = farfalla",
    nl="olifnat = olifant",
)
OTHER_WORDS = cases(
    es="""cabello = caballo; puerta = puerto; foco = foca: animal; casar = casa; baca = vaca;
    bolsillo = bolso; caballa = caballo: animal; esposa = esposas; gato o perro = gato;
    casa de muñecas = casa""",
    fr="poison = poisson; cours = cour; désert = dessert; chat ou chien = chat; mono = moto",
    de="Küche = Kirche; Eisen = Eis; Reise = Reis; Brötchen = Brot; Hund oder Katze = Hund",
    pt="mães = mão; bola = bolo; galinha = galo: animal; cavalo = cabelo",
    it="cappello = capello; porta = porto; mulino = mulo: animal; sola = sole",
    nl="paard = baard",
)


@pytest.mark.parametrize(("language", "guess", "secret"), SAME)
def test_j1_forms_articles_and_the_words_around_a_guess_make_no_difference(language, guess, secret):
    assert verdict(language, guess, secret, exact=True) == "right"


@pytest.mark.parametrize(("language", "guess", "secret"), MISSPELT)
def test_j2_a_misspelling_is_right_unless_spelling_must_be_exact(language, guess, secret):
    assert verdict(language, guess, secret) == "right"
    assert verdict(language, guess, secret, exact=True) == "close"


@pytest.mark.parametrize(("language", "guess", "secret"), OTHER_WORDS)
def test_j2_another_real_word_or_a_list_is_not_right(language, guess, secret):
    assert verdict(language, guess, secret) != "right"


def test_j1_a_word_that_two_cards_share_is_right_for_either_but_their_texts_are_not():
    cards = fruit, job = Card("avocat (fruit)"), Card("avocat (métier)")
    roster = Roster(cards, "fr")
    for guess in ("avocat", "c'est un avocat ?", "avocats"):
        assert [judge_word(guess, card, roster) for card in cards] == ["right", "right"]
    assert judge_word(fruit.text, job, roster) != "right"


def test_j1_a_form_that_is_another_card_belongs_to_that_card():
    cards = [Card("gato", "animal"), Card("gata", "animal")]
    assert judge_word("las gatas", cards[0], Roster(cards, "es")) == "close"


NAMED = cases(
    es="""¿Eres Hardy y Laurel? = Laurel y Hardy; la reina Isabel segunda = Isabel II;
    el señor Quill = Pat Quill; Yoda de La guerra de las galaxias = Yoda""",
    fr="""c'est Obélix et Astérix = Astérix et Obélix; le roi Louis quatorze = Louis XIV;
    tata Odile = tante Odile; Arc = Jeanne d'Arc""",
    de="""Moritz und Max = Max und Moritz; Heinrich der Achte = Heinrich VIII;
    Bist du Yoda aus Star Wars? = Yoda; Omi Erna = Oma Erna""",
    pt="acho que é o Pelé = Pelé; Jerry e Tom = Tom e Jerry; titia Ana = tia Ana",
    it="sei Ollio e Stanlio? = Stanlio e Ollio; il dottor Rossi = Mario Rossi",
)
SOMEBODY_ELSE = cases(
    es="señor Ruiz = señora Ruiz; los = Carlos de los Ríos; príncipe de Persia = Príncipe",
    fr="Louis seize = Louis XIV; oncle Camille = tante Camille",
    de="Herr Holle = Frau Holle; Max = Max und Moritz",
    pt="dos = Ana dos Santos",
    it="zio Andrea = zia Andrea; della = Piero della Francesca",
)


@pytest.mark.parametrize(("language", "guess", "secret"), NAMED + SOMEBODY_ELSE)
def test_j3_titles_particles_and_duos(language, guess, secret):
    found = judge_person(guess, Card(secret), Roster([Card(secret)], language))
    assert found == ("right" if (language, guess, secret) in NAMED else "wrong")


def test_j2_a_word_of_the_guessers_language_is_no_misspelt_name():
    cards = [Card("Bob Marley"), Card("Pablo Picasso")]
    deck = Deck(cards, Roster(cards))
    assert guesses.judge_person("picazo", cards[1], deck, "en") == "right"
    assert guesses.judge_person("picazo", cards[1], deck, "es") == "wrong"


def test_l4_an_own_card_may_be_guessed_in_a_sentence_of_the_guessers_language():
    cards = [Card("lighthouse"), Card("Pat Quill")]
    deck = Deck(cards, Roster(cards), own=2)
    assert guesses.judge_word("¿Es un lighthouse?", cards[0], deck, "es") == "right"
    assert guesses.judge_person("je pense que c'est Quill", cards[1], deck, "fr") == "right"
    assert is_very_name("Ist es Pat Quill?", "Pat Quill", "de")


def test_p13_an_elided_name_is_noticed_and_a_particle_is_no_name():
    assert name_in("la potion d'Astérix", Card("Astérix"), "fr") == "full"
    assert name_in("una torre della città", Card("Piero della Francesca"), "it") is None


@pytest.mark.parametrize(
    ("language", "rude", "polite"),
    [
        (
            "es",
            "coño, m1erda, hijo de puta, fuck",
            "cono, Kike, disputa, pollo, concha, en retardo",
        ),
        ("fr", "merde, quel con, ta gueule, shit", "en retard, chili con carne, pique-nique, cône"),
        ("de", "Scheiße, Scheisskerl, Ärsche, bitch", "dick, Barsch, Marsch, Moses, Kuchen"),
        ("pt", "porra, foda-se, CUZÃO, fuuuck", "computador, cubo, pica-pau, rola"),
        ("it", "cazzo, vaffanculo, porco dio, wanker", "arse, fico, cavallo di Troia, porco"),
        ("en", "retard, a dick", "con, bite, puta, Dick"),
        ("nl", "fuck", "fiets"),
    ],
)
def test_the_family_filter_goes_by_the_authors_language(language, rude, polite):
    assert [text for text in rude.split(", ") if not is_rude(text, language)] == []
    assert [text for text in polite.split(", ") if is_rude(text, language)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_a_judge_that_lets_its_cards_be_typed(language):
    assert (languages.FOLDER / language / "judge.toml").exists()
    assert titles(language).keys() > titles("en").keys()
    for kind in ("words", "people"):
        cards = packs.deck(kind, packs.choose(["all"]))
        texts = [in_language(card, kind, language).text for card in cards]
        assert [text for text in texts if is_rude(text, language)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_j2_no_card_is_right_for_one_that_begins_alike(language):
    cards = packs.deck("words", packs.choose(["all"]))
    cards = [in_language(card, "words", language) for card in cards]
    roster = Roster(cards, language)
    ordered = sorted(cards, key=lambda card: folded(card.text))
    pairs = [*pairwise(ordered), *pairwise(reversed(ordered))]
    assert [(a.text, b.text) for a, b in pairs if judge_word(a.text, b, roster) == "right"] == []


def test_a_guest_language_that_made_room_for_others_is_judged_without_its_dictionary():
    house = Card("huis")
    roster = Roster([house], "nl")
    load("nl")
    assert judge_word("huizen", house, roster) == "right"
    for number in range(MOST_GUEST_LANGUAGES):
        load(f"x{number}")
    assert [judge_word(guess, house, roster) for guess in ("huizen", "het huis")] == [
        "wrong",
        "right",
    ]


def test_english_loads_no_other_dictionary():
    script = """if True:
        from parlour.engine import guesses
        from parlour.engine.judging import dictionaries
        dictionaries.Dictionary.__init__ = None
        guesses.warm_up()"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
