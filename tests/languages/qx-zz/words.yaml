things:
  nation: {british: ꀐꀑ}
hints:
  verb: {attack: ꀠꀡ}
lists:
  courtesies: ꀰꀱ
