forms:
  day 1: [ꀘꀙ]
