makingSteps =
    + In *Originalgröße* (100 %) und *beidseitig* drucken, über die *lange Kante* gewendet.
    + Am besten dünnen Karton nehmen, damit nichts durchscheint.
    + Von der Vorderseite her schneiden, in geraden Linien zwischen den Marken am Rand.
inThisBox = Spielmaterial
making = So bastelt ihr es
document = { $title }: zum Ausdrucken
caption =
    .front = { $title } · Bogen { $number } von { $sheets } · Vorderseite
    .back = { $title } · Bogen { $number } von { $sheets } · Rückseite
