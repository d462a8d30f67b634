host = Ada
prompt = Ada antwortet als die Person auf ihrer geheimen Karte. Wer ist es?
secret = Graf Dracula
suspects =
    .first = Batman
    .second = Darth Vader
    .third = { secret }
    .fourth = Zorro
questions =
    .first = Wenn du ein Kleidungsstück wärst …
    .second = Wenn du ein Tier wärst …
    .third = Wenn du eine Pizza wärst …
answers =
    .first = Ein langer schwarzer Umhang
    .second = Eine Fledermaus
    .third = Egal, nur ohne Knoblauch
more = Noch eine Frage
wrong = Nicht ganz! Das kostet dich einen Chip.
won =
    { $prize ->
        [one] Je { $prize } Chip für Ada und dich. Frühe Treffer bringen mehr. Wer zuerst { $target } hat, gewinnt!
       *[other] Je { $prize } Chips für Ada und dich. Frühe Treffer bringen mehr. Wer zuerst { $target } hat, gewinnt!
    }
promptIn =
    .party = Erst antworten alle dreimal als geheime Person. Dann wird reihum geraten. Wer ist Ada?
    .together = Ihr antwortet reihum als geheime Person und punktet gemeinsam. Wer ist Ada?
nextAnswer = Nächste Antwort
wrongIsFree = Nicht ganz! Das kostet nichts. Hier kommt noch ein Hinweis.
wonIn =
    .party = Je +{ $prize } für Ada und dich. Frühe Treffer bringen mehr. Lach über deine Lieblingsantworten: Die lustigste bekommt einen Bonus.
    .together = +{ $prize } für den Tisch. Frühe Treffer bringen mehr. Wie weit kommt ihr mit zehn Karten?
done = Alles klar
