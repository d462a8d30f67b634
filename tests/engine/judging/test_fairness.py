"""Guesses as people type them, judged as `parlour judge` does: `guess = secret`."""

from random import Random

import pytest

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, judge_person, judge_word, name_in, same_guess

WORDS, PEOPLE = Roster(builtin.words()), Roster(builtin.people())


def cases(text):
    pairs = [" ".join(pair.split()).split(" = ") for pair in text.split(";")]
    return pytest.mark.parametrize(("guess", "secret"), pairs)


def word(guess, secret):
    return judge_word(guess, WORDS.card_named(secret) or Card(secret), WORDS)


def person(guess, secret):
    return judge_person(guess, PEOPLE.card_named(secret) or Card(secret), PEOPLE)


@cases("""shop = shopping; knit = knitting; paint = painting; sings = singing; sang = singing;
    slept = sleeping; fish = fishing; scuba dive = scuba diving; dive = scuba diving;
    hikes = hiking; laughed = laughing; read = reading; camp = camping; cries = crying;
    sky dive = skydiving; ran = running; jog = running; ski = skiing; skis = skiing;
    sneeze = sneezing; cook = cooking; kisses = kissing; vote = election; to dance = dancing;
    swimming = swim; swam = swim; lying = lie; tie = tying; skate = skating; build = building;
    ice skate = ice skating; whistling = whistle; skateboarding = skateboard; jump = to jump;
    leaf = leaves; wolves = wolf; teeth = tooth; octopi = octopus; cavemen = caveman;
    child = children; criteria = criterion; women = woman; Pikachus = Pikachu; pea = peas;
    travel = travelling; dyeing = dye; surf = surfing; snowboard = snowboarding; zebras = zebra;
    needle = needles; ate = eating; go fishing = fishing; jugle = juggling; fence = fencing;
    text = texting; scissor = scissors; hooves = hoof; analyses = analysis""")
def test_j1_another_form_of_the_word_is_right(guess, secret):
    assert word(guess, secret) == "right"


@cases("""dancer = dancing; singer = singing; singe = singing; bake = baker; farm = farmer;
    see = saw; rise = rose; dive = dove; bore = bear; bearing = bear; light = lightning;
    ear = earring; even = evening; her = herring; stock = stocking; kin = king; angle = fishing;
    bowl = bowling; box = boxing; boxing = box; boxes = boxing; parachute = skydiving;
    universe = university; organ = organization; good = better; leave = leaf; leave = left;
    hop = hoping; hope = hopping; star = staring; car = caring; wick = wicked; be = bed; be = bee;
    see = seed; new = news; rule = ruler; toast = toaster; moth = mother; sin = sing;
    training = train; singeing = singing; banking = bank; taxis = taxes; wed = weed; die = dyeing;
    grind = ground; plane = planning; mine = miner; bite = bit""")
def test_j1_a_word_that_only_shares_a_stem_is_not(guess, secret):
    assert word(guess, secret) != "right"


@cases("""Is it an elephant? = elephant; I think it's a kite = kite; maybe a piano = piano;
    it’s the moon! = moon; its a dog = dog; a horse maybe? = horse; Could it be cheese = cheese;
    are they scissors? = scissors; how about a tent = tent; umm... penguin? = penguin;
    is it a girafe? = giraffe; Yoda from Star Wars = Yoda; my guess is pizza = pizza;
    I'd say a castle = castle; oh, is it dance? = dancing; It must be a robot, right? = robot;
    is the word "apple"? = apple; ok so it's a ladder = ladder; some rice = rice;
    is it maybe a frog = frog; It's a Wonderful Life = It's a Wonderful Life;
    is it It's a Wonderful Life? = It's a Wonderful Life; maybe = maybe; I think = I think;
    is it From Russia with Love = From Russia with Love; I think its a well = well;
    I'm going to say tiger = tiger; that's a whale isn't it = whale; is it a bus?? 🚌 = bus""")
def test_j1_the_words_around_a_guess_make_no_difference(guess, secret):
    assert word(guess, secret) == "right"


@cases("""is it a cat or a dog? = cat; is it a cat or a dog? = dog; maybe cat, maybe dog = cat;
    maybe cat maybe dog = dog; is it a cat? is it a dog? = dog; cat (or dog) = cat; not a cat = cat;
    it isn't a cat = cat; it's not a cat = cat; is it = cat; cat food = cat; well water = water;
    is it a hot dog = dog; cat from dog, cow = cat; cat/dog = cat; cat and dog = cat;
    Russia = From Russia with Love; is it a house? = horse; far = far from home;
    is it a sea horse = horse""")
def test_j2_a_list_or_another_answer_stays_wrong_among_them(guess, secret):
    assert word(guess, secret) != "right"


@cases("""run = run (verb); perro = perro (m.); mesa = la mesa (f); bat = bat [animal];
    accidentally = accident(ally); color = colo(u)r; colour = colo(u)r; shoes = shoe(s);
    go = (to) go; to go = (to) go; lamp (noun) = lamp (noun); lampp = lamp (noun);
    couch = sofa/couch; a lift = elevator / lift; sofas = sofa/couch; sofa/couch = sofa/couch;
    flat = apartment/flat (n.); ice lolly = popsicle/ice lolly; acdc = AC/DC; 24 7 = 24/7;
    猫 = 猫（ねこ）; actrice = acteur/actrice; amigo = amigo/a; amiga = amigo/a; Hund = Hund, der;
    Mercury = Mercury (planet); he = he/she/it; lamp = lamp, n.; lamp (n) = lamp""")
def test_j1_a_note_on_the_card_is_optional_and_either_side_will_do(guess, secret):
    assert word(guess, secret) == "right"


@cases("""noun = lamp (noun); m = gato (m); ally = accident(ally); AC = AC/DC; DC = AC/DC;
    24 = 24/7; 1 = 1/2; km = km/h; a = amigo/a; planet = Mercury (planet); 11 = 9/11;
    sofa/table = sofa/couch; to = (to) go""")
def test_j1_a_note_or_half_a_name_is_no_answer(guess, secret):
    assert word(guess, secret) != "right"


@cases("""Fuss = Fuß; Maedchen = Mädchen; Öl = Oel; Oel = Öl; gruen = grün; grun = grün;
    Fuesse = Füße; Kuehlschrank = Kühlschrank; Kuehlschrnak = Kühlschrank; TUER = die Tür;
    Haeuser = Häuser; smoerrebroed = smørrebrød; Aarhus = Århus; کتاب = كتاب; ايران = ایران;
    مدرسه = مدرسة; اسد = أسد; موسي = موسى; ۱۲ = ١٢; میخواهم = می‌خواهم; ş = ș; ijs = ĳs;
    м'яч = мʼяч; lampe = la lampe; eau = l’eau; l'arbre = arbre; fiets = de fiets;
    een huis = het huis; gato = o gato; zaino = lo zaino; amica = un'amica; uomini = gli uomini;
    einen Hund = der Hund; hus = ett hus; uma casa = casa; pain = du pain; قمر = القمر;
    σκύλος = ο σκύλος; l avion = l'avion; lavion = l'avion""")
def test_j1_keyboards_and_articles_make_no_difference(guess, secret):
    assert word(guess, secret) == "right"


@cases("""pot = poet; poet = pot; do = doe; blu = glue; Tor = Tür; ring = O-ring; train = L train;
    frame = A-frame; pod = iPod; كلب = قلب; fair = laissez-faire; can = canoe; shos = shoe box""")
def test_j1_but_they_join_no_two_words(guess, secret):
    assert word(guess, secret) != "right"


@cases("""Are you Elvis? = Elvis Presley; you're Marie Curie! = Marie Curie; maybe Shrek = Shrek;
    Is it Einstien? = Albert Einstein; I think you are Tom and Jerry = Tom and Jerry;
    Hmm, Batman? = Batman; Yoda from Star Wars = Yoda;
    Is it Anna and Elsa from Frozen? = Anna and Elsa; Dorothy from The Wizard of Oz = Dorothy Gale;
    Jenny from the Block = Jennifer Lopez; Jack and Rose in Titanic = Jack and Rose;
    Adele, I think = Adele; Prince the singer = Prince; the actor Tom Hanks = Tom Hanks;
    Madonna (singer) = Madonna; Sandra Oh? = Sandra Oh;
    Queen Elizabeth II of England = Queen Elizabeth II; is it the rock = Dwayne Johnson;
    Who is Mozart? = Wolfgang Amadeus Mozart; Is it Quill? = Pat Quill;
    is it Will Smith = Will Smith; Sting = Sting (singer); Bush = George Bush (the elder);
    Seal = Seal [musician]; Clark Kent = Superman/Clark Kent; Puff Daddy = Diddy / Puff Daddy;
    AC DC = AC/DC; Schroeder = Gerhard Schröder; Gerhard Schröder = Gerhard Schroeder;
    Bjoerk = Bjork; Juergen Klopp = Jürgen Klopp; Strauss = Johann Strauß; Goedel = Kurt Gödel;
    Muller = Anna Müller; علي = علی; Petit Prince = Le Petit Prince""")
def test_j1_holds_for_people(guess, secret):
    assert person(guess, secret) == "right"


@cases("""Aunty May = Aunt May; Aunt Jo = Auntie Jo; Bea = Aunt Bea; Uncle Rufus = Rufus;
    Granny Pearl = Grandma Pearl; Nana Pearl = Grandmother Pearl; Grandad Joe = Grandpa Joe;
    Mister Quill = Mr Quill; Doctor Quill = Dr. Quill; Doc Quill = Dr Quill; Quill = Mrs Quill;
    Ms Quill = Mrs Quill; Mrs Quill = Pat Quill; Coach Quill = Pat Quill; Mum = Mom; Dad = Daddy;
    Sir David Attenborough = David Attenborough; Mrs Merkel = Angela Merkel;
    Miss Swift = Taylor Swift; President Obama = Barack Obama; Chef Ramsay = Gordon Ramsay;
    Saint Teresa = Mother Teresa; Queen Cleopatra = Cleopatra;
    Emperor Napoleon = Napoleon Bonaparte; Herr Müller = Mr Müller; St Patrick = Saint Patrick;
    Professor Quill = Dr Quill; Samuel Jackson = Samuel L. Jackson;
    George W Bush = George Walker Bush; Captian Hook = Captain Hook; Mother Theresa = Mother Teresa;
    Arthur = Bea Arthur; Mrs Martin = Dr Martin; Mrs and Mr Quill = Mr and Mrs Quill;
    Great Aunt Jo = Aunt Jo; Micheal = Michael; Jon Quill = John Quill; Sara Quill = Sarah Quill;
    my aunt Bea = Aunt Bea""")
def test_j3_a_title_may_be_added_dropped_or_familiar(guess, secret):
    assert person(guess, secret) == "right"


@cases("""Mrs Quill = Mr Quill; Mr Quill = Miss Quill; Mr Pat Quill = Mrs Pat Quill;
    Uncle Jo = Aunt Jo; Grandpa Quill = Grandma Quill; Aunt Pearl = Grandma Pearl;
    King Victoria = Queen Victoria; Prince Diana = Princess Diana; Mrs Rogers = Mister Rogers;
    Mrs Obama = Barack Obama; Mrs Bean = Rowan Atkinson; Frau Müller = Herr Müller;
    Lord Gaga = Lady Gaga; Mrs T = Mr. T; Michael J. Jackson = Michael B. Jackson;
    George H. W. Bush = George W. Bush; B. Quill = Pat Quill; Robert F. Kennedy = John F. Kennedy;
    John Q. Kennedy = John F. Kennedy; Daniela = Daniel;
    Martin Luther King Sr = Martin Luther King Jr.; Pat Quill Jr = Pat Quill Sr; Paula = Paul;
    Michaela Jordan = Michael Jordan; Daniel Quill = Danielle Quill; Gabriel = Gabriela;
    Maria = Mario; Francesca Quill = Francesco Quill; Julian Roberts = Julia Roberts;
    Michelle Obama = Barack Obama; Prince of Persia = Prince;
    Catherine of Aragon = Catherine the Great; Is it Obama or Lincoln? = Barack Obama;
    maybe Shrek, maybe Yoda = Shrek; Mrs Claus = Santa Claus; musician = Prince (musician);
    Bond = Sean Connery; Aunt = Aunt Bea; AC = AC/DC; Dr Hook = Captain Hook;
    George W. Bush = George H. W. Bush; Adams = Adam; Frank Sinatra Jr = Frank Sinatra;
    Mr Merkel = Angela Merkel; Mrs Lincoln = Abraham Lincoln; not Batman = Batman;
    Mr and Mrs Quill = Mr Quill; Princess Harry = Prince Harry; Aunt June = Aunt Jane""")
def test_j3_a_title_initial_or_ending_that_names_somebody_else_is_wrong(guess, secret):
    assert person(guess, secret) == "wrong"


def accepted_for(guess, judge, texts):
    cards = list(map(Card, texts))
    verdicts = {card.text: judge(guess, card, Roster(cards)) for card in cards}
    return [text for text, verdict in verdicts.items() if verdict == "right"]


@pytest.mark.parametrize(
    ("guess", "cards"),
    [
        ("is it It's a Sin?", ["It's a Sin"]),
        ("is it a sin?", ["sin"]),
        ("Mercury (element)", ["Mercury (element)"]),
        ("mercury", ["Mercury (element)", "Mercury (planet)"]),
        ("schoen", ["schön"]),
        ("skates", ["skate"]),
        ("skatings", ["skating"]),
    ],
)
def test_j1_the_nearest_word_of_a_deck_is_the_one_meant(guess, cards):
    deck = "It's a Sin;sin;Mercury (element);Mercury (planet);schon;schön;skate;skating"
    assert accepted_for(guess, judge_word, deck.split(";")) == cards


FAMILY = [
    *("Mr Smith", "Mrs Smith", "Aunt Jo", "Uncle Jo", "Anna from work", "Anna (my cousin)"),
    *("George Bush (elder)", "George Bush (younger)", "Prince", "Prince (musician)"),
]


@pytest.mark.parametrize(
    ("guess", "cards"),
    [
        ("Mister Smith", ["Mr Smith"]),
        ("is it Auntie Jo?", ["Aunt Jo"]),
        ("Anna from work", ["Anna from work"]),
        ("George Bush, younger", ["George Bush (younger)"]),
        ("Prince", ["Prince", "Prince (musician)"]),
    ],
)
def test_j3_a_title_or_note_tells_two_cards_apart(guess, cards):
    assert accepted_for(guess, judge_person, FAMILY) == cards


@pytest.mark.parametrize("guess", ["Smith", "Dr Smith", "is it Jo?", "I think it's George Bush"])
def test_j3_ambiguous_does_not_depend_on_the_secret(guess):
    cards = list(map(Card, FAMILY))
    assert {judge_person(guess, card, Roster(cards)) for card in cards} == {"ambiguous"}


def test_j3_a_repeat_is_known_through_the_words_around_it():
    assert same_guess("is it Obama?", "Barack Obama", PEOPLE)
    assert same_guess("maybe Niels Bohr", "Is it Niels Bohr?", PEOPLE)
    assert not same_guess("Mr Quill", "Mrs Quill", PEOPLE)


@pytest.mark.parametrize(
    ("answer", "secret", "held"),
    [
        ("a song by Prince", "Prince (musician)", "full"),
        ("a musician", "Prince (musician)", None),
        ("Auntie Bea's pie", "Aunt Bea", "full"),
        ("my aunt", "Aunt Bea", None),
        ("Anna Mueller's hat", "Anna Müller", "full"),
        ("Müller yoghurt", "Anna Mueller", "part"),
        ("Clark Kent's glasses", "Superman/Clark Kent", "full"),
        ("le menhir d'Obelix", "Obelix", "full"),
        ("كتاب علي", "علی", "full"),
        ("Doctor King's dream", "Martin Luther King Jr.", "full"),
    ],
)
def test_p13_the_name_check_knows_the_same_sameness(answer, secret, held):
    assert name_in(answer, PEOPLE.card_named(secret) or Card(secret)) == held


def test_j1_any_text_at_all_is_a_right_guess_at_itself():
    chance = Random(1)
    pieces = [
        "is it",
        "maybe",
        "from",
        "Mr",
        "Jr",
        "the",
        "l'",
        "and",
        "great",
        "ing",
        "s",
        "ü",
        "ال",
        "猫",
        "7",
        "(",
        ")",
        "/",
        ";",
        "?",
        "-",
        "🐈",
        "of",
        "x",
    ]
    for _ in range(300):
        parts = chance.choices([*pieces, ",", " ", " ", " "], k=chance.randint(1, 7))
        card = Card(chance.choice(["", " "]).join(parts).strip() or "x")
        assert judge_word(card.text, card, Roster([card])) == "right", card
        assert judge_person(card.text, card, Roster([card])) == "right", card
        assert name_in(card.text, card) == "full", card
