"""What the words in a header say about its column."""

import re
from functools import lru_cache

_NAMES_BY_ROLE = {
    "words": """word words term terms expression vocab vocabulary front phrase headword lemma
        wort wörter begriff begriffe vokabel vokabeln vorderseite mot mots terme palabra palabras
        término parola parole palavra palavras woord woorden słowo kelime слово слова מילה كلمة
        単語 单词 词语 單詞 단어""",
    "people": """name names fullname person people personality personalities character characters
        celebrity celebrities guest guests who wer personen personnage personnages personaje
        personajes nom nombre nome naam personne persona имя שם الاسم 名前
        姓名 이름""",
    "questions": """question questions prompt prompts frage fragen pregunta preguntas domanda
        pergunta vraag вопрос 質問 问题 질문""",
    "text": "text card cards entry entries item items tile tiles",
    "category": """category categories group topic theme kategorie thema catégorie thème categoría
        categoria categorie tema категория""",
    "aliases": "alias aliases aka alsoknownas nickname nicknames synonym synonyms othernames "
    "spitzname surnom apodo",
    "note": "note notes description hint comment comments bio notiz hinweis nota",
    "aside": """id guid uuid no nr num number index rank count frequency freq year date tag tags
        level lesson chapter unit week difficulty type pos partofspeech gender article url link
        image audio source meaning meanings definition definitions translation translations back
        gloss example examples sentence reading pronunciation ipa romaji pinyin furigana
        occupation profession nationality born age score points status bedeutung übersetzung
        rückseite artikel beispiel traduction définition traducción definición significado
        traduzione tradução vertaling перевод 意味 読み 拼音 뜻""",
    "other": """english german french spanish italian portuguese dutch russian polish swedish
        turkish greek latin hebrew arabic hindi japanese chinese korean vietnamese thai czech
        danish norwegian finnish hungarian ukrainian indonesian deutsch englisch französisch
        spanisch latein français anglais allemand espagnol español inglés italiano inglese
        português inglês nederlands engels polski svenska русский английский 日本語 英語 中文 한국어
        hiragana katakana kanji kana hanzi simplified traditional title label value key answer
        country capital show singular plural infinitive""",
    "forename": "firstname forename givenname vorname prénom",
    "surname": """surname lastname familyname nachname familienname nomdefamille apellido
        apellidos cognome""",
}
_ROLES = {name: role for role, names in _NAMES_BY_ROLE.items() for name in names.split()}
_LANGUAGE_CODES = {"en", "de", "fr", "es", "it", "pt", "nl", "ru", "pl", "ja", "zh", "ko"}
CARD_ROLES = ("words", "people", "questions", "text")
_DETAIL_ROLES = ("category", "aliases", "note", "aside")

# What tables are about: each line is one idea, in several languages. These are everyday words as
# well, so it takes more than one of them to make a header.
_SUBJECT_LINES = """animal animals animaux animales tier tiere creature creatures species
    pet pets haustier haustiere mascota mascotas
    habitat habitats hábitat lebensraum milieu
    food foods essen nahrung aliment aliments nourriture comida alimento alimentos diet
    fruit fruits obst frucht fruta frutas
    vegetable vegetables gemüse légume légumes verdura verduras
    plant plants pflanze pflanzen plante plantes planta plantas
    color colors colour colours farbe farben couleur couleurs colores
    place places location ort orte lieu lieux lugar lugares
    country countries land länder pays país países
    city cities stadt städte ville villes ciudad ciudades
    capital hauptstadt capitale
    continent kontinent continente region région región
    thing things object objects ding gegenstand objet objets objeto objetos cosa
    material matériau matière
    element elements élément elemento
    symbol symbole símbolo
    planet planets planète planeta
    size größe taille tamaño
    shape shapes form forme forma
    sound geräusch sonido
    use function purpose funktion fonction función
    job jobs role beruf berufe rolle métier métiers profesión
    sport sports sportart deporte deportes
    instrument instruments instrumento
    noun nouns nomen substantiv sustantivo
    verb verbs verben verbe verbes verbo verbos
    adjective adjectives adjektiv adjectif adjetivo
    opposite antonym gegenteil contraire contrario
    subject field fach domaine campo
    class klasse classe clase
    relation relationship verwandtschaft parenté parentesco
    scientist scientists author authors artist artists singer actor athlete inventor
    book books film films movie movies song songs buch livre libro"""
_SUBJECTS = {
    name: idea for idea, line in enumerate(_SUBJECT_LINES.splitlines()) for name in line.split()
}


def words_in(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:60]).casefold())


@lru_cache(maxsize=1024)
def role(label: str) -> str:
    """What a column with this header holds: a key of `_NAMES_BY_ROLE`, or nothing."""
    return _ROLES.get("".join(words_in(label)), "")


def hinted_roles(label: str) -> set[str]:
    """The roles named within a longer header, such as "German word" or "Raw_Guest_List"."""
    words = words_in(label)
    return {_ROLES[word] for word in words if word in _ROLES} if len(words) <= 4 else set()


def describes_cards(label: str) -> bool:
    """Whether a header ends in a detail's name, as "English meaning" and "word type" do."""
    return (role(label) or role("".join(words_in(label)[-1:]))) in _DETAIL_ROLES


def is_label(cell: str) -> bool:
    return bool(role(cell) or hinted_roles(cell)) or cell.casefold() in _LANGUAGE_CODES


def names_columns(row: list[str]) -> bool:
    """Whether a row reads as a header by its words alone."""
    cells = [cell for cell in row if cell]
    exact = sum(bool(role(cell)) for cell in cells)
    labels = sum(map(is_label, cells))
    return len(cells) > 1 and (labels == len(cells) or (exact > 0 and 2 * labels >= len(cells)))


def is_subject(cell: str) -> bool:
    return cell.casefold() in _SUBJECTS


def names_subjects(row: list[str]) -> bool:
    """Whether a row reads as "Animal, Habitat" does. "Animal, Tier" is a word and its meaning."""
    cells = [cell.casefold() for cell in row if cell]
    ideas = {_SUBJECTS.get(cell, cell) for cell in cells if is_subject(cell) or role(cell)}
    return len(ideas) > max(1, len(cells) / 2)


def names_one_subject(row: list[str]) -> bool:
    return (
        len(row) > 1
        and is_subject(row[0])
        and all(map(is_subject, row))
        and not names_subjects(row)
    )
