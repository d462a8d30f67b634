makingSteps =
    + Imprime en *taille réelle* (100 %), *recto verso*, en retournant sur le *bord long*.
    + Prends du papier cartonné si tu peux, pour que rien ne se voie à travers.
    + Découpe côté recto, en ligne droite entre les repères des marges.
inThisBox = Dans cette boîte
making = Fabrication
document = { $title } : jeu à imprimer
caption =
    .front = { $title } · feuille { $number } sur { $sheets } · recto
    .back = { $title } · feuille { $number } sur { $sheets } · verso
