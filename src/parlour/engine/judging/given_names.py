"""J3: given names that tell a man from a woman. The lists are model-labelled."""

from typing import Literal

from parlour.engine.judging.lexicon import word_set

Sex = Literal["man", "woman"]

_MEN = word_set("""
    aaron abe abraham adam adrian ahmed aladdin alan albert alberto alejandro alessandro alexander
    alfred andreas andrew angelo anthony anton antonio arnold arthur barack barry batman ben
    benjamin bernard bill bob brad brian bruce bruno carl carlo carlos charlemagne charles christian
    christopher claudio clint colin conan craig dan daniel darth dave david dennis denzel derek
    desmond diego dominic donald douglas dracula dwayne dwight ebenezer ed eduardo edward elton
    elvis emil emilio emmanuel eric erik ernest eugene fabian federico felix fernando francesco
    francis francisco frank frankenstein franklin fred freddie frederic frederick frodo gabriel gary
    geoffrey georg george gerald giovanni gordon graham greg gregory hamlet hannibal hans harold
    harrison harry henri henry hercule homer howard hugh hugo humphrey ian isaac ivan jack jacob
    jake james jason jeff jeremy jerry jim jimi jimmy joe johann john johnny jon jonathan jorge jose
    josef joseph joshua juan julian julio julius justin karl keanu keith ken kenneth kevin larry leo
    leon leonard leonardo liam lionel louis luciano ludwig luigi luis luke macbeth mahatma manuel
    marcel marco marcus mario mark martin matt matthew maurice michael michel mick miguel mike
    mikhail mohammed muhammad napoleon nathan neil nelson nicholas nick nicolas nigel noah oliver
    oscar ozzy pablo paolo patrick paul paulo pedro pete peter phil philip pierre popeye rafael
    ralph raphael raymond ricardo richard rob robert roberto roger ronald rowan roy rufus ryan
    samuel santa scott sean sebastian sherlock shrek simon stefan stephan stephen steve steven
    stuart superman sylvester tarzan ted theodore thomas tim timothy tom tony trevor usain valentin
    victor vincent vladimir walter william willy winston wolfgang
""")
_WOMEN = word_set("""
    abigail adele adriana agatha alberta alejandra alessandra alexandra alice alison amanda amelia
    amy ana angela angelina ann anna anne antonia aretha audrey barbara bea beatrice beth betty
    beyonce billie bjork boudica brenda britney carla carmen carol carolina caroline catherine
    celine charlotte cher chloe christiane christina christine cinderella claire clara claudia
    cleopatra cruella cyndi daniela daniella danielle deborah denise diana diane dolly donna doris
    dorothy edith eleanor elena elizabeth ella ellen elsa emilia emily emma emmeline erica erika eva
    eve fatima federica fernanda fiona florence frances francesca francisca frida gabriela gabriella
    gabrielle georgia georgina giovanna gloria grace greta hannah harriet heidi helen henrietta
    hermione hillary ingrid irene isabel isabella ivana jacinda jane janet jen jenna jennifer jenny
    jessica jill joan joanna joanne johanna josephine joyce juana judi judith judy julia juliana
    julie juliet justine karen kate katherine katie katniss kylie lara laura lauren leia linda lisa
    liz louisa louise lucia luciana lucille lucy luisa lupita madonna maggie malala manuela margaret
    margot maria mariah marie marilyn martha martina martine mary matilda megan melissa meryl
    michaela michelle moana monica mulan nancy natalie nefertiti nicole nigella olga olivia oprah
    pamela paola patricia paula pauline petra philippa pippi rachel rafaela rebecca rihanna roberta
    rosa rose ruth sally salma samantha sandra sara sarah scarlett serena shakira sharon shirley
    simona simone sofia sophia sophie stephanie sue susan sylvia taylor teresa theodora theresa tina
    valentina vanessa vanna victoria virginia wendy whitney whoopi zendaya zoe
""")


def sex_of(name: str) -> Sex | None:
    return "man" if name in _MEN else "woman" if name in _WOMEN else None


def is_counterpart(typed: str, meant: str) -> bool:
    """Whether the one is the other's name for a man or a woman, and so no slip: Michaela."""
    feminine = meant.removesuffix("o") + "a" if meant in _MEN else meant + "a"
    return typed == feminine or {sex_of(typed), sex_of(meant)} == {"man", "woman"}
