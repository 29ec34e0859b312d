"""The rule-based parser, which turns a note into mentions: observations with their assertions and exact places.

1. `forms` rewrites tick boxes and tables as fields. `tokens` splits the text into words, with `spelling`,
   `abbreviations` and `layout`.
2. `lexicon` finds the terms (`phrases`, `naming`, `overdoses`), measurement names and cues. `paraphrase` adds reworded
   symptoms.
3. `sentences` groups them, each in one of the `sections`. `context` gives each its assertion, as ConText does: from its
   heading, a template's `answers`, and the `scopes` of cues, which `denials` and `experiencers` narrow. `history` and
   `dating` find the past, `durations` how long a complaint has lasted, `sides` the side, and `informants` the patient.
4. `results` gathers vital signs and laboratory results from `values`, `columns`, `shorthand` and `vital_strings`, and
   `coded` those of coded records. All build on `names`, `quantities` and `units`. `value_context` gives each result
   its assertion, and `interpretation` holds it against its limits.
5. `statements` lists what looks clinical and was not understood.

`parser` runs these steps on one note. `notes` runs it on a case, and treats the earlier `visits` as history.
"""
