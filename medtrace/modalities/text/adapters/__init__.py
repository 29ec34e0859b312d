"""The small networks that are trained on the frozen text encoder, and share its one pass over a note.

`ranker` gives the diseases' prior, with the `word_index` of how each is written about. `assertions` corrects the rules'
assertions and finds sections that have no heading. `roles` says which named disease the visit is about, and which are
other problems. `states` is what they all read, and `bundle` holds them in a checkpoint.
"""
