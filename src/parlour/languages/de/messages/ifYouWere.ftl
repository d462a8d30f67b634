turn =
    { GIVEN($turns) ->
        [yes] Zug { $turn } von { $turns }
       *[no] Zug { $turn }
    }
round = Runde { $round } von 3
target = Ziel: { $chips }
pot = Pott
categories =
    .screen = Film und Bühne
    .music = Musik
    .leaders = Politik und Geschichte
    .tv = Fernsehen
    .duos = Duos und Trios
    .fiction = Erfundene Figuren
    .friend = Jemand, den ihr kennt
anyone = Alles ist möglich
whoIs = Wer ist { $name }?
whoAreThey = { $name } gegen den Tisch
youAreIt = Du bist das Rätsel!
firstQuestion = Gleich kommt die erste Frage …
choosing = Wer wird es sein?
briefing =
    .guesser = { $name } antwortet als die Person auf einer geheimen Karte. Wer ist es?
    .reverse = Alle außer { $name } antworten als dieselbe geheime Person.
    .holder = Sei die Person auf der Karte und lass dich schnell erraten!
youAre = Du bist
specials =
    .challenge = Profikarte!
    .friend = Bekanntenkarte!
    .reverse = Andersrum!
specialHints =
    .challenge = Diesmal ohne Kategorie.
    .friend = Gesucht ist jemand, den alle am Tisch kennen.
    .reverse = Alle anderen teilen ein Geheimnis. Wer gezogen hat, fragt und rät dann einmal.

to = { $name }: { $line }
you =
    .name = Sei jemand, den hier alle kennen. Schreib heimlich den Namen.
    .ask = Du bist dran: Frag { $name }
    .askYourself = Sieh dir deine Karte an, dann los
    .peek = Ansehen, dann zurückgeben
    .handBack = Danach bitte zurückgeben
    .answer = Antworte in deiner Rolle
    .answerFast = Schnell! So viele Antworten wie möglich
    .first = Wer fragt, rät zuerst: du!
    .guess = Eine Idee? Rate oder passe
    .onlyGuess = Du hast einen Tipp. Wen spielen die anderen?
    .huddle = Einigt euch auf einen Tipp
    .sealed = Gib einen geheimen Tipp ab
    .together = Ratet einmal gemeinsam oder passt
    .polish = Fertig! Noch was ändern?
    .bow = Applaus für dich!
    .bet = Wie viele kommen jetzt drauf?
    .betOnOne = Kommt { $name } jetzt drauf?
    .listen = Tipp gehört? Trag ihn ein
    .judge = Bist du das?
    .vote = Hat die Antwort zu viel verraten?
    .next = Bereit für mehr?
table =
    .naming = { $who } sucht sich eine Rolle aus
    .asking = { $who } zieht eine Frage
    .answering = { $who } überlegt sich eine Antwort
    .first = { $who } hat gefragt und rät zuerst
    .floor = Jetzt raten: { $who }
    .huddle = { $who } berät sich
    .sealed = Geheimer Tipp: Warten auf { $who }
    .writing = Antworten: Warten auf { $who }
    .showing = Geheimer Tipp: Warten auf { $who }
    .judging = { $who } prüft den Tipp
    .vote = Zu viel verraten? Warten auf { $who }
    .reveal =
        { GIVEN($who) ->
            [yes] Gleich geht’s weiter. Warten auf { $who }
           *[no] Gleich kommt die nächste Karte
        }
    .over = Das war die letzte Karte

friendName = Wer willst du sein?
trade = Neue Karte
traded = { $name } hat die Karte getauscht.
tradedYours = Neue Karte! { $name } hat getauscht, sieh noch mal nach.
draw = Frage ziehen
drawing = Ziehe …
startClock = Uhr starten
asks = { $asker } fragt { $answerer }
yourAnswer = Deine Antwort
saidIt = Laut gesagt
swap = Neue Frage
enough = Das reicht
fairClue = Bleib bei der Frage. Keine Namen, Stimmen oder Gesten.
botsCannotHear = Bots hören nichts, also schreib es.
partialName = Da steckt ein Teil des Namens drin. Das kann als Foul gelten.
sayAnyway = Trotzdem sagen

yourGuess = Dein Tipp
guess = Raten
pass = Passen
allPass = Alle passen
giveUp = Aufgeben
giveUpAsk = Die Karte wird aufgedeckt, und alle zahlen wie für einen falschen Tipp.
orAloud = Schreib es oder sag es laut.
ambiguous = So heißt mehr als eine Karte. Wen meinst du? Der Versuch war gratis.
wins = Richtig: +{ $prize }
costs =
    { $stake ->
        [0] Falsch: gratis
       *[other] Falsch: −{ $stake }
    }
sealedHint = Bleibt geheim, bis alle geraten haben.
sealedAs = Dein geheimer Tipp:
proposes = { $name } schlägt vor:
toPass = passen
second = Dafür
agreeWith = { $name } zustimmen
needsSecond = Jemand im Team muss zustimmen
huddle = Tuschelecke
huddleWith = Tuschelecke für dich und { $who }
whisper = Deinen Leuten zuflüstern

verdicts =
    .wrong = Falsch
    .pass = Passe
    .right = Richtig
verdictFor = { $verdict }: { $name }
noMoreGuesses = Keine Tipps mehr
overrule =
    { GIVEN($guess) ->
        [yes] „{ $guess }“ von { $name } gilt
       *[no] { $name } hatte doch recht
    }
undoWrong = { $name }: doch nicht falsch
didGetIt = Lag { $name } richtig?
showsCard = Dann sehen alle die Karte.
confirm = Ja, aufdecken
didMiss = Lag { $name } daneben?
confirmMiss = Ja, Zug beenden
lateShout = Ein Tipp kam noch rechtzeitig
whoseLateShout = Wer hat rechtzeitig geraten?

story = Bisherige Antworten
noAnswers = Es gab keine Antworten
aloud = laut gesagt
answered = { $name } antwortet: { $answer }
guessedWrong = { $name } lag daneben: { $guess }

was = { $name } war
tableWas = Der Tisch war
gotIt = Treffer für { $who }!
nobody = Niemand kam drauf!
void = Dieser Zug zählt nicht
stalemate = Die Bots kennen keine der gezogenen Karten, also konnte niemand auf { $chips } kommen.
next = Weiter
tableResult = Der Tisch hat { $guessed } von { $of } erraten

callFoul = Foul melden
whichFoul = Welche Antwort hat zu viel verraten?
foulRule = Stimmen nach dem Aufdecken alle anderen zu, kostet die Antwort 3 Chips.
caller = Wer meldet es?
foulCalled = { $name } hält „{ $answer }“ für ein Foul.
foulPending = Abgestimmt wird beim Aufdecken.
foulUpheld = Der Tisch ist sich einig: Foul!
foulDismissed = Kein Foul.
blatant = Foul!
allBlatant = Alle sagen Foul!
fair = War fair

handTo = Nur für { $who }
lookAway = Alle anderen: wegschauen!
uncover = Niemand schaut
takeDevice = Gerät nehmen
seeCard = { $name }: Karte ansehen
correct = { $name }: Tipp korrigieren
handBack = Zurückgeben

cardNumber = Karte { $card } von { $cards }
answerNumber = Antwort { $answer } von { $answers }
tablePoints =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
partOfName = Da steckt ein Teil des Namens drin.
drumRoll = Es war …
askedAndAnswered = { $question } { $answer }

writeNow = Schreib!
writingTime = Alle schreiben!
writingRules = Ihr seid alle Promis. Beantwortet drei Fragen in eurer Rolle und ratet dann, wer die anderen sind.
writeBriefing = Verrate den Namen nicht. Lass dich erraten und sorg für Lacher!
answerAs = Antworte als { $person } ({ $answer } von { $answers })
neverHeard = Nie gehört
change = Antwort ändern
changeThis = „{ $answer }“ ändern
changedAnswer = Deine neue Antwort
writers = Wer fertig ist
hasWritten =
    { $answers ->
        [one] { $answers } Antwort fertig
       *[other] { $answers } Antworten fertig
    }

yourCardIsUp = Deine Karte ist dran!
notThem = Nicht { $guess }. Noch mal!
sealedUntilReveal = Geheim bis zur Auflösung.
bets =
    .none = Niemand
    .some = Einige
    .all = Alle
betsOnOne =
    .none = Nein
    .all = Ja
youBet = Deine Wette: { $bet }
betsWon =
    { $won ->
        [0] Keine Punkte, nur Ruhm.
        [one] Wette gewonnen!
       *[other] Zwei Wetten gewonnen!
    }
laughNow = Letzte Chance zu lachen!
laughAt = Über Antwort { $answer } lachen
laughs = { $laughs } Lacher
answerToCome = Antwort { $answer } bringt { $prize }
moreGuesses = und { $more } weitere

funniest = Die meisten Lacher: { $name } als { $person }, +{ $prize }
awards =
    .funniest = Spruch des Abends
    .guesser = Spürnase
    .giver = Beste Hauptrolle
    .bettor = Orakel
    .dreamer = Blühende Fantasie
    .enigma = Beste Tarnung
awardedFor =
    .funniest = { $count } Lacher für eine Antwort
    .guesser =
        { $count ->
            [one] { $count } Karte erraten
           *[other] { $count } Karten erraten
        }
    .giver =
        { $count ->
            [one] Einmal erkannt worden
           *[other] { $count }-mal erkannt worden
        }
    .bettor =
        { $count ->
            [one] { $count } Wette gewonnen
           *[other] { $count } Wetten gewonnen
        }
    .dreamer =
        { $count ->
            [one] { $count } gewagter Tipp
           *[other] { $count } gewagte Tipps
        }
    .enigma =
        { $count ->
            [one] Einmal alle getäuscht
           *[other] { $count }-mal alle getäuscht
        }

timers = Zeitlimit
timerNames =
    .normal = Normal
    .long = Lang
    .off = Aus
friends = Bekanntenkarten: Sei jemand, den ihr kennt
forAClass = Für Schulklassen
exact = Genau schreiben: Vertippt ist falsch
wouldDrag = Die Bots kennen die meisten deiner Personen nicht. Vielleicht kommt niemand je auf { $chips } Chips.
limit = Nach etwa { $minutes } Minuten ist Schluss
join = Zu { $team }

credit =
    { GIVEN($guessers) ->
        [yes] { $by }, Treffer für { $guessers }
       *[no] { $by }
    }
