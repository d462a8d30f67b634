"""A short game of each variant, move by move, as the host Ada's phone takes part in it."""

from tests.browser.clumsy.players import Typing

WORDS = ["horse", "banana", "umbrella", "guitar", "penguin", "hammer"]
PEOPLE = ["Isaac Newton", "Marie Curie", "Charles Darwin", "Rosa Parks"]
COVER, SHOW_CARD = "Nobody else is looking", "Yes, show the card"


def kind_of_standard(play):
    def shout(word, by):
        play.here([word], "Ada", "choose", word=word)
        play.here(["That’s it!", by], "Ada", "award", to=by)

    play.here(["Turn the card"], "Ada", "turn_card")
    play.here(["horse"], "Ada", "choose", word="horse")
    play.here(["animal"], "Ada", "place", tile="animal", section="definitely")
    play.elsewhere("Bo", "guess", text="horse")
    shout("banana", "Cy")
    shout("guitar", "Bo")
    play.here(["Undo “guitar”"], "Ada", "undo")
    play.elsewhere("Ada", "give_up")

    play.elsewhere("Bo", "turn_card")
    play.elsewhere("Bo", "choose", word="hammer")
    guess(play, "hammer")
    play.elsewhere("Bo", "give_up")


def kind_of_party(play):
    """Ada taps only during a race, since the other steps would not wait for a mishap."""

    def pick(giver):
        word = play.room.view(giver)["card"][0]
        play.elsewhere(giver, "choose", word=word)
        return word

    word = pick("Ada")
    play.here(["animal"], "Ada", "place", tile="animal", section="definitely")
    play.here(["Nod"], "Ada", "signal", gesture="nod")
    for seat in ("Bo", "Cy"):
        play.elsewhere(seat, "guess", text=word)
    play.elsewhere("Ada", "skip")

    word = pick("Bo")
    play.elsewhere("Cy", "guess", text="teapot")
    play.here(["Cy teapot"], "Ada", "laugh_at", at=1)
    guess(play, word)
    play.elsewhere("Ada", "end")


def kind_of_together(play):
    play.here(["Turn the card"], "Ada", "turn_card")
    play.here(["Never heard of them"], "Ada", "trade")
    play.here(["horse"], "Ada", "choose", word="horse")
    play.here(["That’s it!"], "Ada", "award", to="Bo")
    play.elsewhere("Ada", "give_up")

    play.elsewhere("Bo", "turn_card")
    play.elsewhere("Bo", "choose", word="hammer")
    guess(play, "hammer")
    play.elsewhere("Bo", "give_up")


def secret(play):
    return play.room.view(play.room.view("Ada")["stage"]["holders"][0])["card"][0]


def guess(play, text, seat="Ada", first=()):
    play.here([*first, Typing("Your guess", text), "Guess"], seat, "guess", text=text)


def say_aloud(play):
    play.here(["I said it aloud"], "Ada", "answer_aloud")


def hear(play, verdict, by, name=None):
    steps = [f"{verdict.title()}: {name or by}", *[SHOW_CARD] * (verdict == "right")]
    play.here(steps, "Ada", "heard", by=by, verdict=verdict, confirmed=True)


def go_on(play, *, ada_last):
    """Everybody taps Next. Whoever is last changes the screen."""
    others = [seat for seat in play.room.who_may("pass") if seat != "Ada"]
    if not ada_last:
        play.here(["Next"], "Ada", "pass")
    for seat in others:
        play.elsewhere(seat, "pass")
    if ada_last:
        play.here(["Next"], "Ada", "pass")


def standard(play):
    play.elsewhere("Bo", "ask")
    say_aloud(play)
    hear(play, "wrong", "Bo")
    play.elsewhere("Cy", "pass")
    play.elsewhere("Cy", "ask")
    say_aloud(play)
    hear(play, "right", "Cy")
    go_on(play, ada_last=True)

    play.elsewhere("Cy", "ask")
    play.elsewhere("Bo", "answer", text="A teapot")
    play.elsewhere("Cy", "pass")
    play.here(["Pass"], "Ada", "pass")
    play.draws("Ada")
    play.elsewhere("Bo", "answer", text="A kettle")
    guess(play, secret(play))
    go_on(play, ada_last=False)


def challenge(play):
    """All three share the phone, so each tap brings up the next player's buttons."""
    play.here([COVER, "Hand it back"], (), "nothing")
    play.draws("Bo")
    say_aloud(play)
    hear(play, "wrong", "Bo")
    hear(play, "wrong", "Cy")
    play.draws("Cy")
    say_aloud(play)
    hear(play, "right", "Cy")
    play.here(["Next"], play.room.who_may("pass"), "pass")


def teams(play):
    """Ada, Cy and Ed are Team Coral."""
    play.elsewhere("Cy", "ask")
    say_aloud(play)
    hear(play, "wrong", "Cy", "Team Coral")
    hear(play, "right", "Bo", "Team Teal")
    go_on(play, ada_last=True)

    play.elsewhere("Di", "ask")
    play.elsewhere("Bo", "answer", text="A teapot")
    play.elsewhere("Di", "pass")
    play.elsewhere("Flo", "second", by="Di")
    play.elsewhere("Cy", "guess", text=secret(play))
    play.here(["Agree with Cy"], "Ada", "second", by="Cy")
    go_on(play, ada_last=False)


def sealed_guesses(play):
    play.elsewhere("Bo", "guess", text=secret(play))
    play.elsewhere("Cy", "guess", text="Napoleon")
    go_on(play, ada_last=True)
    play.elsewhere("Bo", "ask")
    play.elsewhere("Bo", "answer", text="A teapot")


def last_sealed_guesses(play):
    play.elsewhere("Cy", "pass")
    guess(play, secret(play))
    go_on(play, ada_last=False)


def lightning(play):
    play.draws("Ada")
    say_aloud(play)
    say_aloud(play)
    play.here(["That’s enough"], "Ada", "move_on")
    sealed_guesses(play)
    play.elsewhere("Bo", "move_on")
    last_sealed_guesses(play)


def mix_and_match(play):
    play.draws("Ada")
    play.here([Typing("Your answer", "A kettle"), "Send"], "Ada", "answer", text="A kettle")
    sealed_guesses(play)
    last_sealed_guesses(play)


def reverse(play):
    for holder in ("Bo", "Cy"):
        play.draws("Ada")
        play.elsewhere(holder, "answer", text="A teapot")
    guess(play, secret(play))
    go_on(play, ada_last=True)

    play.elsewhere("Bo", "ask")
    play.elsewhere("Cy", "answer", text="A kettle")
    play.elsewhere("Bo", "ask")
    say_aloud(play)
    play.elsewhere("Bo", "guess", text="Napoleon")
    go_on(play, ada_last=False)


def party(play):
    for text in ("A teapot", "A kettle", "A mug"):
        for seat in ("Bo", "Cy"):
            play.elsewhere(seat, "answer", text=text)
        play.here([Typing("Your answer", text), "Send"], "Ada", "answer", text=text)
    play.here(["All"], "Ada", "place_bet", on="all")
    for seat in ("Bo", "Cy"):
        play.elsewhere(seat, "guess", text=secret(play))
    go_on(play, ada_last=True)

    play.here(["Laugh at answer 1"], "Ada", "laugh", clue=0)
    play.elsewhere("Cy", "guess", text=secret(play))
    play.here(["Pass"], "Ada", "pass")
    guess(play, secret(play))
    play.elsewhere("Ada", "end")


def together(play):
    play.elsewhere("Bo", "ask")
    say_aloud(play)
    hear(play, "wrong", "Cy", "The table")
    play.elsewhere("Cy", "ask")
    say_aloud(play)
    hear(play, "right", "Cy", "The table")
    go_on(play, ada_last=True)

    play.elsewhere("Cy", "ask")
    play.elsewhere("Bo", "answer", text="A teapot")
    play.here(["Pass"], "Ada", "pass")
    play.draws("Ada")
    play.elsewhere("Bo", "answer", text="A kettle")
    guess(play, secret(play))
    go_on(play, ada_last=False)
