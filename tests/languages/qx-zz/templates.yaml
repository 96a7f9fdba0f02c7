moves:
  look: ["{number:slot} ꀌ {number:slot} ꀌ ꀊꀋ"]
commands:
  help: [ꀒꀓ]
openings: {say: blörp, away: wegzo}
answers:
  "yes": [ꀔ]
claims:
  i-am: ["ꀕ {nation}"]
