# A language that nobody speaks. test_adding.py puts this folder into a copy of the site.
name: Zorbish
date_locale: pt_BR
script: {syllables: ꀀ-ꒌ}
mail: {away_subject: zorbaway}
